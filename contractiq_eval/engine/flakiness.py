"""Tells a gate that is wrong from one that gives one case different verdicts, and measures how often it does."""

from dataclasses import dataclass

from contractiq_eval.adapters.gates.judge import GateUnderTest
from contractiq_eval.core.case import Case
from contractiq_eval.core.model import Model
from contractiq_eval.core.statistics import Rate
from contractiq_eval.core.verdict import Verdict

CONFIRMATIONS = 2
REPEATS = 20
"""Of a case that has had two verdicts, to measure the rate; and of a counterexample, before it counts as fixed."""


class Flakiness(Model):
    """`cases` got different verdicts. When some were put again `repeats` times, `flips` went against the majority."""

    cases: int = 0
    repeats: int = 0
    flips: int = 0

    def __add__(self, other: "Flakiness") -> "Flakiness":
        return Flakiness(
            cases=self.cases + other.cases, repeats=self.repeats + other.repeats, flips=self.flips + other.flips
        )

    @property
    def rate(self) -> Rate:
        return Rate(self.flips, self.repeats)

    @classmethod
    def of(cls, verdicts: list[bool]) -> "Flakiness":
        """Of one flaky case, from its repeats."""
        return cls(cases=1, repeats=len(verdicts), flips=min(verdicts.count(True), verdicts.count(False)))


@dataclass
class Repeater:
    """Puts cases to a gate again. Only the first few that prove flaky are measured, since calls may cost money."""

    judge: GateUnderTest
    most_measured: int = 1
    found: Flakiness = Flakiness()  # noqa: RUF009  (It is frozen.)

    def confirms(self, case: Case, verdict: Verdict, times: int = CONFIRMATIONS) -> bool:
        """Whether the gate gives that verdict each time. One that is lost to an error shows nothing either way."""
        again = (self.judge.again(case) for _ in range(times))
        if verdict.error is not None or all(each.error is not None or each.passed == verdict.passed for each in again):
            return True
        repeats = REPEATS if self.found.cases < self.most_measured else 0
        self.found += Flakiness.of([self.judge.again(case).passed for _ in range(repeats)])
        return False
