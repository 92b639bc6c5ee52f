"""A child process that is spoken to in lines, can block neither a write nor a read, and ends with its parent."""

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
from typing import IO

from contractiq_eval.adapters.gates.pipes import Pipes, PolledPipes, ThreadedPipes
from contractiq_eval.core.errors import InputError

_MAX_LINE_BYTES = 1_000_000
_WAKE_SECONDS = 0.1
_IS_WINDOWS = sys.platform == "win32"
_PIPES = ThreadedPipes if _IS_WINDOWS else PolledPipes
_WATCH = """trap '' HUP INT TERM; read -r child && { read -r _; kill -s KILL -- "-$child"; }; kill -s KILL 0"""


class _Watcher:
    """A shell that kills its own process group when its input closes, which happens however this process ends.

    It starts first and the child joins its `group`, so there is no moment at which the child is unwatched.
    """

    def __init__(self) -> None:
        quiet = subprocess.DEVNULL
        self._shell = subprocess.Popen(
            _WATCH, shell=True, bufsize=0, stdin=subprocess.PIPE, stdout=quiet, stderr=quiet, process_group=0
        )
        self.group = self._shell.pid

    def watch(self, child: int) -> None:
        """Some commands, such as `timeout`, leave for a group of their own."""
        assert self._shell.stdin is not None
        with suppress(BrokenPipeError):
            self._shell.stdin.write(b"%d\n" % child)

    def dismiss(self) -> None:
        with self._shell:
            self._shell.kill()


class Child:
    """Its standard error is drained by a thread, which keeps the last few lines."""

    def __init__(self, command: Sequence[str], folder: Path) -> None:
        pipe = subprocess.PIPE
        self._watcher = None if _IS_WINDOWS else _Watcher()
        group = self._watcher.group if self._watcher else None
        try:
            process = self._process = subprocess.Popen(
                command, cwd=folder, stdin=pipe, stdout=pipe, stderr=pipe, process_group=group
            )
        except OSError as error:
            if self._watcher:
                self._watcher.dismiss()
            raise InputError(f"{command[0]}: cannot be started ({error.strerror}). Check the command.") from None
        if self._watcher:
            self._watcher.watch(process.pid)
        assert process.stdin is not None
        assert process.stdout is not None
        self._pipes: Pipes = _PIPES(process.stdin, process.stdout)
        self._unread = bytearray()
        self._errors: deque[bytes] = deque(maxlen=5)
        self._draining = threading.Thread(target=self._collect_errors, args=[process.stderr], daemon=True)
        self._draining.start()

    def send(self, line: bytes) -> None:
        self._pipes.write(line)

    def receive(self, timeout: float) -> bytes:
        """The next line, or no bytes once the output has closed. Raises TimeoutError."""
        deadline = time.monotonic() + timeout
        while not (end := self._unread.find(b"\n") + 1) and len(self._unread) < _MAX_LINE_BYTES:
            if (left := deadline - time.monotonic()) <= 0:
                raise TimeoutError
            # In short waits, since Python can miss a signal that arrives just as a wait begins.
            if (chunk := self._pipes.read(min(left, _WAKE_SECONDS))) == b"":
                break
            self._unread += chunk or b""
        line = bytes(self._unread[: end or None])
        del self._unread[: len(line)]
        return line

    def kill(self) -> None:
        """End it and all that it started. Any thread may call this."""
        if self._watcher is None:
            self._process.kill()
            return
        for group in (self._process.pid, self._watcher.group):
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(group, signal.SIGKILL)

    def stop(self, grace: float = 0) -> str:
        """Kill it, after `grace` seconds to exit by itself. Returns its last complaints."""
        self._pipes.close_input()
        try:
            with suppress(subprocess.TimeoutExpired):
                self._process.wait(grace)
        finally:
            self.kill()
            if self._watcher:
                self._watcher.dismiss()
        self._process.wait()
        self._pipes.close_output()
        self._draining.join(timeout=0.5)
        return b"".join(self._errors).decode(errors="replace").strip()

    def _collect_errors(self, pipe: IO[bytes]) -> None:
        with pipe:
            self._errors.extend(iter(partial(pipe.readline, 1000), b""))
