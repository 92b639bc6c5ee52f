"""Puts a mutant into a loaded module and takes it out again, in a hundredth of the time that an import takes."""

import __future__

import ast
import inspect
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from types import CodeType, FunctionType, ModuleType

from contractiq_eval.engine.mutation.mutant import Mutant
from contractiq_eval.engine.mutation.program import Program
from contractiq_eval.engine.mutation.source import Function, defined_names, first_line

_MOST_LAYERS = 10
_WRAPPED = ("__wrapped__", "__func__", "fget", "func")


@dataclass(frozen=True)
class Swap:
    """A function's code or a module's constant, and a way to make the mutant's."""

    owner: object
    attribute: str
    make: Callable[[], object]

    @contextmanager
    def in_force(self) -> Iterator[None]:
        original = getattr(self.owner, self.attribute)
        setattr(self.owner, self.attribute, self.make())
        try:
            yield
        finally:
            setattr(self.owner, self.attribute, original)


def swap_for(mutant: Mutant, program: Program) -> Swap | None:
    """None where only a fresh import would put the whole mutant in force."""
    if (module := sys.modules.get(mutant.source.module)) is None:
        return None
    if mutant.function:
        return _code_swap(mutant, mutant.function, module)
    if not program.is_bundled:  # A user's constant may be altered from elsewhere, and a new one would lack that.
        return None
    statement = mutant.statements[0]
    names = defined_names(statement) if isinstance(statement, ast.Assign | ast.AnnAssign) else []
    if len(names) != 1 or not hasattr(module, names[0]) or _is_shared(module, names[0], program):
        return None

    def make() -> object:
        namespace = dict(vars(module))
        exec(_compiled(mutant, str(module.__file__), __future__.annotations.compiler_flag), namespace)
        return namespace[names[0]]

    return Swap(module, names[0], make)


def _is_shared(module: ModuleType, name: str, program: Program) -> bool:
    """Whether another module of the program holds its own reference to the constant."""
    others = filter(None, (sys.modules.get(source.module) for source in program.sources.values()))
    constant = getattr(module, name)
    is_plain = isinstance(constant, int | str | None)  # Equal ones may be one object, so only the name can tell.
    return any(
        value is constant and (key == name or not is_plain)
        for other in others
        if other is not module
        for key, value in vars(other).items()
    )


def _compiled(mutant: Mutant, filename: str, flags: int) -> CodeType:
    text = mutant.source.edited_statement(mutant.statements[0], mutant.difference)
    code: CodeType = compile(text, filename, "exec", flags, dont_inherit=True)
    return code


def _code_swap(mutant: Mutant, definition: Function, module: ModuleType) -> Swap | None:
    value: object = module
    for holder in mutant.statements[: mutant.statements.index(definition) + 1]:
        value = inspect.getattr_static(value, defined_names(holder)[0], None)
    place = module.__file__, first_line(definition)
    functions = (inner for inner in _unwrapped(value) if isinstance(inner, FunctionType))
    function = next((f for f in functions if (f.__code__.co_filename, f.__code__.co_firstlineno) == place), None)
    if function is None:
        return None
    # A mutant that drops a method's only call of `super()` has other free variables, and would not fit.
    wanted = _identity(function.__code__)
    whole = _compiled(mutant, str(module.__file__), function.__code__.co_flags & __future__.annotations.compiler_flag)
    code = next((code for code in _nested_code(whole) if _identity(code) == wanted), None)
    return code and Swap(function, "__code__", lambda: code)


def _identity(code: CodeType) -> tuple[object, ...]:
    return code.co_qualname, code.co_firstlineno, code.co_freevars


def _unwrapped(value: object) -> Iterator[object]:
    """A decorated function, and each layer below it."""
    for _ in range(_MOST_LAYERS):  # A mock has every attribute.
        yield value
        value = next(filter(callable, (getattr(value, name, None) for name in _WRAPPED)), None)


def _nested_code(code: CodeType) -> Iterator[CodeType]:
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield constant
            yield from _nested_code(constant)
