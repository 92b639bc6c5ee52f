"""The `scenarios` stage of a suite whose own dataset is a list of correct cases."""

from collections.abc import Sequence

from contractiq_eval.core.case import Case
from contractiq_eval.core.events import Progress, Run
from contractiq_eval.core.report import Check, Section, Status
from contractiq_eval.core.verdict import Judge


def all_must_pass(cases: Sequence[Case], judge: Judge) -> Run[Section]:
    """Whichever gates `judge` stands for, it has no reason to reject one of these."""
    checks = []
    for case in cases:
        verdict = judge(case)
        reason = verdict.error or " ".join(f"{finding.metric}: {finding.message}" for finding in verdict.failures)
        checks.append(Check(case.id, Status.ERROR if verdict.error else Status.of(verdict.passed), reason))
        yield Progress("Checking scenarios", len(checks), len(cases))
    failed = [check.name for check in checks if check.status.is_bad]
    summary = f"{len(cases) - len(failed)} of {len(cases)} correct cases passed"
    return Section("scenarios", summary, checks, data={"total": len(cases), "failed": failed})
