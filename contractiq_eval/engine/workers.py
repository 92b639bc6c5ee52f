"""The worker pool: it spreads jobs over processes, and streams back whatever they yield."""

import multiprocessing
import os
import signal
import sys
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, closing, suppress
from dataclasses import dataclass
from multiprocessing.connection import Connection, wait
from typing import Any, Generic, TypeVar

from contractiq_eval.core.errors import InputError

JobT = TypeVar("JobT")
MessageT = TypeVar("MessageT")
Worker = Callable[[], AbstractContextManager[Callable[[JobT], Iterable[MessageT]]]]
"""Sets up once in each process, and gives the function that does a job."""

CAN_FORK = hasattr(os, "fork")
# Forking spares each worker the imports, but only Linux does it safely.
_START_METHOD = "fork" if sys.platform == "linux" else "spawn"
_SECONDS_TO_CLEAN_UP = 5
_WAKE_SECONDS = 0.1


@dataclass(frozen=True)
class JobEnded:
    """The last message of every job. `exit_status` is set where the process ended before the job did."""

    process_id: int
    exit_status: int | None = None


def _end_with_parent() -> None:
    """Start a process group, which the kernel ends when the parent's end of a pipe closes, however the parent died."""
    parent = multiprocessing.parent_process()
    if sys.platform == "win32" or parent is None:
        return  # There a worker ends when it next speaks to its parent.
    import fcntl

    os.setsid()
    if sys.platform == "linux":
        fcntl.fcntl(parent.sentinel, fcntl.F_SETSIG, signal.SIGKILL)
    else:
        signal.signal(signal.SIGIO, lambda *_: os.killpg(0, signal.SIGKILL))
    fcntl.fcntl(parent.sentinel, fcntl.F_SETOWN, -os.getpid())
    fcntl.fcntl(parent.sentinel, fcntl.F_SETFL, os.O_ASYNC)
    if not parent.is_alive():
        os._exit(1)


def _unwind(*_: object) -> None:
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    raise KeyboardInterrupt


def _serve(worker: Worker[Any, Any], job: object, parent: Connection) -> None:
    # The parent decides what Ctrl-C means. Its SIGTERM unwinds the stack, which ends any gate process too.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, _unwind)
    _end_with_parent()
    multiprocessing.current_process().daemon = False  # A gate may start processes of its own.
    with suppress(KeyboardInterrupt, EOFError, BrokenPipeError):
        try:
            with worker() as do:
                while job is not None:
                    for message in do(job):
                        parent.send(message)
                    parent.send(JobEnded(os.getpid()))
                    job = parent.recv()
        except InputError as error:
            parent.send(error)


class _WorkerProcess(Generic[JobT]):
    """One running worker, and the job that it is on."""

    def __init__(self, start_method: str, worker: Worker[JobT, Any], job: JobT) -> None:
        context: Any = multiprocessing.get_context(start_method)
        self.job: JobT | None = job
        self.connection, theirs = context.Pipe()
        self.process = context.Process(target=_serve, args=(worker, job, theirs), daemon=True)
        self.process.start()
        theirs.close()

    def receive(self) -> Any:
        """The next message. Raises EOFError once the process has ended, even if a child of it holds the pipe open."""
        if not self.connection.poll():
            raise EOFError
        return self.connection.recv()

    def end(self, grace: float = 0) -> JobEnded:
        """End it and all that it started, after `grace` seconds to exit by itself."""
        self.process.join(grace)
        if sys.platform != "win32":
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self.process.pid, signal.SIGKILL)
        self.process.kill()
        self.process.join()
        ended = JobEnded(self.process.pid, self.process.exitcode)
        self.process.close()
        self.connection.close()
        return ended


class WorkerPool(Generic[JobT, MessageT]):
    """Up to `size` processes, which take jobs from the left of `waiting`. No job or message is None.

    With `fork_each_job`, every job gets a newly forked process. It inherits the job, which need not be picklable.
    """

    def __init__(
        self, worker: Worker[JobT, MessageT], jobs: Iterable[JobT], size: int, *, fork_each_job: bool = False
    ) -> None:
        self.waiting = deque(jobs)
        self._worker, self._size, self._fork_each_job = worker, size, fork_each_job
        self._running: list[_WorkerProcess[JobT]] = []

    def start(self) -> None:
        """Sets processes to the waiting jobs. `messages` does so too, so this is only for a head start."""
        start_method = "fork" if self._fork_each_job else _START_METHOD
        while self.waiting and len(self._running) < self._size:
            self._running.append(_WorkerProcess(start_method, self._worker, self.waiting.popleft()))

    def messages(self) -> Iterator[tuple[JobT, MessageT | JobEnded]]:
        """Each message with its job, until no job is left. An InputError in a worker is raised here."""
        while self.waiting or self._running:
            self.start()
            # In short waits, so that a signal is never left waiting.
            ready = wait([running.connection for running in self._running], _WAKE_SECONDS)
            for running in list(self._running):
                if running.connection in ready or not running.process.is_alive():
                    job, message = running.job, self._receive(running)
                    if job is not None:
                        yield job, message

    def interrupt(self) -> None:
        """Interrupt the workers. What they send as they unwind can still be received."""
        self.waiting.clear()
        for running in self._running:
            running.process.terminate()

    def close(self) -> None:
        self.interrupt()
        while self._running:
            self._running.pop().end(0 if self._fork_each_job else _SECONDS_TO_CLEAN_UP)

    def _receive(self, running: _WorkerProcess[JobT]) -> MessageT | JobEnded:
        try:
            message: MessageT | JobEnded = running.receive()
        except (EOFError, OSError):
            self._running.remove(running)
            return running.end(_WAKE_SECONDS)
        if isinstance(message, InputError):
            raise message
        if isinstance(message, JobEnded) and self._fork_each_job:
            self._running.remove(running)
            running.end()
        elif isinstance(message, JobEnded):
            running.job = self.waiting.popleft() if self.waiting else None
            with suppress(OSError):  # The next turn finds that it has died.
                running.connection.send(running.job)
        return message


def run_jobs(worker: Worker[JobT, MessageT], jobs: Sequence[JobT], processes: int) -> Generator[MessageT, None, None]:
    """Jobs start in order. A job whose process dies yields nothing more, so the caller must notice what is missing."""
    if min(processes, len(jobs)) <= 1:
        with worker() as do:
            for job in jobs:
                yield from do(job)
        return
    with closing(WorkerPool(worker, jobs, processes)) as pool:
        try:
            yield from (message for _, message in pool.messages() if not isinstance(message, JobEnded))
        except KeyboardInterrupt:
            pool.interrupt()
            yield from (message for _, message in pool.messages() if not isinstance(message, JobEnded))
            raise
