"""Calls a Python gate in this process. Imports nothing heavy: the gate host runs it."""

import copy
import inspect
import os
import sys
import time
from collections.abc import Awaitable, Callable, Collection, Sequence
from contextlib import suppress
from functools import cache, reduce
from pathlib import Path
from types import SimpleNamespace
from typing import TYPE_CHECKING, Any, NamedTuple, Self

from contractiq_eval.adapters.gates.convention import convention_of
from contractiq_eval.adapters.gates.results import as_json, is_named, raised
from contractiq_eval.adapters.graders.grader import BLANK, Grader
from contractiq_eval.adapters.graders.libraries import as_grader, may_give_a_grader
from contractiq_eval.adapters.importing import load_module, member, split_reference
from contractiq_eval.adapters.introspection import members_read
from contractiq_eval.core.errors import InputError

if TYPE_CHECKING:
    import asyncio

    from contractiq_eval.core.model import Json


@cache
def _event_loop(process_id: int) -> "asyncio.AbstractEventLoop":
    """One for all calls, since a gate's clients stay bound to the first. A forked process needs its own."""
    import asyncio

    return asyncio.new_event_loop()


def _instance(kind: type, reference: str) -> object:
    try:
        return kind()
    except Exception as error:
        raise InputError(
            f"{reference}: {kind.__name__}() raised {type(error).__name__}: {error}. "
            "Make an instance in that file, and name it in place of the class."
        ) from None


def _callable(owner: object, name: str, reference: str) -> object:
    """A grader, or else a callable. A method that needs an instance gets one, as does a class with `__call__`."""
    found = getattr(owner, name)
    try:
        takes_nothing = inspect.isfunction(found) and not inspect.signature(found).parameters
        if grader := as_grader(found) or (takes_nothing and may_give_a_grader(found) and as_grader(found())):
            return grader
    except InputError as error:
        raise InputError(f"{reference}: {error}") from None
    except Exception as error:
        problem = f"making the grader raised {type(error).__name__}: {error}"
        raise InputError(f"{reference}: {problem}. Make it in that file, and name the result.") from None
    is_method = inspect.isclass(owner) and not isinstance(inspect.getattr_static(owner, name, None), staticmethod)
    if is_method and inspect.isfunction(found):
        return getattr(_instance(owner, reference), name)  # type: ignore[arg-type]
    if inspect.isclass(found) and any("__call__" in vars(base) for base in found.__mro__):
        return _instance(found, reference)
    return found


def _parameters(gate: Callable[..., object]) -> list[tuple[str, str, bool]]:
    """The name and kind of each, and whether it is required."""
    for follows in (False, True):  # A decorator's own parameters count, unless it only passes arguments on.
        with suppress(TypeError, ValueError):
            parameters = inspect.signature(gate, follow_wrapped=follows).parameters.values()
            if follows or any(not each.kind.name.startswith("VAR_") for each in parameters):
                return [(each.name, each.kind.name, each.default is each.empty) for each in parameters]
    return [("case", "POSITIONAL_ONLY", True)]


def _description(gate: Any) -> "Json":
    if isinstance(gate, Grader):
        return {"needs": gate.needs}
    keys = members_read(gate, 0) if (is_maker := may_give_a_grader(gate)) else None
    return {
        "parameters": _parameters(gate),
        "isDecorated": hasattr(gate, "__wrapped__"),
        "convention": convention_of(gate),
        "mayGiveAGrader": is_maker,
        "keysRead": None if keys is None else sorted(keys),
    }


class _Step(NamedTuple):
    """A result that may still have to be awaited, and the key that it has in the reply."""

    key: str
    result: object


def _step_after(result: object, request: "Json") -> _Step:
    """A function that gives a grader is asked twice: for what the grader needs, and then with those fields."""
    is_plain = result is None or isinstance(result, bool)
    if is_plain or not (grader := result if isinstance(result, Grader) else as_grader(result)):
        return _Step("returned", result)
    if "fields" not in request:
        return _Step("needs", list(grader.needs))
    return _Step("graded", grader.grade(copy.deepcopy(BLANK) | request["fields"]))


