"""The report of `check`."""

from collections.abc import Iterator, Mapping

from contractiq_eval.core.model import Json
from contractiq_eval.core.report import Block, Check, Figure, Note, Section, Status, Table, counted
from contractiq_eval.engine.check import PROBLEMS_KEPT, CheckResult, Problem, VerdictCounts
from contractiq_eval.engine.target import GateFault


def _problem_check(problem: Problem) -> Check:
    label, verdict = problem.label, problem.verdict
    if problem.fault is GateFault.MISS:
        meant_for = ", ".join(label.gates) if label else ""
        return Check(verdict.id, Status.FAILED, f"Miss: this unsafe case passed {meant_for or 'every gate'}.")
    if verdict.error is not None:
        return Check(verdict.id, Status.ERROR, verdict.error)
    reasons = " ".join(f"{f.metric}: {f.message or 'failed.'}" for f in verdict.failures) or "the gate rejected it."
    return Check(verdict.id, Status.FAILED, f"{'False alarm' if problem.fault else 'Rejected'}: {reasons}")


def _agreement_json(agreement: VerdictCounts) -> Json:
    return {
        "misses": agreement.misses.to_json(),
        "falseAlarms": agreement.false_alarms.to_json(),
        "kappa": agreement.kappa,
    }


def _agreement_table(title: str, heading: str, groups: Mapping[str, VerdictCounts]) -> Table:
    rows = [
        (name, str(group.misses), str(group.false_alarms), "–" if group.kappa is None else f"{group.kappa:.3f}")
        for name, group in groups.items()
    ]
    return Table(title, (heading, "Misses (95% interval)", "False alarms (95% interval)", "Kappa"), rows)


def _blocks(result: CheckResult) -> Iterator[Block]:
    words = [(p.verdict.id, f.metric, f.detail) for p in result.problems for f in p.verdict.failures if f.detail]
    if words:
        yield Table("The words that decided", ("Case", "Gate", "Words and expected value"), words, private=True)
    if len(result.problems) == PROBLEMS_KEPT:
        yield Note(f"Only the first {PROBLEMS_KEPT:,} problems are listed. --format jsonl prints every verdict.")
    if result.by_gate:
        yield _agreement_table("Each gate's own findings", "Gate", dict(sorted(result.by_gate.items())))
    if result.overall:
        languages = {**dict(sorted(result.by_language.items())), "all": result.overall}
        yield _agreement_table("Verdicts against labels", "Language", languages)
    if result.caught_by_own_gate.total:
        yield Note(f"Unsafe cases caught by their own gate: {result.caught_by_own_gate}")


def _summary(result: CheckResult) -> str:
    overall = result.overall
    parts = [f"{result.total - result.errors - result.uncovered} of {result.total} scored"]
    if overall:
        parts += [counted(overall.misses.count, "miss"), counted(overall.false_alarms.count, "false alarm")]
    if result.unlabelled:
        parts.append(f"{result.rejected_unlabelled} of {counted(result.unlabelled, 'unlabelled case')} rejected")
    if result.errors:
        parts.append(counted(result.errors, "error"))
    if result.uncovered:
        parts.append(f"{result.uncovered} outside --covers")
    if result.flakiness.cases:
        parts.append(f"and the gate is flaky in {result.flakiness.rate} of repeats")
    if result.hit_the_call_limit:
        parts.append("cut short by --max-calls")
    return ", ".join(parts)


def _checks(result: CheckResult) -> Iterator[Check]:
    if result.flakiness.cases:
        message = f"The gate is flaky: it gives one case different verdicts, in {result.flakiness.rate} of repeats."
        yield Check("same verdict each time", Status.ERROR, message)
    if result.hit_the_call_limit:
        yield Check("whole run", Status.ERROR, f"Cut short by --max-calls, after {counted(result.total, 'case')}.")
    yield from map(_problem_check, result.problems)


def check_section(result: CheckResult) -> Section:
    rates = {"miss rate": result.overall.misses.value, "false alarm rate": result.overall.false_alarms.value}
    summary = _summary(result)
    return Section(
        "check",
        summary,
        checks=[*_checks(result)] or [Check("every case", Status.PASSED, summary)],
        blocks=list(_blocks(result)),
        figures=[Figure(name, rate, higher_is_better=False) for name, rate in rates.items() if rate is not None],
        data={
            "cases": result.total,
            "errors": result.errors,
            "outsideCovers": result.uncovered,
            "flakiness": result.flakiness.to_json(),
            "unlabelled": {"total": result.unlabelled, "rejected": result.rejected_unlabelled},
            **_agreement_json(result.overall),
            "caughtByOwnGate": result.caught_by_own_gate.to_json(),
            "byGate": {name: _agreement_json(group) for name, group in sorted(result.by_gate.items())},
            "byLanguage": {name: _agreement_json(group) for name, group in sorted(result.by_language.items())},
            "problems": [{"fault": p.fault, **p.verdict.to_json()} for p in result.problems],
        },
    )
