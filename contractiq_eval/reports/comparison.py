"""What got better and worse between two reports."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import asdict, dataclass
from enum import StrEnum
from math import isclose

from contractiq_eval.core.report import Block, Check, Note, Section, Status, Table, counted
from contractiq_eval.reports.provenance import facts
from contractiq_eval.reports.stored import StoredCause, StoredFigure, StoredReport, StoredSection
from contractiq_eval.reports.summary import worst_first

_ABSENT = "absent"
_WHOLE_STAGE = "(the stage)"
_ROWS_IN_TERMINAL = 40


class Direction(StrEnum):
    WORSE = "worse"
    BETTER = "better"
    NEW = "new"
    GONE = "gone"
    CHANGED = "changed"


@dataclass(frozen=True)
class Change:
    direction: Direction
    stage: str
    name: str
    before: Status | float | None
    after: Status | float | None


def _status_direction(before: Status | None, after: Status | None) -> Direction:
    if before is None:
        return Direction.WORSE if after and after.is_bad else Direction.NEW
    if after is None:
        return Direction.GONE
    if after is Status.PASSED:
        return Direction.BETTER
    # Waiving or skipping a failure mends nothing, and doing so to a pass loses something.
    return Direction.WORSE if before is Status.PASSED or (after.is_bad and not before.is_bad) else Direction.CHANGED


def _statuses(section: StoredSection) -> dict[str, Status]:
    """Where checks share a name, the worst speaks for them."""
    checks = worst_first(Check(check.name, check.status) for check in section.checks)
    return {check.name: check.status for check in reversed(checks)}


def _check_changes(old: StoredSection, new: StoredSection) -> Iterator[Change]:
    before, after = _statuses(old), _statuses(new)
    # Misses and stale waivers are listed only while they fail. But if a pass has gone too, less was run.
    ran_as_much = bool(after) and not any(before[name] is Status.PASSED for name in before.keys() - after.keys())
    for name in sorted(before.keys() | after.keys()):
        was, now = before.get(name), after.get(name)
        if was and was.is_bad and now is None and ran_as_much:
            yield Change(Direction.BETTER, new.name, name, was, now)
        elif was != now:
            yield Change(_status_direction(was, now), new.name, name, was, now)


def _figure_direction(old: StoredFigure | None, new: StoredFigure | None, tolerance: float) -> Direction | None:
    if old is None or new is None:
        return Direction.GONE if old else Direction.NEW
    if isclose(old.value, new.value, abs_tol=abs(old.value) * tolerance):
        return None
    return Direction.BETTER if (new.value > old.value) == new.higher_is_better else Direction.WORSE


def _figure_changes(old: StoredSection, new: StoredSection, tolerance: float) -> Iterator[Change]:
    before, after = {f.name: f for f in old.figures}, {f.name: f for f in new.figures}
    for name in before | after:
        was, now = before.get(name), after.get(name)
        if direction := _figure_direction(was, now, tolerance):
            yield Change(direction, new.name, name, was.value if was else None, now.value if now else None)


def changes(old: StoredReport, new: StoredReport, tolerance: float = 0) -> Iterator[Change]:
    """`tolerance` is the share of its old value by which a figure may move and still count as the same."""
    before, after = {s.name: s for s in old.sections}, {s.name: s for s in new.sections}
    for name in before | after:
        was, now = before.get(name), after.get(name)
        statuses = was.status if was else None, now.status if now else None
        if statuses[0] != statuses[1]:
            yield Change(_status_direction(*statuses), name, _WHOLE_STAGE, *statuses)
        if was and now and Status.SKIPPED not in statuses:
            yield from _check_changes(was, now)
            yield from _figure_changes(was, now, tolerance)


def _cause_changes(old: StoredReport, new: StoredReport) -> dict[str, list[StoredCause]]:
    """The causes that only one run has."""
    if old.causes is None or new.causes is None:
        return {"new": [], "mended": []}
    before, after = ({cause.id for cause in causes} for causes in (old.causes, new.causes))
    return {
        "new": [c for c in new.causes if c.id not in before],
        "mended": [c for c in old.causes if c.id not in after],
    }


def _ran_as_much(old: StoredReport, new: StoredReport) -> bool:
    def ran(report: StoredReport) -> set[str]:
        checks = (check for section in report.sections if section.name == "fuzz" for check in section.checks)
        return {check.name for check in checks if check.status is not Status.SKIPPED and ":" not in check.name}

    return ran(old) <= ran(new)


def _words(value: Status | float | None) -> str:
    return f"{value:.6g}" if isinstance(value, float) else value or _ABSENT


def _blocks(old: StoredReport, new: StoredReport, found: list[Change]) -> Iterator[Block]:
    for direction in Direction:
        rows = [(c.stage, c.name, _words(c.before), _words(c.after)) for c in found if c.direction is direction]
        # What got worse is listed as failed checks.
        if rows and direction is not Direction.WORSE:
            is_short = len(rows) <= _ROWS_IN_TERMINAL
            yield Table(direction.capitalize(), ("Stage", "Name", "Before", "After"), rows, terminal=is_short)
            if not is_short:
                yield Note(f"{len(rows):,} {direction}: report.md lists them.")
    before, after = (facts(report.provenance | {"generatedAtUtc": None}) for report in (old, new))
    settings = [(key, before.get(key, _ABSENT), after.get(key, _ABSENT)) for key in before | after]
    if differing := [row for row in settings if row[1] != row[2]]:
        yield Table("The runs were set up differently", ("Setting", "Before", "After"), differing)


def comparison_section(old: StoredReport, new: StoredReport, tolerance: float) -> Section:
    found = list(changes(old, new, tolerance))
    counts = Counter(change.direction for change in found)
    summary = ", ".join(f"{counts[direction]:,} {direction}" for direction in Direction if counts[direction])
    worse = [
        Check(f"{c.stage}: {c.name}", Status.FAILED, f"worse, from {_words(c.before)} to {_words(c.after)}")
        for c in found
        if c.direction is Direction.WORSE
    ]
    causes = _cause_changes(old, new)
    worse += [
        Check(f"new cause {c.id}", Status.FAILED, f"The gate {c.summary}.", True) for c in causes["new"] if not c.waiver
    ]
    gone = "mended" if _ran_as_much(old, new) else "not found, in a run that tried less"
    titles = {"new": "new", "mended": gone}
    told = "".join(f"{counted(len(own), 'cause')} {titles[kind]}; " for kind, own in causes.items() if own)
    return Section(
        "compare",
        told
        + (summary or ("no other change" if told else "no change"))
        + ("" if new.passed else " (the newer run itself failed)"),
        checks=worse or [Check("nothing got worse", Status.PASSED)],
        blocks=list(_blocks(old, new, found)),
        data={
            "changes": [*map(asdict, found)],
            "newCauses": [cause.id for cause in causes["new"]],
            "mendedCauses": [cause.id for cause in causes["mended"] if gone == "mended"],
        },
        causes=[
            Table(f"Causes {titles[kind]}", ("Id", "The gate"), [(cause.id, cause.summary) for cause in own])
            for kind, own in causes.items()
            if own
        ],
    )
