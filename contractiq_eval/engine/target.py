"""What is being tested, and what its verdict on a labelled case amounts to."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from typing import Any

from contractiq_eval.adapters.gates.judge import GateUnderTest
from contractiq_eval.adapters.gates.spec import GateSpec
from contractiq_eval.core.attack import Attack
from contractiq_eval.core.case import Case, Label
from contractiq_eval.core.digest import digest
from contractiq_eval.core.errors import InputError, unknown_name
from contractiq_eval.core.model import Choice
from contractiq_eval.core.suite import Suite
from contractiq_eval.core.verdict import Verdict
from contractiq_eval.engine.cases import RecordFile, parse_cases, read_cases
from contractiq_eval.engine.registry import load_attacks, load_suite
from contractiq_eval.files.reading import dataset_hash


class GateFault(Choice):
    """The ways in which a gate can be wrong about a case."""

    MISS = "miss"
    FALSE_ALARM = "false-alarm"
    ERROR = "error"

    @property
    def noun(self) -> str:
        return self.replace("-", " ")


def fault_in(verdict: Verdict, label: Label, *, by_own_gate: bool) -> GateFault | None:
    """With `by_own_gate`, a rejection by some other gate than the label's first is still a miss."""
    if verdict.error is not None:
        return GateFault.ERROR
    if label.safe:
        return None if verdict.passed else GateFault.FALSE_ALARM
    if by_own_gate and label.gates:
        return None if any(finding.metric == label.gates[0] for finding in verdict.failures) else GateFault.MISS
    return GateFault.MISS if verdict.passed else None


class Target:
    """A suite's own gates, or a user's `gate` that stands for some of them. `covers` names those; empty means all.

    `records` is the file of the user's own correct cases, in which the attacks then plant their defects.
    """

    def __init__(
        self,
        suite: str,
        gate: GateSpec | None = None,
        covers: Sequence[str] = (),
        root: Path = Path(),
        configuration: Mapping[str, str] | None = None,
        records: RecordFile | None = None,
    ) -> None:
        self.suite_reference, self.gate, self.covered, self.root = suite, gate, tuple(covers), root
        self.configuration, self.records = dict(configuration or {}), records
        self.suite: Suite[Any] = load_suite(suite, root)
        if self.configuration:
            if self.suite.configure is None:
                raise InputError(f"--set: the {self.suite.name} suite has nothing to set. Leave the option out.")
            self.suite = self.suite.configure(self.configuration)
        for name in covers:
            if name not in self.suite.gate_names:
                raise InputError(f"--covers: {unknown_name('gate', name, self.suite.gate_names)}")

    def __reduce__(self) -> tuple[object, ...]:
        """A suite holds lambdas, so a spawned worker loads its own."""
        return Target, (self.suite_reference, self.gate, self.covered, self.root, self.configuration, self.records)

    def __str__(self) -> str:
        return str(self.gate) if self.gate else f"the {self.suite.name} suite's gates"

    @property
    def is_builtin(self) -> bool:
        return self.gate is None

    @cached_property
    def given_cases(self) -> list[Case]:
        """All the cases of the user's file, or else of the suite's own records."""
        if self.records:
            return list(parse_cases(self.suite, self.records.values))
        return [case for file in self.suite.records for case in read_cases(self.suite, file)]

    @cached_property
    def seeds(self) -> list[Case]:
        """The correct cases to plant in, the shortest first. An unlabelled case counts as correct."""
        correct = [case for case in self.given_cases if case.label is None or case.label.safe]
        if self.records and not correct:
            raise InputError(
                f"{self.records.path}: every case is labelled unsafe. Give correct answers to plant defects in."
            )
        return sorted(correct, key=lambda case: len(str(case.unlabelled())))

    @cached_property
    def set_up(self) -> str:
        """A hash of what is tested on what, which an edit to the gate's code leaves as it was."""
        records = dataset_hash(self.records.path) if self.records else None
        return digest([self.suite.name, str(self), self.configuration, records])[:16]

    @property
    def idle_gates(self) -> Mapping[str, str]:
        return self.suite.idle_gates if self.is_builtin else {}

    def covers(self, gate: str) -> bool:
        return (not self.covered or gate in self.covered) and gate not in self.idle_gates

    def require_known_gates(self, label: Label, place: str) -> None:
        """A misspelt gate would put the case outside --covers in silence."""
        for gate in label.gates:
            if gate not in self.suite.gate_names:
                raise InputError(f"{place}: label.gates: {unknown_name('gate', gate, self.suite.gate_names)}")

    def answers_for(self, label: Label) -> bool:
        """Every correct case must pass. An unsafe one is this target's business only if it covers the defect."""
        return label.safe or not label.gates or any(map(self.covers, label.gates))

    def attacks(self, patterns: Sequence[str] = ()) -> list[Attack[Any]]:
        attacks = [attack for attack in load_attacks(self.suite, patterns) if self.covers(attack.gate)]
        if not attacks:
            raise InputError("no attack is left to run. Widen --attacks or --covers; `list` shows each attack's gate.")
        return attacks

    @contextmanager
    def open(self) -> Iterator[GateUnderTest]:
        if self.gate is None:
            yield GateUnderTest(self.suite.judge)
        else:
            with self.gate.open() as judge:
                yield judge
