"""The parts of a module that decide no verdict, so that no case could ever kill a mutant of them."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass

from contractiq_eval.engine.mutation.declarations import Declarations
from contractiq_eval.engine.mutation.mutant import MutantKind, ProposedEdit
from contractiq_eval.engine.mutation.source import Function, Located, SourceFile, changed_part, defined_names

FOR_TOOLS = "It is for tools, or runs only as a script."
MESSAGE = "It is the text of a message."
DECLARATION = "It declares a gate or an attack, and decides no verdict."

_MESSAGE_KEYS = ("message", "detail", "description", "reason", "explanation")
_VERDICT_KEYS = ("passed", "pass", "pass_", "success", "score", "metric")
_LOGGERS = ("logging", "logger", "log", "warnings")
_LOGGING = ("debug", "info", "warn", "warning", "error", "exception", "critical", "log")
_TYPE_MAKERS = ("TypeVar", "ParamSpec", "NewType")
_PLAIN_DECORATORS = ("dataclass", "cache", "lru_cache", "wraps", "define", "frozen")


@dataclass(frozen=True)
class ExcludedSpan:
    """A span of a file whose mutants are ignored. With `is_whole`, only those that change all of it at once are."""

    start: int
    end: int
    reason: str
    is_whole: bool = False

    def covers(self, source: SourceFile, change: ProposedEdit) -> bool:
        edit = change.edit
        if self.is_whole:
            return edit.start <= self.start and self.end <= edit.end
        if edit.end < self.start or self.end < edit.start:
            return False
        first = edit.start + changed_part(source.text[edit.start : edit.end], edit.text).start
        is_inside = self.start <= edit.start and edit.end <= self.end
        return is_inside or (change.kind is MutantKind.CODE and self.start <= first < self.end)


def for_tools(node: ast.AST) -> list[Located | None]:
    """Annotations, docstrings, and code that runs only in a type checker or as a script."""
    match node:
        case ast.Expr(ast.Constant()) | ast.AnnAssign(annotation=ast.Name("TypeAlias")):
            return [node]
        case ast.Assign(value=ast.Call(ast.Name(maker))) if maker in _TYPE_MAKERS:
            return [node]
        case ast.Assign() if defined_names(node) in (["__all__"], ["__slots__"], ["__version__"]):
            return [node]
        case ast.If(ast.Name("TYPE_CHECKING") | ast.Compare(ast.Name("__name__"), [ast.Eq()]) as test, body):
            return [test, *body]
        case ast.arg(annotation=annotation) | ast.AnnAssign(annotation=annotation):
            # What `Annotated` holds may be a rule that a library enforces.
            return [] if annotation and "Annotated[" in ast.unparse(annotation) else [annotation]
        case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.ClassDef():
            calls = [decorator for decorator in node.decorator_list if isinstance(decorator, ast.Call)]
            plain = [call for call in calls if ast.unparse(call.func).rpartition(".")[2] in _PLAIN_DECORATORS]
            return [*plain, node.returns if isinstance(node, Function) else None]
    return []


def _is_text(node: ast.AST) -> bool:
    match node:
        case ast.Constant(str()) | ast.JoinedStr():
            return True
        case ast.IfExp(_, left, right):
            return _is_text(left) and _is_text(right)
    return False


def _messages(node: ast.AST) -> list[Located | None]:
    """What is under a key such as `message` is one only beside a verdict, or as plain text: it may be an input."""
    match node:
        case ast.Expr(ast.Call(ast.Name("print"))):
            return [node]
        case ast.Expr(ast.Call(ast.Attribute(ast.Name(logger) | ast.Attribute(attr=logger), method))):
            return [node] if logger.strip("_").lower() in _LOGGERS and method in _LOGGING else []
        case ast.Assign(value=ast.Call(ast.Attribute(attr="getLogger"))):
            return [node]
        case ast.Raise(message) | ast.Assert(msg=message):
            return [message]
        case ast.Return(ast.Tuple([ast.Constant(bool()) | ast.Compare() | ast.UnaryOp(ast.Not()), message])):
            return [message] if _is_text(message) else []
        case ast.Call(function, _, keywords):
            is_verdict = any(k.arg in _VERDICT_KEYS for k in keywords) or getattr(function, "id", "") == "Finding"
            return [k for k in keywords if k.arg in _MESSAGE_KEYS and (is_verdict or isinstance(k.value, ast.Constant))]
        case ast.Dict(keys, values):
            entries = [(key, value) for key, value in zip(keys, values, strict=True) if isinstance(key, ast.Constant)]
            is_verdict = any(key.value in _VERDICT_KEYS for key, _ in entries)
            named = [entry for entry in entries if entry[0].value in _MESSAGE_KEYS]
            return [part for entry in named if is_verdict or isinstance(entry[1], ast.Constant) for part in entry]
    return []


def exclusions(source: SourceFile, *, prints_offenders: bool) -> Iterator[ExcludedSpan]:
    """In a suite, which `prints_offenders`, `__str__` is a message too."""
    declarations = Declarations(source)
    yield from (ExcludedSpan(*source.span(part), DECLARATION) for part in declarations.parts_that_decide_nothing())
    yield from (ExcludedSpan(*source.span(call), DECLARATION, is_whole=True) for call in declarations.calls)
    printing = ("__repr__", "__str__") if prints_offenders else ("__repr__",)
    for node in source.nodes:
        yield from (ExcludedSpan(*source.span(part), FOR_TOOLS) for part in for_tools(node) if part)
        messages = [node] if isinstance(node, ast.FunctionDef) and node.name in printing else _messages(node)
        yield from (ExcludedSpan(*source.span(part), MESSAGE) for part in messages if part)
