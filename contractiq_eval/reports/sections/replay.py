"""The report of `replay`."""

from collections import Counter
from collections.abc import Iterator, Sequence

from contractiq_eval.core.report import Block, Check, Note, Section, Status, Table, counted
from contractiq_eval.engine.output import OutputFolder
from contractiq_eval.engine.replay import Replayed, ReplayOutcome, ReplayResult

_STATUSES = {
    ReplayOutcome.FIXED: Status.PASSED,
    ReplayOutcome.STILL_FAILING: Status.FAILED,
    ReplayOutcome.FLAKY: Status.FAILED,
    ReplayOutcome.ERROR: Status.ERROR,
    ReplayOutcome.WAIVED: Status.WAIVED,
    ReplayOutcome.OTHER_GATE: Status.PASSED,
    ReplayOutcome.NOT_COVERED: Status.SKIPPED,
}
_DIFFS_IN_A_TERMINAL = 5
_LINES_IN_A_TERMINAL = 10


def replay_check(result: Replayed, *, is_explained: bool = False) -> Check:
    return Check(result.id, _STATUSES[result.outcome], f"{result.outcome}. {result.reason}".strip(), is_explained)


def _counts(results: Sequence[Replayed]) -> str:
    counts = Counter(result.outcome for result in results)
    return ", ".join(f"{counts[outcome]} {outcome}" for outcome in ReplayOutcome if counts[outcome])


def last_run_lines(result: ReplayResult) -> Iterator[str]:
    own = [each for each in result.replayed if each.path in result.from_last_run]
    yield f"The last run's counterexamples: {_counts(own)}."
    bad = [each for each in own if _STATUSES[each.outcome].is_bad]
    yield from (f"  {each.outcome}: {each.id}" for each in bad[:_LINES_IN_A_TERMINAL])


def _blocks(result: ReplayResult, output: OutputFolder) -> Iterator[Block]:
    """The last run's failures get no diff here, since fuzzing shows their causes."""
    for gate, count in Counter(each.found_on for each in result.replayed if each.found_on).items():
        yield Note(
            f"warning: {counted(count, 'counterexample')} found on {gate} {'was' if count == 1 else 'were'} judged by "
            f"another gate: {result.gate}. To replay on the first, name it with --gate, --gate-command or --gate-url."
        )
    failing = [each for each in result.replayed if each.path not in result.from_last_run and each.hole]
    for place, each in enumerate(sorted(failing, key=lambda each: each.outcome is ReplayOutcome.WAIVED)):
        assert each.hole
        is_shown = place < _DIFFS_IN_A_TERMINAL and each.outcome is not ReplayOutcome.WAIVED
        yield each.hole.diff(output.replay_command(each.path), terminal=is_shown)
    yield Table("Replayed", ("Counterexample", "Outcome"), [(r.id, r.outcome) for r in result.replayed], terminal=False)


def replay_section(result: ReplayResult, output: OutputFolder) -> Section:
    def is_explained(each: Replayed) -> bool:
        is_news = each.outcome is ReplayOutcome.FLAKY or each.path not in result.from_last_run
        return each.outcome is ReplayOutcome.NOT_COVERED or not is_news

    checks = [replay_check(each, is_explained=is_explained(each)) for each in result.replayed]
    others = sorted({each.found_on for each in result.replayed if each.found_on})
    return Section(
        "counterexamples",
        _counts(result.replayed),
        checks=checks,
        blocks=list(_blocks(result, output)),
        data={"counterexamples": [{"id": r.id, "outcome": r.outcome, "reason": r.reason} for r in result.replayed]},
        untested=f"not replayed on the gate that was found wrong, {', '.join(others)}" * bool(others),
    )
