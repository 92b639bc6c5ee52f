"""A mutant is one edit to one module, and its outcome is what became of it."""

import ast
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from contractiq_eval.core.digest import digest
from contractiq_eval.core.model import Model
from contractiq_eval.engine.mutation.source import Edit, Function, SourceFile, changed_part, defined_names, edited

_LAYOUT = re.compile(r"\s+#.*|\s")


class MutantKind(StrEnum):
    """The family of operators that made a mutant."""

    CODE = "code"
    PATTERN = "pattern"
    WEAKENING = "weakening"


class MutantStatus(StrEnum):
    """How a mutant was killed, or why it was not."""

    MISS = "miss"
    FALSE_ALARM = "falseAlarm"
    CRASH = "crash"
    TIMEOUT = "timeout"
    NOT_COVERED = "notCovered"
    SURVIVED = "survived"

    @property
    def is_kill(self) -> bool:
        return self not in (MutantStatus.NOT_COVERED, MutantStatus.SURVIVED)


class MutantOutcome(Model):
    """What became of a mutant. `gate` was wrong on `case`, a key into the bank. `killers` are attacks, in order."""

    status: MutantStatus
    gate: str | None = None
    case: str | None = None
    killers: tuple[str, ...] = ()


@dataclass(frozen=True, eq=False)
class ProposedEdit:
    """An edit that an operator proposes, before it has an id."""

    kind: MutantKind
    operator: str
    edit: Edit


@dataclass(frozen=True, eq=False)
class Mutant:
    """One edit to one file.

    A named weakening has the `gate` that must notice it. One that `switches_off` leaves that gate with no rule.
    """

    id: str
    kind: MutantKind
    operator: str
    source: SourceFile
    edit: Edit
    in_reader: bool = False
    gate: str | None = None
    switches_off: bool = False

    @cached_property
    def difference(self) -> Edit:
        """The edit, cut down to the characters that really change."""
        start = self.edit.start
        part = changed_part(self.source.text[start : self.edit.end], self.edit.text)
        return Edit(start + part.start, start + part.end, part.text)

    @cached_property
    def line(self) -> int:
        return self.source.position(self.difference.start)[0]

    @cached_property
    def statements(self) -> list[ast.stmt]:
        """Those that hold it, the outermost first."""
        return self.source.statements_at(self.difference.start)

    @cached_property
    def function(self) -> Function | None:
        """The top-level function or method in whose body it lies. Any other mutant takes effect on import."""
        function = next((s for s in self.statements[:-1] if not isinstance(s, ast.ClassDef)), None)
        if isinstance(function, Function) and self.difference.end <= self.source.span(function)[1]:
            return function
        return None

    def diff(self) -> tuple[str, str]:
        """The lines that change, before and after."""
        first, last = self.line, self.source.position(self.difference.end)[0]
        before = self.source.lines(first, last)
        return before, edited(before, [self.difference], self.source.offset(first))


def _scope(statements: Iterable[ast.stmt]) -> str:
    names: list[str] = []
    for statement in statements:
        names += defined_names(statement)[:1]
        if isinstance(statement, Function):
            break
    return ".".join(names) or "module"


def identify(source: SourceFile, changes: Iterable[ProposedEdit], *, in_reader: bool) -> Iterator[Mutant]:
    """An id is `file:definition:hash`. It follows from the changed lines alone, so edits elsewhere leave it be."""
    seen: Counter[tuple[str, ...]] = Counter()
    for change in changes:
        draft = Mutant("", change.kind, change.operator, source, change.edit)
        scope = _scope(draft.statements)
        identity = (scope, change.operator, *(_LAYOUT.sub("", lines) for lines in draft.diff()))
        seen[identity] += 1
        name = f"{source.name}:{scope}:{digest([*identity, seen[identity]])[:8]}"
        yield Mutant(name, change.kind, change.operator, source, change.edit, in_reader)
