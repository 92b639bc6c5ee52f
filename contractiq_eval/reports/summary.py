"""The words and counts that every format gives for a report as a whole."""

from collections import Counter
from collections.abc import Iterable

from contractiq_eval.core.report import Check, Report, Status

_WORST_FIRST = (Status.ERROR, Status.FAILED, Status.SKIPPED, Status.WAIVED, Status.PASSED)


def worst_first(checks: Iterable[Check]) -> list[Check]:
    return sorted(checks, key=lambda check: _WORST_FIRST.index(check.status))


def tally(checks: Iterable[Check]) -> str:
    """Such as `2 failed, 58 passed`."""
    counts = Counter(check.status for check in worst_first(checks))
    words = {Status.ERROR: "in error"}
    return ", ".join(f"{count:,} {words.get(status, status)}" for status, count in counts.items()) or "none"


def verdict(report: Report) -> str:
    return "PASSED" if report.passed else "FAILED"


def headline(report: Report) -> str:
    """The reason for the verdict, and what was not tested, in a line."""
    return "; ".join([_reason(report), *(section.untested for section in report.sections if section.untested)])


def _reason(report: Report) -> str:
    if len(report.sections) == 1:
        return report.sections[0].summary
    failed = [section.name for section in report.sections if section.status is Status.FAILED]
    skipped = [section.name for section in report.sections if section.status is Status.SKIPPED]
    ran = len(report.sections) - len(skipped)
    if not ran:
        return "nothing was checked"
    outcome = f"{len(failed)} of {ran} stages failed: {', '.join(failed)}" if failed else f"{ran} of {ran} stages held"
    return f"{outcome}; skipped: {', '.join(skipped)}" if skipped else outcome
