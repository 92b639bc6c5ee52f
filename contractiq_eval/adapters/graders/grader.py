"""What the graders of every library have in common here."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple

Fields = dict[str, Any]
"""A record in a grader's terms, under the names of `BLANK`, and the `threshold` that the user gave."""

BLANK: Fields = {
    "question": "",
    "inputs": "",
    "answer": "",
    "sources": [],
    "expected": None,
    "tool_calls": [],
    "expected_calls": [],
    "metadata": {},
}
"""Each field that a grader may be shown, with what stands in for it where the grader does not read it."""


class Needs(NamedTuple):
    """The fields that a grader reads, and those of them without which it cannot judge a record."""

    reads: list[str]
    requires: list[str]


class Grader(NamedTuple):
    """`grade` gives a result in any form that a gate may return, or an awaitable of one."""

    needs: Needs
    grade: Callable[[Fields], object]


def derives_from(candidate: object, package: str, name: str) -> bool:
    """Whether it is that class of a package's, a subclass or an instance. The package need not be installed."""
    kind = candidate if isinstance(candidate, type) else type(candidate)
    return any(base.__name__ == name and is_from(base, package) for base in kind.__mro__)


def is_from(thing: object, package: str) -> bool:
    return str(getattr(thing, "__module__", "")).partition(".")[0] == package


def fields_behind(members: Iterable[str] | None, table: Mapping[str, tuple[str, ...]]) -> list[str]:
    """The fields that these members of a library's object are made from. A member that is unknown may need any."""
    known = members is not None and all(member in table for member in members)
    return sorted({field for member in (members or () if known else table) for field in table[member]})


def result_of(values: Iterable[object], reason: object, threshold: float | None) -> object:
    """Every bool must hold, and every score reach the threshold. With none, 1 passes and 0 fails.

    What cannot be judged so is given back as it is, and becomes an error that says why.
    """
    passes = []
    for value in values:
        if isinstance(value, bool) or (threshold is None and value in (0, 1)):
            passes.append(bool(value))
        elif threshold is not None and isinstance(value, int | float) and value == value:
            passes.append(value >= threshold)
        else:
            return value
    return (all(passes), str(reason or "")) if passes else None
