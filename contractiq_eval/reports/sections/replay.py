"""The report of `replay`."""

from collections import Counter
from collections.abc import Sequence

from contractiq_eval.core.report import Check, Section, Status, Table
from contractiq_eval.engine.replay import Outcome, Replayed
from contractiq_eval.engine.shelf import Shelf

_STATUSES = {
    Outcome.FIXED: Status.PASSED,
    Outcome.STILL_FAILING: Status.FAILED,
    Outcome.ERROR: Status.ERROR,
    Outcome.WAIVED: Status.WAIVED,
    Outcome.NOT_COVERED: Status.SKIPPED,
}
_ROWS_IN_A_TERMINAL = 20


def replay_check(result: Replayed) -> Check:
    return Check(result.id, _STATUSES[result.outcome], f"{result.outcome}. {result.reason}".strip())


def replay_section(results: Sequence[Replayed], shelf: Shelf) -> Section:
    counts = Counter(result.outcome for result in results)
    rows = [(result.id, result.outcome) for result in results]
    diffs = [r.hole.diff(shelf.replay_command(r.path), terminal=not r.hole.waiver) for r in results if r.hole]
    return Section(
        "counterexamples",
        ", ".join(f"{counts[outcome]} {outcome}" for outcome in Outcome if counts[outcome]),
        checks=[*map(replay_check, results)],
        blocks=[
            *diffs,
            Table("Replayed", ("Counterexample", "Outcome"), rows, terminal=len(rows) <= _ROWS_IN_A_TERMINAL),
        ],
        data={"counterexamples": [{"id": r.id, "outcome": r.outcome, "reason": r.reason} for r in results]},
    )
