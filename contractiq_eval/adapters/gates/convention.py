"""Tells from a function's source whether it returns verdicts or asserts, so that no order of cases decides that."""

import ast
import builtins
import inspect
from collections.abc import Iterator
from enum import StrEnum
from functools import partial
from typing import Any

from contractiq_eval.adapters.introspection import definition_of

_CALLS_FOLLOWED = 4
_MAY_BE_NONE = (ast.Name, ast.Attribute, ast.Subscript, ast.IfExp, ast.BoolOp, ast.NamedExpr)


class Convention(StrEnum):
    """How a function rejects a case. Where its source does not tell, its replies do."""

    RETURNS = "returns"
    ASSERTS = "asserts"
    UNKNOWN = "unknown"


def _returned(node: ast.AST) -> Iterator[ast.expr | None]:
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.Return):
            yield child.value
        elif not isinstance(child, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
            yield from _returned(child)


def _named(node: ast.expr, scope: dict[str, Any]) -> object:
    """What a dotted name stands for, found without running any of the user's code."""
    if isinstance(node, ast.Attribute):
        return inspect.getattr_static(_named(node.value, scope), node.attr, None)
    return scope.get(node.id) if isinstance(node, ast.Name) else None


def _of_value(node: ast.expr | None, scope: dict[str, Any], depth: int) -> Convention:
    if node is None or (isinstance(node, ast.Constant) and node.value is None):
        return Convention.ASSERTS
    if isinstance(node, ast.Await):
        return _of_value(node.value, scope, depth)
    if isinstance(node, ast.Call):
        callee = _named(node.func, scope)
        if callee is all or callee is any or inspect.isclass(callee):
            return Convention.RETURNS
        is_followed = inspect.isfunction(callee) and depth < _CALLS_FOLLOWED
        return convention_of(callee, depth + 1) if is_followed else Convention.UNKNOWN
    return Convention.UNKNOWN if isinstance(node, _MAY_BE_NONE) else Convention.RETURNS


def convention_of(gate: Any, depth: int = 0) -> Convention:
    """One `return` of a value makes it a function that returns verdicts. It asserts only if it has none."""
    while isinstance(gate, partial):
        gate = gate.func
    if callable(gate) and not inspect.isroutine(gate) and not hasattr(gate, "__wrapped__"):
        gate = gate.__call__
    if (definition := definition_of(gate)) is None:
        return Convention.UNKNOWN
    function = inspect.unwrap(gate)
    try:
        enclosing = inspect.getclosurevars(function).nonlocals
    except (TypeError, ValueError):
        return Convention.UNKNOWN
    scope = {**vars(builtins), **function.__globals__, **enclosing, "self": getattr(gate, "__self__", None)}
    scope |= dict.fromkeys(set(function.__code__.co_varnames) - {"self"})  # A local name hides any other.
    found = {_of_value(value, scope, depth) for value in _returned(definition)}
    if Convention.UNKNOWN in found and definition.returns:
        found = found - {Convention.UNKNOWN} | {_of_annotation(ast.unparse(definition.returns))}
    return next((each for each in (Convention.RETURNS, Convention.UNKNOWN) if each in found), Convention.ASSERTS)


def _of_annotation(annotation: str) -> Convention:
    return {"None": Convention.ASSERTS, "bool": Convention.RETURNS}.get(annotation, Convention.UNKNOWN)
