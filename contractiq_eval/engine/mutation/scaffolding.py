"""A small suite keeps its rules, gates and attacks in one file. This tells the rules from the rest."""

import ast
from collections.abc import Iterable, Iterator, Sequence

from contractiq_eval.engine.mutation.source import SourceFile, defined_names

_DECLARING = ("Gate", "Rule", "Suite", "Attack", "attack", "MutationScope", "Weakening")
_DECIDING = ("broken_by", "applies", "subject")


def _declaring_calls(statement: ast.stmt) -> list[ast.Call]:
    roots = statement.decorator_list if isinstance(statement, ast.FunctionDef | ast.ClassDef) else [statement]
    calls = (node for root in roots for node in ast.walk(root) if isinstance(node, ast.Call))
    return [call for call in calls if ast.unparse(call.func).rpartition(".")[2] in _DECLARING]


def _deciding(call: ast.Call) -> list[ast.expr]:
    first = call.args[:1] if ast.unparse(call.func).endswith("Rule") else []
    return [*first, *(keyword.value for keyword in call.keywords if keyword.arg in _DECIDING)]


def _names_used(node: ast.AST) -> Iterator[str]:
    if isinstance(node, ast.Name):
        yield node.id
    elif not isinstance(node, ast.arg):  # A parameter holds only its annotation.
        for child in ast.iter_child_nodes(node):
            yield from _names_used(child)


def _needed_by(roots: Iterable[ast.AST], statements: Sequence[ast.stmt]) -> set[ast.stmt]:
    needed: set[ast.stmt] = set()
    while names := {name for root in roots for name in _names_used(root)}:
        roots = [s for s in statements if s not in needed and not names.isdisjoint(defined_names(s))]
        needed.update(roots)
    return needed


def scaffolding(source: SourceFile) -> Iterator[tuple[int, int]]:
    """The spans of the declarations, less their deciding lambdas, and of whatever only the declarations need."""
    declarations = {statement: calls for statement in source.tree.body if (calls := _declaring_calls(statement))}
    deciding = [node for calls in declarations.values() for call in calls for node in _deciding(call)]
    others = [statement for statement in source.tree.body if statement not in declarations]
    props = _needed_by(declarations, others)
    props -= _needed_by([*deciding, *(statement for statement in others if statement not in props)], others)
    yield from map(source.span, props)

    bodies = sorted(source.span(node.body) for node in deciding if isinstance(node, ast.Lambda))
    for start, end in map(source.span, declarations):
        for first, last in [body for body in bodies if start <= body[0] < end]:
            yield start, first
            start = last
        yield start, end
