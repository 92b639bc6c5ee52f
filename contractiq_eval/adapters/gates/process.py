"""A gate as one long-lived process: a case per line in, a verdict per line out."""

import json
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Self

from contractiq_eval.adapters.gates.child import Child
from contractiq_eval.adapters.gates.protocol import GateError
from contractiq_eval.core.errors import InputError
from contractiq_eval.core.model import Json
from contractiq_eval.files.writing import json_line

_IMPORT_SECONDS = 120.0
_START_UP_FACTOR = 3
_SECONDS_AFTER_NOISE = 0.5


def _as_object(line: bytes) -> Json | None:
    try:
        value = json.loads(line)
    except (ValueError, RecursionError):
        return None
    return value if isinstance(value, dict) else None


class GateProcess:
    """Restarted whenever its replies may be out of step with the cases.

    A process that `greets` sends a first line when it has loaded. Any other is given longer for its first case.
    """

    def __init__(self, command: Sequence[str], folder: Path, timeout: float, *, greets: bool) -> None:
        self._command, self._folder, self._timeout, self._greets = command, folder, timeout, greets
        self._child: Child | None = None
        self._is_starting = False

    def __enter__(self) -> Self:
        self._start()
        return self

    def __exit__(self, *_: object) -> None:
        self._stop(grace=0.5)

    def ask(self, case: Json) -> Json:
        child = self._child or self._start()
        timeout = self._timeout * (_START_UP_FACTOR if self._is_starting else 1)
        self._is_starting = False
        child.send(json_line(case))
        deadline, noise = time.monotonic() + timeout, b""
        while (line := self._next_line(child, deadline, noise)) and not self._answers(line, case):
            if line.strip() and not noise:
                # The verdict may still follow. Reading on to it spares a restart, which would print a banner again.
                noise, deadline = line, min(deadline, time.monotonic() + _SECONDS_AFTER_NOISE)
        if not line:
            raise GateError("The gate's process ended without a verdict.", self._stop())
        if noise:
            raise self._noise_error(noise)
        return _as_object(line) or {}

    def _next_line(self, child: Child, deadline: float, noise: bytes) -> bytes:
        try:
            return child.receive(deadline - time.monotonic())
        except TimeoutError:
            complaints = self._stop()
        if noise:
            raise self._noise_error(noise)
        raise GateError(f"The gate gave no verdict within {self._timeout:g} s. Does it flush its output?", complaints)

    @staticmethod
    def _answers(line: bytes, case: Json) -> bool:
        reply = _as_object(line) or {}
        return bool(reply.get("id", reply.get("Id")) == case["id"])

    @staticmethod
    def _noise_error(noise: bytes) -> GateError:
        return GateError(
            "The gate printed a line that is not a verdict with this case's 'id'. Send logs to standard error.",
            noise.decode(errors="replace").strip(),
        )

    def _start(self) -> Child:
        try:
            child = self._child = Child(self._command, self._folder)
        except OSError as error:
            raise InputError(f"{self._command[0]}: cannot be started ({error.strerror}). Check the command.") from None
        self._is_starting = not self._greets
        if self._greets:
            self._await_greeting(child)
        return child

    def _await_greeting(self, child: Child) -> None:
        try:
            greeting = _as_object(child.receive(_IMPORT_SECONDS)) or {}
        except TimeoutError:
            greeting = {"error": f"{self._command[-1]}: importing it took over {_IMPORT_SECONDS:g} s. Mend that first."}
        if not greeting.get("ready"):
            complaints = self._stop()
            raise InputError(greeting.get("error", f"{self._command[-1]}: exited while being imported. {complaints}"))

    def _stop(self, grace: float = 0) -> str:
        child, self._child = self._child, None
        return child.stop(grace) if child else ""
