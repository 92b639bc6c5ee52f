"""Spreads jobs over processes, and streams back whatever they yield."""

import multiprocessing
import signal
import sys
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, closing, suppress
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from typing import Any, Generic, TypeVar

from contractiq_eval.core.errors import InputError

JobT = TypeVar("JobT")
MessageT = TypeVar("MessageT")
Worker = Callable[[], AbstractContextManager[Callable[[JobT], Iterable[MessageT]]]]
"""Sets up once in each process, and gives the function that does a job."""

_IDLE = None
_SECONDS_TO_CLEAN_UP = 5


def _serve(worker: Worker[Any, Any], parent: Connection, inherited: Iterable[Connection]) -> None:
    for connection in inherited:
        connection.close()  # While it held the parent's ends open, a worker would outlive a killed parent.
    # The parent decides what Ctrl-C means. Its SIGTERM unwinds the stack, which ends any gate process too.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, _unwind)
    with suppress(KeyboardInterrupt, EOFError, BrokenPipeError):
        try:
            with worker() as do:
                while (job := parent.recv()) is not _IDLE:
                    for message in do(job):
                        parent.send(message)
                    parent.send(_IDLE)
        except InputError as error:
            parent.send(error)


def _unwind(*_: object) -> None:
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    raise KeyboardInterrupt


class _Pool(Generic[JobT, MessageT]):
    def __init__(self, worker: Worker[JobT, MessageT], jobs: Sequence[JobT]) -> None:
        self._worker, self._waiting = worker, deque(jobs)
        self._processes: list[BaseProcess] = []
        self._connections: list[Connection] = []

    def messages(self, size: int) -> Iterator[MessageT]:
        while self._waiting or self._connections:
            while self._waiting and len(self._connections) < size:
                self._start()
            ready = wait(self._connections, timeout=0.1)  # So that a signal is never left waiting.
            for connection in [connection for connection in self._connections if connection in ready]:
                yield from self._receive(connection)

    def stop(self) -> None:
        """Interrupt the workers. What they send as they unwind can still be received."""
        self._waiting.clear()
        for process in self._processes:
            process.terminate()

    def close(self) -> None:
        self.stop()
        for process in self._processes:
            process.join(_SECONDS_TO_CLEAN_UP)

    def _start(self) -> None:
        # Forking spares each worker the imports, but only Linux does it safely.
        context: Any = multiprocessing.get_context("fork" if sys.platform == "linux" else "spawn")
        ours, theirs = context.Pipe()
        self._connections.append(ours)
        process = context.Process(target=_serve, args=(self._worker, theirs, self._connections), daemon=True)
        process.start()
        self._processes.append(process)
        theirs.close()
        ours.send(self._waiting.popleft())

    def _receive(self, connection: Connection) -> Iterator[MessageT]:
        try:
            message = connection.recv()
            if message is _IDLE:
                connection.send(self._waiting.popleft() if self._waiting else _IDLE)
                return
        except (EOFError, OSError):
            self._connections.remove(connection)
            return
        if isinstance(message, InputError):
            raise message
        yield message


def run_jobs(worker: Worker[JobT, MessageT], jobs: Sequence[JobT], processes: int) -> Generator[MessageT, None, None]:
    """Jobs start in order. A job whose process dies yields nothing more, so the caller must notice what is missing."""
    if min(processes, len(jobs)) > 1:
        with closing(_Pool(worker, jobs)) as pool:
            try:
                yield from pool.messages(processes)
            except KeyboardInterrupt:
                pool.stop()
                yield from pool.messages(processes)
                raise
    else:
        with worker() as do:
            for job in jobs:
                yield from do(job)
