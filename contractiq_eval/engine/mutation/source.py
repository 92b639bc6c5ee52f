"""A module's text, and where things are in it."""

import ast
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate
from pathlib import Path

Function = ast.FunctionDef | ast.AsyncFunctionDef
Located = ast.stmt | ast.expr | ast.keyword


@dataclass(frozen=True, order=True)
class Edit:
    """A change to a text: the characters from `start` up to `end` become `text`."""

    start: int
    end: int
    text: str

    def overlaps(self, other: "Edit") -> bool:
        return self.start <= other.end and other.start <= self.end


def edited(text: str, edits: Iterable[Edit], offset: int = 0) -> str:
    """`text` is the part of a source that begins at `offset`. The edits do not overlap."""
    for edit in sorted(edits, reverse=True):
        text = text[: edit.start - offset] + edit.text + text[edit.end - offset :]
    return text


def changed_part(old: str, new: str) -> Edit:
    """The smallest edit that turns `old` into `new`."""
    shorter = min(len(old), len(new))
    head = next((place for place in range(shorter) if old[place] != new[place]), shorter)
    tail = next((place for place in range(shorter - head) if old[-1 - place] != new[-1 - place]), shorter - head)
    return Edit(head, len(old) - tail, new[head : len(new) - tail])


def inner_statements(node: ast.AST) -> Iterator[ast.stmt]:
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.stmt):
            yield child
        elif isinstance(child, ast.ExceptHandler | ast.match_case):
            yield from inner_statements(child)


def first_line(statement: ast.stmt) -> int:
    return min(node.lineno for node in [statement, *getattr(statement, "decorator_list", ())])


def defined_names(statement: ast.stmt) -> list[str]:
    match statement:
        case ast.FunctionDef(name) | ast.AsyncFunctionDef(name) | ast.ClassDef(name):
            return [name]
        case ast.Assign(targets):
            return [node.id for target in targets for node in ast.walk(target) if isinstance(node, ast.Name)]
        case ast.AnnAssign(ast.Name(name)) | ast.AugAssign(ast.Name(name)):
            return [name]
    return []


@dataclass(frozen=True, eq=False)
class SourceFile:
    """A Python file's text. `path` is the real file. `name` is what reports call it, on every machine."""

    module: str
    path: Path
    name: str
    text: str

    @cached_property
    def tree(self) -> ast.Module:
        return ast.parse(self.text, self.path)

    @cached_property
    def nodes(self) -> list[ast.AST]:
        return list(ast.walk(self.tree))

    @cached_property
    def lines_by_name(self) -> dict[str, list[int]]:
        """The lines on which each name stands."""
        lines = defaultdict(list)
        for node in self.nodes:
            if isinstance(node, ast.Name):
                lines[node.id].append(node.lineno)
        return lines

    @cached_property
    def _line_starts(self) -> list[int]:
        return list(accumulate((len(line) + 1 for line in self.text.split("\n")), initial=0))

    def offset(self, line: int, column: int = 0) -> int:
        return self._line_starts[line - 1] + column

    def position(self, offset: int) -> tuple[int, int]:
        """The line, from 1, and the column, from 0."""
        line = bisect_right(self._line_starts, offset)
        return line, offset - self.offset(line)

    def lines(self, first: int, last: int) -> str:
        return self.text[self.offset(first) : self.offset(last + 1) - 1]

    def span(self, node: Located) -> tuple[int, int]:
        def offset(line: int, utf8_column: int) -> int:
            return self.offset(line, len(self.lines(line, line).encode()[:utf8_column].decode(errors="ignore")))

        return offset(node.lineno, node.col_offset), offset(node.end_lineno or node.lineno, node.end_col_offset or 0)

    def statements_at(self, offset: int) -> list[ast.stmt]:
        """The statements on whose lines `offset` lies, the outermost first."""
        line, _ = self.position(offset)
        found: list[ast.stmt] = []
        while inner := [
            statement
            for statement in inner_statements(found[-1] if found else self.tree)
            if first_line(statement) <= line <= (statement.end_lineno or statement.lineno)
        ]:
            if found and inner[0].lineno == line and offset < self.span(inner[0])[0] and found[-1].lineno == line:
                break  # In the head of a one-line compound statement.
            found.append(inner[0])
        return found

    def edited_statement(self, statement: ast.stmt, edit: Edit) -> str:
        """A top-level statement with the edit made, on its own lines, which is far quicker to compile than the file."""
        first = first_line(statement)
        text = self.lines(first, statement.end_lineno or first)
        return "\n" * (first - 1) + edited(text, [edit], self.offset(first))
