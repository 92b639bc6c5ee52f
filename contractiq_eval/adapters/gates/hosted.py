"""The channels to a Python gate: in a process of its own, or in this one."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, Self

from contractiq_eval.adapters.gates.binding import View
from contractiq_eval.adapters.gates.child import Child
from contractiq_eval.adapters.gates.function import PythonGate
from contractiq_eval.adapters.gates.protocol import GateError
from contractiq_eval.core.errors import InputError
from contractiq_eval.core.model import Json

_IMPORT_SECONDS = 120.0

Replies = Iterator[tuple[int, Json | GateError]]


class LocalGate:
    """For callers that have their own defence against a hang, or want the debugger to reach the gate."""

    def __init__(self, gate: PythonGate, at_once: int) -> None:
        self._gate, self._at_once, self.description = gate, at_once, gate.description

    def ask_all(self, views: Sequence[View]) -> Replies:
        replies: dict[int, Json] = {}
        self._gate.call_all([json.loads(view.request) for view in views], self._at_once, replies.__setitem__)
        return iter(replies.items())


class HostedGate:
    """A gate in a process that speaks the protocol of `host`. A hang or an exit costs the case that caused it.

    The host takes a whole batch in one line, and works on the first `at_once` cases that it has not answered.
    """

    def __init__(self, name: str, command: Sequence[str], folder: Path, timeout: float, at_once: int) -> None:
        self._name, self._command, self._folder, self._timeout, self._at_once = name, command, folder, timeout, at_once
        self._child: Child | None = None
        self._is_busy = False
        self.description: Json = {}

    def __enter__(self) -> Self:
        self._start()
        return self

    def __exit__(self, *_: object) -> None:
        self._stop(grace=0 if self._is_busy else 0.5)

    def ask_all(self, views: Sequence[View]) -> Replies:
        waiting = dict(enumerate(views))
        while waiting:
            try:
                yield from self._send(waiting)
            except TimeoutError:
                # Each of these began before the last reply came, so each has had its time.
                error = self._too_slow(self._stop())
                yield from ((index, error) for index in self._take_started(waiting))
            except EOFError:
                error = GateError("The gate's process ended without a verdict.", self._stop())
                if len(suspects := self._take_started(waiting)) == 1:
                    yield suspects[0], error
                else:
                    yield from ((index, reply) for index in suspects for _, reply in self.ask_all([views[index]]))

    def _send(self, waiting: dict[int, View]) -> Replies:
        """Removes each case from `waiting` as it is answered."""
        if self._is_busy:  # The last batch was abandoned, and its replies are still coming.
            self._stop()
        child, indexes = self._child or self._start(), list(waiting)
        self._is_busy = True
        child.send(b"[%b]\n" % b",".join([view.request for view in waiting.values()]))
        while waiting:
            place, reply = _parsed(child.receive(self._timeout))
            del waiting[indexes[place]]
            self._is_busy = bool(waiting)
            yield indexes[place], self._too_slow() if reply.get("seconds", 0) > self._timeout else reply

    def _take_started(self, waiting: dict[int, View]) -> list[int]:
        started = list(waiting)[: self._at_once]
        for index in started:
            del waiting[index]
        return started

    def _too_slow(self, complaints: str = "") -> GateError:
        return GateError(f"The gate gave no verdict within {self._timeout:g} s. --gate-timeout sets that.", complaints)

    def _start(self) -> Child:
        child = self._child = Child(self._command, self._folder)
        try:
            (greeting,) = _parsed(child.receive(_IMPORT_SECONDS))
        except TimeoutError:
            greeting = {"error": f"{self._name}: importing it took over {_IMPORT_SECONDS:g} s. Mend that first."}
        except EOFError:
            greeting = {"error": f"{self._name}: exited while being imported. {self._stop()}"}
        except BaseException:
            self._stop()
            raise
        if "error" in greeting:
            self._stop()
            raise InputError(greeting["error"])
        self.description = greeting
        return child

    def _stop(self, grace: float = 0) -> str:
        child, self._child, self._is_busy = self._child, None, False
        return child.stop(grace) if child else ""


def _parsed(line: bytes) -> Any:
    """A line that is cut off, or missing, means that the host has ended."""
    try:
        return json.loads(line.decode())
    except ValueError:
        raise EOFError from None
