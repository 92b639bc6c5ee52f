"""The standard input and output of a child process, with no call that can wait for ever."""

import os
import select
import threading
from contextlib import suppress
from functools import partial
from queue import Empty, Full, Queue, SimpleQueue
from typing import IO, Protocol

_CHUNK_BYTES = 65_536
_UNREAD_CHUNKS = 16
_WAKE_SECONDS = 0.1


class Pipes(Protocol):
    def write(self, data: bytes) -> None:
        """Returns at once. What a child that has ended cannot take is dropped."""

    def read(self, timeout: float) -> bytes | None:
        """Some output, no bytes once it has closed, or None if nothing came."""

    def close_input(self) -> None: ...

    def close_output(self) -> None: ...


class PolledPipes:
    """Does all in the calling thread, which spares a quick gate two thread switches for each case."""

    def __init__(self, to_child: IO[bytes], from_child: IO[bytes]) -> None:
        self._to_child, self._from_child, self._unsent = to_child, from_child, bytearray()
        os.set_blocking(to_child.fileno(), False)
        self._output = select.poll()
        self._output.register(from_child, select.POLLIN)

    def write(self, data: bytes) -> None:
        self._unsent += data
        try:
            del self._unsent[: os.write(self._to_child.fileno(), self._unsent)]
        except BlockingIOError:
            pass
        except OSError:
            self._unsent.clear()

    def read(self, timeout: float) -> bytes | None:
        if self._unsent:
            both = select.poll()
            both.register(self._from_child, select.POLLIN)
            both.register(self._to_child, select.POLLOUT)
            both.poll(timeout * 1000)
            self.write(b"")
            timeout = 0
        return os.read(self._from_child.fileno(), _CHUNK_BYTES) if self._output.poll(timeout * 1000) else None

    def close_input(self) -> None:
        self._to_child.close()

    def close_output(self) -> None:
        self._from_child.close()


class ThreadedPipes:
    """A thread tends each pipe. This is for Windows, which cannot poll one."""

    def __init__(self, to_child: IO[bytes], from_child: IO[bytes]) -> None:
        self._input: SimpleQueue[bytes] = SimpleQueue()
        # Bounded, so that a gate that prints without end cannot fill memory.
        self._output: Queue[bytes] = Queue(_UNREAD_CHUNKS)
        self._is_closed = False
        threading.Thread(target=self._feed, args=[to_child], daemon=True).start()
        threading.Thread(target=self._collect, args=[from_child], daemon=True).start()

    def write(self, data: bytes) -> None:
        self._input.put(data)

    def read(self, timeout: float) -> bytes | None:
        with suppress(Empty):
            return self._output.get(timeout=timeout)
        return None

    def close_input(self) -> None:
        self._input.put(b"")

    def close_output(self) -> None:
        self._is_closed = True

    def _feed(self, pipe: IO[bytes]) -> None:
        with suppress(OSError), pipe:
            for data in iter(self._input.get, b""):
                pipe.write(data)
                pipe.flush()

    def _collect(self, pipe: IO[bytes]) -> None:
        with pipe:
            for chunk in iter(partial(os.read, pipe.fileno(), _CHUNK_BYTES), b""):
                self._offer(chunk)
        while not self._is_closed:  # The end is there for every later read, as it is in a pipe.
            self._offer(b"")

    def _offer(self, chunk: bytes) -> None:
        while not self._is_closed:
            with suppress(Full):
                self._output.put(chunk, timeout=_WAKE_SECONDS)
                return
