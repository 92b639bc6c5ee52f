"""The parts of a module that decide no verdict, so that no case could ever kill a mutant of them."""

import ast

from contractiq_eval.engine.mutation.scaffolding import scaffolding
from contractiq_eval.engine.mutation.source import Function, Located, SourceFile, defined_names

_MESSAGE_KEYS = ("message", "detail", "description")
_LOGGERS = ("logging", "logger", "log", "warnings")
_TYPE_MAKERS = ("TypeVar", "ParamSpec", "NewType")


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


def excluded_spans(source: SourceFile) -> list[tuple[int, int]]:
    nodes = [part for node in ast.walk(source.tree) for part in (*_for_tools(node), *_messages(node)) if part]
    return [*map(source.span, nodes), *scaffolding(source)]
