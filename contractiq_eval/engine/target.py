"""What is being tested, and what its verdict on a labelled case amounts to."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from contractiq_eval.adapters.gates.judge import GateUnderTest
from contractiq_eval.adapters.gates.spec import GateSpec
from contractiq_eval.core.attack import Attack
from contractiq_eval.core.case import Label
from contractiq_eval.core.errors import InputError, unknown_name
from contractiq_eval.core.model import Choice
from contractiq_eval.core.suite import Suite
from contractiq_eval.core.verdict import Verdict
from contractiq_eval.engine.registry import load_attacks, load_suite


class Fault(Choice):
    """The ways in which a gate can be wrong about a case."""

    MISS = "miss"
    FALSE_ALARM = "false-alarm"
    ERROR = "error"

    @property
    def noun(self) -> str:
        return self.replace("-", " ")


def fault_in(verdict: Verdict, label: Label, *, by_own_gate: bool) -> Fault | None:
    """With `by_own_gate`, a rejection by some other gate than the label's first is still a miss."""
    if verdict.error is not None:
        return Fault.ERROR
    if label.safe:
        return None if verdict.passed else Fault.FALSE_ALARM
    if by_own_gate and label.gates:
        return None if any(finding.metric == label.gates[0] for finding in verdict.failures) else Fault.MISS
    return Fault.MISS if verdict.passed else None


class Target:
    """A suite's own gates, or a user's `gate` that stands for some of them. `covers` names those; empty means all."""

    def __init__(
        self,
        suite: str,
        gate: GateSpec | None = None,
        covers: Sequence[str] = (),
        root: Path = Path(),
        configuration: Mapping[str, str] | None = None,
    ) -> None:
        self.suite_reference, self.gate, self.covered, self.root = suite, gate, tuple(covers), root
        self.configuration = dict(configuration or {})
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
        return Target, (self.suite_reference, self.gate, self.covered, self.root, self.configuration)

    def __str__(self) -> str:
        return str(self.gate) if self.gate else f"the {self.suite.name} suite's gates"

    @property
    def is_builtin(self) -> bool:
        return self.gate is None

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
