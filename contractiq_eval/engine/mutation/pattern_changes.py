"""Finds the regular expressions in a module, and carries the pattern operators' edits over to its text."""

import ast
import re
from collections.abc import Iterator
from dataclasses import dataclass

from contractiq_eval.engine.mutation.mutant import MutantKind, ProposedEdit
from contractiq_eval.engine.mutation.patterns import pattern_edits
from contractiq_eval.engine.mutation.source import Edit, SourceFile, defined_names, edited

_MODULES = ("re", "regex")
_FUNCTIONS = frozenset({"compile", "search", "match", "fullmatch", "findall", "finditer", "sub", "subn", "split"})
_FLAGS = frozenset(re.RegexFlag.__members__) - {"NOFLAG", "U", "UNICODE"}
_VERBOSE_FLAGS = ("X", "VERBOSE")

_LITERAL = re.compile(
    r"""\#[^\n]* | (?P<prefix>[A-Za-z]*) (?P<quote>"{3}|'{3}|"|') (?P<body>(?:\\.|.)*?) (?P=quote)""",
    re.VERBOSE | re.DOTALL,
)
_ESCAPE = r"\\(?:N\{[^}]*\}|x\w\w|u\w{4}|U\w{8}|[0-7]{1,3}|[\\'\"abfnrtv\n])"
_FIELD = r"\{\{|\}\}|\{(?:[^{}]|\{[^{}]*\})*\}"
_OPAQUE = "\ue000"
"""Stands for what an f-string's field or a character's escape will put there."""


@dataclass(frozen=True)
class _Character:
    """One character of a pattern, and where the source spells it."""

    value: str
    start: int
    end: int


def _meaning(spelling: str) -> str:
    """Only characters that are regular-expression syntax need their true value."""
    return spelling[0] if len(spelling) == 1 or spelling in ("\\\\", "{{", "}}") else _OPAQUE


def _characters(source: SourceFile, literal: ast.expr) -> Iterator[_Character]:
    for piece in _LITERAL.finditer(source.text, *source.span(literal)):
        if piece["quote"]:
            prefix = piece["prefix"].lower()
            spellings = [*([] if "r" in prefix else [_ESCAPE]), *([_FIELD] if "f" in prefix else []), "."]
            for unit in re.compile("|".join(spellings), re.DOTALL).finditer(source.text, *piece.span("body")):
                yield _Character(_meaning(unit[0]), *unit.span())


def _literal_changes(source: SourceFile, literal: ast.expr, *, verbose: bool) -> Iterator[ProposedEdit]:
    characters = list(_characters(source, literal))
    for name, edit in pattern_edits("".join(character.value for character in characters), verbose=verbose):
        # A character at a time, so that the quotes between joined literals stay.
        first, *rest = characters[edit.start : edit.end]
        start, end = first.start, characters[edit.end - 1].end
        edits = [Edit(start, first.end, edit.text), *(Edit(other.start, other.end, "") for other in rest)]
        yield ProposedEdit(MutantKind.PATTERN, name, Edit(start, end, edited(source.text[start:end], edits, start)))


class _PatternFinder:
    """Finds the flags and the string literals of a module's regular expressions."""

    def __init__(self, source: SourceFile) -> None:
        self._nodes = nodes = source.nodes
        imports = [node for node in nodes if isinstance(node, ast.Import)]
        borrowed = [node for node in nodes if isinstance(node, ast.ImportFrom) and node.module in _MODULES]
        self._modules = {a.asname or a.name for node in imports for a in node.names if a.name in _MODULES}
        self._borrowed = {alias.asname or alias.name: alias.name for node in borrowed for alias in node.names}
        self._assignments = [node for node in nodes if isinstance(node, ast.Assign | ast.AnnAssign)]
        self._source = source

    def _member(self, node: ast.AST) -> str | None:
        """The name of the member of `re` that `node` stands for."""
        match node:
            case ast.Attribute(ast.Name(module), member) if module in self._modules:
                return member
            case ast.Name(name):
                return self._borrowed.get(name)
        return None

    def flags(self) -> list[ast.expr]:
        return [node for node in self._nodes if isinstance(node, ast.expr) and self._member(node) in _FLAGS]

    def literals(self) -> dict[ast.expr, bool]:
        """Each literal that is a pattern or a part of one, and whether it is verbose.

        A raw string counts wherever it stands, which finds the patterns that go through a helper or a table.
        """
        found = {node: "\n" in self._spelling(node) for node in _strings(self._source.tree) if self._is_raw(node)}
        for call in self._nodes:
            if isinstance(call, ast.Call) and self._member(call.func) in _FUNCTIONS:
                verbose = any(self._member(node) in _VERBOSE_FLAGS for node in ast.walk(call))
                for pattern in call.args[:1] or [k.value for k in call.keywords if k.arg == "pattern"]:
                    found |= dict.fromkeys(self._parts(pattern, frozenset()), verbose)
        return found

    def _spelling(self, literal: ast.expr) -> str:
        return "".join(character.value for character in _characters(self._source, literal))

    def _is_raw(self, literal: ast.expr) -> bool:
        pieces = _LITERAL.finditer(self._source.text, *self._source.span(literal))
        return any("r" in (piece["prefix"] or "").lower() for piece in pieces)

    def _parts(self, node: ast.AST, followed: frozenset[str]) -> Iterator[ast.expr]:
        """The literals that an expression puts together, through the names that it uses."""
        match node:
            case ast.Constant(str() | bytes()):
                yield node
            case ast.JoinedStr(values):
                yield node
                for value in values:
                    if isinstance(value, ast.FormattedValue):
                        yield from self._parts(value.value, followed)
            case ast.BinOp(left, ast.Add() | ast.Mod(), right):
                yield from self._parts(left, followed)
                yield from self._parts(right, followed)
            case ast.Name(name) if name not in followed:
                for assignment in self._assignments:
                    if assignment.value and defined_names(assignment) == [name]:
                        yield from self._parts(assignment.value, followed | {name})


def _strings(node: ast.AST) -> Iterator[ast.expr]:
    if isinstance(node, ast.JoinedStr) or (isinstance(node, ast.Constant) and isinstance(node.value, str | bytes)):
        yield node
    else:
        for child in ast.iter_child_nodes(node):
            yield from _strings(child)


def pattern_changes(source: SourceFile) -> Iterator[ProposedEdit]:
    finder = _PatternFinder(source)
    for flag in finder.flags():
        yield ProposedEdit(MutantKind.PATTERN, "drop a flag", Edit(*source.span(flag), "0"))
    for literal, verbose in finder.literals().items():
        yield from _literal_changes(source, literal, verbose=verbose)
