"""What a report says, apart from how it looks. Every format renders these same values, and escapes all their text."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import TypeAlias

from contractiq_eval.core.model import Json


class Status(StrEnum):
    PASSED = "passed"
    FAILED = "failed"
    ERROR = "error"
    SKIPPED = "skipped"
    WAIVED = "waived"

    @classmethod
    def of(cls, passed: bool) -> "Status":
        return cls.PASSED if passed else cls.FAILED

    @property
    def is_bad(self) -> bool:
        return self in (Status.FAILED, Status.ERROR)


@dataclass(frozen=True)
class Check:
    """One thing that held or did not: a JUnit test case, and the unit of `compare`. Keep its name stable.

    One that `is_explained` elsewhere in the report, by a cause or a table, is not listed again for people to read.
    """

    name: str
    status: Status
    message: str = ""
    is_explained: bool = False


@dataclass(frozen=True)
class Figure:
    """A measurement that `compare` follows from one report to the next."""

    name: str
    value: float
    higher_is_better: bool


@dataclass(frozen=True, kw_only=True)
class _Block:
    private: bool = False
    """It holds users' real text: the terminal shows it, and files hold it only on request."""
    terminal: bool = True
    """False for what is too long for a terminal, or has been shown there already."""
    only_in_terminal: bool = False
    """True for what stands in a terminal for blocks that the files hold whole."""


@dataclass(frozen=True)
class Note(_Block):
    text: str


@dataclass(frozen=True)
class Table(_Block):
    title: str
    columns: Sequence[str]
    rows: Sequence[Sequence[str]]


@dataclass(frozen=True)
class Diff(_Block):
    """Two texts with their difference marked: a twin and its counterexample, or code and its mutant."""

    title: str
    before: str
    after: str
    labels: tuple[str, str]
    notes: Sequence[str] = ()
    command: str = ""


@dataclass(frozen=True)
class HeatMap(_Block):
    """Counts by row and column, drawn in HTML only. `alarming` names the cells to draw as trouble."""

    title: str
    columns: Sequence[str]
    counts: Mapping[str, Mapping[str, int]]
    alarming: frozenset[tuple[str, str]] = frozenset()


Block: TypeAlias = Note | Table | Diff | HeatMap


@dataclass(frozen=True)
class Section:
    """The result of one stage. `data` goes into report.json as it is, so it holds no user's text.

    `causes` are the faults that it found, with which the whole report opens. For the stage itself, renderers list the
    checks that went badly and then the blocks. `untested` says what did not run and why, for the verdict's line.
    """

    name: str
    summary: str
    checks: Sequence[Check]
    blocks: Sequence[Block] = ()
    figures: Sequence[Figure] = ()
    data: Json = field(default_factory=dict)
    causes: Sequence[Block] = ()
    untested: str = ""

    @classmethod
    def skipped(cls, name: str, reason: str) -> "Section":
        return cls(name, reason, [Check(name, Status.SKIPPED, reason)])

    @property
    def status(self) -> Status:
        """A section that checked nothing has not passed."""
        statuses = {check.status for check in self.checks}
        if not statuses or any(status.is_bad for status in statuses):
            return Status.FAILED
        return Status.SKIPPED if statuses == {Status.SKIPPED} else Status.PASSED


@dataclass(frozen=True)
class Report:
    """`provenance` is what it takes to repeat the run: seed, dataset hash, target and versions.

    `subject` names what was tested, where that is not the suite's own gates.
    """

    command: str
    sections: Sequence[Section]
    provenance: Json = field(default_factory=dict)
    subject: str = ""

    @property
    def causes(self) -> list[Block]:
        return [block for section in self.sections for block in section.causes]

    @property
    def passed(self) -> bool:
        statuses = {section.status for section in self.sections}
        return Status.PASSED in statuses and Status.FAILED not in statuses


def counted(count: int, noun: str) -> str:
    """`1 miss`, `2 misses`, `1,000 cases`."""
    ending = "" if count == 1 else "es" if noun.endswith("s") else "s"
    return f"{count:,} {noun}{ending}"