class PythonGate:
    """A user's callable or grader, which takes requests and gives replies as JSON values.

    A request has `args` and `kwargs`, and for a grader `fields`. A reply has `returned`, `graded`, `needs`,
    `rejected` or `raised`.

    `find` gives the owner of the callable and its name there. It runs at every call, so that a mutant which is
    swapped into the module is the one that is called. `rejections` names the exceptions that reject a case.
    """

    def __init__(self, reference: str, find: Callable[[], tuple[object, str]], rejections: Collection[str]) -> None:
        self._reference, self._find, self._rejections = reference, find, rejections
        self._found: tuple[object, object] | None = None
        gate = self._current()
        if not callable(gate) and not isinstance(gate, Grader):
            raise InputError(f"{reference} is not a function. Name one that takes a case, or a grader.")
        self.description = _description(gate)

    @classmethod
    def load(cls, reference: str, root: Path, rejections: Collection[str]) -> Self:
        location, name = split_reference(reference)
        module, steps = load_module(location, root), name.split(".")
        reduce(lambda owner, step: member(owner, step, location), steps, module)  # type: ignore[arg-type,return-value]
        home, path = module.__name__, steps[:-1]
        return cls(reference, lambda: (reduce(getattr, path, sys.modules.get(home, module)), steps[-1]), rejections)

    @classmethod
    def of(cls, gate: object, reference: str, rejections: Collection[str]) -> Self:
        holder = SimpleNamespace(gate=gate)
        return cls(reference, lambda: (holder, "gate"), rejections)

    def call(self, request: "Json") -> "Json":
        try:
            step = self._start(request)
            if inspect.isawaitable(step.result):
                return _event_loop(os.getpid()).run_until_complete(self._finish(step, request))
            return {step.key: as_json(step.result)}
        except BaseException as error:
            return self._failure(error)

    def call_all(self, requests: Sequence["Json"], at_once: int, reply: Callable[[int, "Json"], None]) -> None:
        """Starts them in order, and replies to each as it ends. A reply to one of several says how long it took."""
        if min(at_once, len(requests)) > 1:
            _event_loop(os.getpid()).run_until_complete(self._call_together(requests, at_once, reply))
        else:
            for index, request in enumerate(requests):
                reply(index, self.call(request))

    async def _call_together(
        self, requests: Sequence["Json"], at_once: int, reply: Callable[[int, "Json"], None]
    ) -> None:
        import asyncio
        from concurrent.futures import ThreadPoolExecutor

        waiting, loop = iter(enumerate(requests)), asyncio.get_running_loop()

        async def work() -> None:
            for index, request in waiting:
                started = time.monotonic()
                outcome = await self._finish(loop.run_in_executor(threads, self._start, request), request)
                reply(index, outcome | {"seconds": time.monotonic() - started})

        with ThreadPoolExecutor(at_once) as threads:
            await asyncio.gather(*(work() for _ in range(at_once)))

    def _start(self, request: "Json") -> _Step:
        gate = self._current()
        return _step_after(gate if isinstance(gate, Grader) else gate(*request["args"], **request["kwargs"]), request)

    async def _finish(self, started: _Step | Awaitable[_Step], request: "Json") -> "Json":
        try:
            step = started if isinstance(started, _Step) else await started
            while inspect.isawaitable(step.result):
                result = await step.result
                step = _step_after(result, request) if step.key == "returned" else _Step(step.key, result)
            return {step.key: as_json(step.result)}
        except BaseException as error:
            return self._failure(error)

    def _failure(self, error: BaseException) -> "Json":
        """Ctrl-C, and whatever else is meant to stop the caller, is not the gate's failure."""
        if not isinstance(error, Exception | SystemExit) and not is_named(error, [*self._rejections, "CancelledError"]):
            raise error
        return raised(error, self._rejections)

    def _current(self) -> Any:
        owner, name = self._find()
        found = (owner, getattr(owner, name))
        if self._found is None or found[0] is not self._found[0] or found[1] is not self._found[1]:
            self._gate, self._found = _callable(owner, name, self._reference), found
        return self._gate
