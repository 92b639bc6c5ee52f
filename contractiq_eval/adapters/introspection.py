"""Reads the source of a user's function, to learn what it does without calling it. Imports nothing heavy."""

import ast
import inspect
import linecache
import textwrap
from functools import lru_cache
from tokenize import TokenError
from types import CodeType
from typing import Any

Definition = ast.FunctionDef | ast.AsyncFunctionDef


@lru_cache(maxsize=256)
def _parsed(code: CodeType, file: str) -> Definition | None:
    """Code objects from two files can be equal, so the file is part of the key."""
    linecache.checkcache(file)
    try:
        lines = inspect.getblock(linecache.getlines(file)[code.co_firstlineno - 1 :])
        first = ast.parse(textwrap.dedent("".join(lines))).body[0]
    except (IndexError, SyntaxError, TokenError):
        return None
    return first if isinstance(first, Definition) and first.name == code.co_name else None


def definition_of(function: Any) -> Definition | None:
    """The function or method under any decorators, or None for a lambda and for one with no source."""
    code = getattr(inspect.unwrap(function), "__code__", None)
    return _parsed(code, code.co_filename) if isinstance(code, CodeType) else None


def _member_read(use: ast.Name, parents: dict[ast.AST, ast.AST]) -> str | None:
    parent = parents[use]
    match parents.get(parent), parent:
        case (ast.Call(args=[ast.Constant(str(key)), *_]), ast.Attribute(attr="get")):
            return key
        case (_, ast.Subscript(slice=ast.Constant(str(key))) | ast.Attribute(attr=key)):
            return key
    return None


@lru_cache(maxsize=256)
def _members_read(definition: Definition, parameter: str) -> frozenset[str] | None:
    parents = {child: node for node in ast.walk(definition) for child in ast.iter_child_nodes(node)}
    uses = [node for node in parents if isinstance(node, ast.Name) and node.id == parameter]
    members = [_member_read(use, parents) for use in uses]
    return None if None in members else frozenset(filter(None, members))


def members_read(function: Any, parameter: str | int) -> frozenset[str] | None:
    """The attributes and keys that a function reads of one parameter, which is given by name or by position.

    None means that it may read any: it passes the whole value on, or its source is not to be had.
    """
    if (definition := definition_of(function)) is None:
        return None
    if isinstance(parameter, int):
        names = [each.arg for each in (*definition.args.posonlyargs, *definition.args.args)]
        if (position := parameter + inspect.ismethod(function)) >= len(names):
            return None
        parameter = names[position]
    return _members_read(definition, parameter)
