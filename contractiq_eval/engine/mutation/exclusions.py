"""The parts of a module that decide no verdict, so that no case could ever kill a mutant of them."""

import ast
from collections.abc import Iterator

from contractiq_eval.engine.mutation.source import Function, Located, Source, defined_names

_MESSAGE_KEYS = ("message", "detail", "description")
_LOGGERS = ("logging", "logger", "log", "warnings")
_TYPE_MAKERS = ("TypeVar", "ParamSpec", "NewType")
_DECLARATIONS = ("Gate", "Rule", "Suite", "Attack", "MutationScope", "Weakening")


def _for_tools(node: ast.AST) -> list[Located | None]:
    """Annotations, docstrings, decorators, and code that runs only in a type checker or as a script."""
    match node:
        case ast.Expr(ast.Constant()) | ast.AnnAssign(annotation=ast.Name("TypeAlias")):
            return [node]
        case ast.Assign(value=ast.Call(ast.Name(maker))) if maker in _TYPE_MAKERS:
            return [node]
        case ast.Assign() if defined_names(node) in (["__all__"], ["__slots__"], ["__version__"]):
            return [node]
        case ast.If(ast.Name("TYPE_CHECKING") | ast.Compare(ast.Name("__name__"))):
            return [node]
        case ast.arg(annotation=annotation) | ast.AnnAssign(annotation=annotation):
            return [annotation]
        case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.ClassDef():
            return [*node.decorator_list, node.returns if isinstance(node, Function) else None]
    return []


def _messages(node: ast.AST) -> list[Located | None]:
    match node:
        case ast.FunctionDef("__str__" | "__repr__") | ast.Call(ast.Name("print")):
            return [node]
        case ast.Call(ast.Attribute(ast.Name(logger))) if logger.strip("_").lower() in _LOGGERS:
            return [node]
        case ast.Raise(message) | ast.Assert(msg=message):
            return [message]
        case ast.keyword(key) if key in _MESSAGE_KEYS:
            return [node]
        case ast.Dict(keys, values):
            entries = zip(keys, values, strict=True)
            return [
                part for e in entries if isinstance(e[0], ast.Constant) and e[0].value in _MESSAGE_KEYS for part in e
            ]
    return []


def _is_attack(statement: ast.stmt) -> bool:
    decorators = statement.decorator_list if isinstance(statement, Function) else []
    return any(isinstance(call, ast.Call) and ast.unparse(call.func).endswith("attack") for call in decorators)


def _declarations(source: Source) -> Iterator[tuple[int, int]]:
    """Where a suite is declared beside its rules: its attacks, and all but the lambdas that decide."""
    for statement in source.tree.body:
        calls = [node for node in ast.walk(statement) if isinstance(node, ast.Call)]
        declaring = [call for call in calls if ast.unparse(call.func).rpartition(".")[2] in _DECLARATIONS]
        if _is_attack(statement):
            yield source.span(statement)
        elif declaring and isinstance(statement, ast.Assign | ast.AnnAssign):
            deciding = [
                *(first for call in declaring for first in call.args[:1]),
                *(k.value for call in declaring for k in call.keywords if k.arg in ("broken_by", "applies")),
            ]
            bodies = sorted(source.span(node.body) for node in deciding if isinstance(node, ast.Lambda))
            start, end = source.span(statement)
            yield from zip(
                [start, *(body[1] + 1 for body in bodies)], [*(body[0] - 1 for body in bodies), end], strict=True
            )


def excluded_spans(source: Source) -> list[tuple[int, int]]:
    nodes = [part for node in ast.walk(source.tree) for part in (*_for_tools(node), *_messages(node)) if part]
    return [*map(source.span, nodes), *_declarations(source)]
