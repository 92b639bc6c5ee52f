"""A child process that is spoken to in lines, and can block neither a write nor a read."""

import os
import signal
import subprocess
import sys
import threading
import time
from collections import deque
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from queue import Empty, Full, Queue, SimpleQueue
from typing import IO

from contractiq_eval.core.errors import InputError

_MAX_LINE_BYTES = 1_000_000
_UNREAD_LINES = 64
_WAKE_SECONDS = 0.1


class Child:
    """One thread tends each pipe, which works on every platform."""

    def __init__(self, command: Sequence[str], folder: Path) -> None:
        pipe = subprocess.PIPE
        try:
            self._process = subprocess.Popen(
                command, cwd=folder, stdin=pipe, stdout=pipe, stderr=pipe, start_new_session=True
            )
        except OSError as error:
            raise InputError(f"{command[0]}: cannot be started ({error.strerror}). Check the command.") from None
        self._input: SimpleQueue[bytes] = SimpleQueue()
        self._output: Queue[bytes] = Queue(_UNREAD_LINES)
        self._errors: deque[bytes] = deque(maxlen=5)
        self._stopped = False
        self._threads = [
            threading.Thread(target=self._feed, args=[self._process.stdin], daemon=True),
            threading.Thread(target=self._collect_output, args=[self._process.stdout], daemon=True),
            threading.Thread(target=self._collect_errors, args=[self._process.stderr], daemon=True),
        ]
        for thread in self._threads:
            thread.start()

    def send(self, line: str) -> None:
        self._input.put(line.encode())

    def receive(self, timeout: float) -> bytes:
        """The next line, or no bytes once the output has closed. Raises TimeoutError."""
        deadline = time.monotonic() + timeout
        while (left := deadline - time.monotonic()) > 0:
            # In short waits, since Python can miss a signal that arrives just as a wait begins.
            with suppress(Empty):
                return self._output.get(timeout=min(left, _WAKE_SECONDS))
        raise TimeoutError

    def stop(self, grace: float = 0) -> str:
        """End it and all that it started, after `grace` seconds to exit by itself. Returns its last complaints."""
        self._stopped = True
        self._input.put(b"")
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(grace)
        with suppress(ProcessLookupError, PermissionError):
            if sys.platform == "win32":
                self._process.kill()
            else:
                os.killpg(self._process.pid, signal.SIGKILL)
        self._process.wait()
        for thread in self._threads:
            thread.join(timeout=0.5)
        return b"".join(self._errors).decode(errors="replace").strip()

    def _feed(self, pipe: IO[bytes]) -> None:
        with suppress(OSError), pipe:
            for line in iter(self._input.get, b""):
                pipe.write(line)
                pipe.flush()

    def _collect_output(self, pipe: IO[bytes]) -> None:
        with pipe:
            for line in iter(partial(pipe.readline, _MAX_LINE_BYTES), b""):
                self._offer(line)
        self._offer(b"")

    def _offer(self, line: bytes) -> None:
        """The queue is bounded, so that a gate that prints without end cannot fill memory."""
        while not self._stopped:
            with suppress(Full):
                self._output.put(line, timeout=_WAKE_SECONDS)
                return

    def _collect_errors(self, pipe: IO[bytes]) -> None:
        with pipe:
            self._errors.extend(iter(partial(pipe.readline, 1000), b""))
