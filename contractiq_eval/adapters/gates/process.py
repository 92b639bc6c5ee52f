"""A gate command as a long-lived process: a case per line in, a verdict per line out."""

import json
import threading
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from queue import LifoQueue
from typing import Self

from contractiq_eval.adapters.gates.child import Child
from contractiq_eval.adapters.gates.protocol import GateError
from contractiq_eval.core.model import Json
from contractiq_eval.files.writing import json_line

_START_UP_FACTOR = 3
_SECONDS_AFTER_NOISE = 0.5


def _as_object(line: bytes) -> Json | None:
    try:
        value = json.loads(line)
    except (ValueError, RecursionError):
        return None
    return value if isinstance(value, dict) else None


class GateCommand:
    """A command, with one process for each case that is being asked at the same time."""

    def __init__(self, command: Sequence[str], folder: Path, timeout: float, at_once: int) -> None:
        self._processes = [_GateProcess(command, folder, timeout) for _ in range(at_once)]
        self._idle: LifoQueue[_GateProcess] = LifoQueue()
        for process in reversed(self._processes):
            self._idle.put(process)

    def __enter__(self) -> Self:
        self._processes[0].start()
        return self

    def __exit__(self, *_: object) -> None:
        for process in self._processes:
            process.close()

    def ask(self, case: Json) -> Json:
        process = self._idle.get()
        try:
            return process.ask(case)
        finally:
            self._idle.put(process)


class _GateProcess:
    """One process, which has longer for its first case. It is restarted whenever its replies may be out of step."""

    def __init__(self, command: Sequence[str], folder: Path, timeout: float) -> None:
        self._command, self._folder, self._timeout = command, folder, timeout
        self._child: Child | None = None
        self._is_starting = False
        self._asking = threading.Lock()

    def close(self) -> None:
        """A thread that still waits for a verdict is let go first."""
        if self._asking.locked() and (child := self._child):
            child.kill()
        with self._asking:
            self._stop(grace=0.5)

    def ask(self, case: Json) -> Json:
        with self._asking:
            return self._ask(case)

    def _ask(self, case: Json) -> Json:
        child = self._child or self.start()
        timeout = self._timeout * (_START_UP_FACTOR if self._is_starting else 1)
        self._is_starting = False
        child.send(json_line(case).encode())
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
        with suppress(TimeoutError):
            if (left := deadline - time.monotonic()) > 0:
                return child.receive(left)
        complaints = self._stop()
        if noise:
            raise self._noise_error(noise)
        raise GateError(f"The gate gave no verdict within {self._timeout:g} s. Does it flush its output?", complaints)

    @staticmethod
    def _answers(line: bytes, case: Json) -> bool:
        reply = _as_object(line) or {}
        return str(reply.get("id", reply.get("Id"))) == str(case["id"])

    @staticmethod
    def _noise_error(noise: bytes) -> GateError:
        return GateError(
            "The gate printed a line that is not a verdict with this case's 'id'. Send logs to standard error.",
            noise.decode(errors="replace").strip(),
        )

    def start(self) -> Child:
        self._child, self._is_starting = Child(self._command, self._folder), True
        return self._child

    def _stop(self, grace: float = 0) -> str:
        child, self._child = self._child, None
        return child.stop(grace) if child else ""
