"""A suite is a case model with its gates and attacks."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Generic, Protocol

from contractiq_eval.core.attack import Attack
from contractiq_eval.core.case import CaseT
from contractiq_eval.core.drill import Drill
from contractiq_eval.core.events import Run
from contractiq_eval.core.gate import Gate
from contractiq_eval.core.report import Section
from contractiq_eval.core.verdict import Judge, Verdict
from contractiq_eval.core.weakening import MutationScope


class CaseReader(Protocol[CaseT]):
    """Makes cases of records that are not in the case model's own shape."""

    def read(self, values: Iterable[tuple[str, object]]) -> Iterator[CaseT]:
        """Each value comes with its place in a file. A bad one raises InputError."""

    def describe(self, cases: Sequence[CaseT]) -> str:
        """How these were read, with no text of theirs."""


@dataclass(frozen=True)
class Suite(Generic[CaseT]):
    """Only the first three fields are required.

    attacks:   joined by those that any package registers for this suite's name.
    subject:   wraps a case in what the gates receive, so that they share one reading of it. By default, the case.
    text:      the prose of a case, which a counterexample shows as a diff against its twin.
    language:  the language of a case, by which `check` breaks its figures down.
    data:      a folder that may hold `cases/*.jsonl` (labelled), `counterexamples/` and `waivers.toml`.
    scenarios: runs the suite's own dataset past a judge, as the first stage of `harden`.
    drills:    loads the suite's drills, as the last stages of `harden`.
    configure: gives the suite that `--set KEY=VALUE` asks for, such as one with another threshold.
    caveat:    what every report on these gates must say, such as that a stand-in did the scoring.
    idle_gates: the gates that cannot run as configured, each with the reason. They are reported as skipped.
    reader:    reads users' records, where validating them as the case model is not enough.
    records:   files of correct cases to plant in where `--from` names none.
    """

    name: str
    case_model: type[CaseT]
    gates: Sequence[Gate[Any]]
    attacks: Sequence[Attack[CaseT]] = ()
    subject: Callable[[CaseT], object] | None = None
    text: Callable[[CaseT], str] | None = None
    language: Callable[[CaseT], str] | None = None
    data: Path | None = None
    mutation: MutationScope = field(default_factory=MutationScope)
    scenarios: Callable[[Judge], Run[Section]] | None = None
    drills: Callable[[], Iterable[Drill[Any]]] = tuple
    configure: Callable[[Mapping[str, str]], "Suite[CaseT]"] | None = None
    caveat: str = ""
    idle_gates: Mapping[str, str] = field(default_factory=dict)
    reader: CaseReader[CaseT] | None = None
    records: Sequence[Path] = ()
    _explain: Callable[[CaseT], Iterable[tuple[str, str, str]]] | None = None
    """Private. For `check --explain`: each claim's words, what they are read as, and the place of the pattern."""

    @property
    def gate_names(self) -> list[str]:
        return [gate.name for gate in self.gates]

    def judge(self, case: CaseT) -> Verdict:
        """Every gate that applies must pass, and at least one must apply."""
        subject = self.subject(case) if self.subject else case
        findings, skipped = [], []
        for gate in self.gates:
            if (finding := gate.judge(subject)) is None:
                skipped.append(gate.name)
            else:
                findings.append(finding)
        crashes = [f"{finding.metric}: {finding.message}" for finding in findings if finding.crashed]
        error = (" ".join(crashes) or None) if findings else "No gate applies to this case."
        passed = error is None and all(finding.passed for finding in findings)
        return Verdict(case.id, passed, tuple(findings), tuple(skipped), error)
