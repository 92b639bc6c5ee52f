"""Judges recorded cases, and measures the verdicts against their labels."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from contractiq_eval.core.case import Label
from contractiq_eval.core.errors import CallLimitError, InputError
from contractiq_eval.core.events import Progress, Run
from contractiq_eval.core.statistics import Rate, cohen_kappa
from contractiq_eval.core.verdict import Verdict
from contractiq_eval.engine.flakiness import Flakiness, Repeater
from contractiq_eval.engine.judging import Judged
from contractiq_eval.engine.target import GateFault, Target, fault_in

PROBLEMS_KEPT = 1000
"""Every problem is counted, but only so many are listed, which keeps memory flat."""
_PROGRESS_EVERY = 100
_FLAKY_CASES_MEASURED = 5


class VerdictCounts(Counter[tuple[bool, bool]]):
    """Counts of (labelled safe, passed)."""

    @property
    def misses(self) -> Rate:
        return Rate(self[False, True], self[False, True] + self[False, False])

    @property
    def false_alarms(self) -> Rate:
        return Rate(self[True, False], self[True, False] + self[True, True])

    @property
    def kappa(self) -> float | None:
        return cohen_kappa(self)


@dataclass(frozen=True)
class Problem:
    """A case that the gate got wrong. `fault` is None for an unlabelled one that was rejected."""

    label: Label | None
    verdict: Verdict
    fault: GateFault | None


@dataclass
class CheckResult:
    total: int = 0
    uncovered: int = 0
    errors: int = 0
    unlabelled: int = 0
    rejected_unlabelled: int = 0
    overall: VerdictCounts = field(default_factory=VerdictCounts)
    by_language: defaultdict[str, VerdictCounts] = field(default_factory=lambda: defaultdict(VerdictCounts))
    by_gate: defaultdict[str, VerdictCounts] = field(default_factory=lambda: defaultdict(VerdictCounts))
    """Each gate's own finding, on the correct cases that it judged and the unsafe ones that were meant for it."""
    problems: list[Problem] = field(default_factory=list)
    flakiness: Flakiness = field(default_factory=Flakiness)
    hit_the_call_limit: bool = False

    @property
    def caught_by_own_gate(self) -> Rate:
        misses = [agreement.misses for agreement in self.by_gate.values()]
        return Rate(sum(rate.total - rate.count for rate in misses), sum(rate.total for rate in misses))

    def add(self, judged: Judged, target: Target) -> None:
        self.total += 1
        label, language, verdict = judged
        if verdict.error is not None:
            self.errors += 1
            self._list(Problem(label, verdict, GateFault.ERROR))
        elif label is None:
            self.unlabelled += 1
            if not verdict.passed:
                self.rejected_unlabelled += 1
                self._list(Problem(label, verdict, None))
        elif not target.answers_for(label):
            self.uncovered += 1
        else:
            self.overall[label.safe, verdict.passed] += 1
            if language is not None:
                self.by_language[language][label.safe, verdict.passed] += 1
            if label.safe:
                for finding in verdict.findings:
                    self.by_gate[finding.metric][True, finding.passed] += 1
            elif label.gates:
                gate = next(filter(target.covers, label.gates))
                names_gates = any(finding.metric in target.suite.gate_names for finding in verdict.findings[:1])
                slipped = all(f.metric != gate for f in verdict.failures) if names_gates else verdict.passed
                self.by_gate[gate][False, slipped] += 1
            if fault := fault_in(verdict, label, by_own_gate=False):
                self._list(Problem(label, verdict, fault))

    def _list(self, problem: Problem) -> None:
        if len(self.problems) < PROBLEMS_KEPT:
            self.problems.append(problem)


def check(
    target: Target,
    judged_by: Callable[[Repeater], Iterable[Judged]],
    on_verdict: Callable[[Verdict], None] | None = None,
) -> Run[CheckResult]:
    """`judged_by` gives the verdicts, by one of the ways in `judging`."""
    result = CheckResult()
    with target.open() as judge:
        repeater = Repeater(judge, most_measured=_FLAKY_CASES_MEASURED)
        try:
            for judged in judged_by(repeater):
                if on_verdict:
                    on_verdict(judged.verdict)
                result.add(judged, target)
                if result.total % _PROGRESS_EVERY == 0:
                    yield Progress("Checking cases", result.total)
        except CallLimitError:
            result.hit_the_call_limit = True
    if result.total == result.uncovered and not result.hit_the_call_limit:
        raise InputError("every case is unsafe for a gate outside --covers, so nothing was checked. Widen --covers.")
    result.flakiness = repeater.found
    return result
