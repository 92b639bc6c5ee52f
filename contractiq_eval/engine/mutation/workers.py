"""Runs untrustworthy work in forked processes, which inherit all that has been prepared and can be lost at no cost."""

import faulthandler
import gc
import multiprocessing
import os
import signal
import sys
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from multiprocessing.connection import Connection, wait
from pathlib import Path
from typing import Any, Generic, TypeVar

ItemT = TypeVar("ItemT")
ResultT = TypeVar("ResultT")

CAN_FORK = hasattr(os, "fork")
_SPARE_MEMORY_BYTES = 2**31
_REARM_SECONDS = 0.02


@dataclass(frozen=True)
class Death:
    """Stands for the result of the item that a worker was on when it ended."""

    reason: str
    timed_out: bool = False


class Watchdog:
    """Has the kernel end this process, which stops a runaway regular expression as surely as a Python loop.

    Processor time is the real limit, so that a busy machine times nothing out. Clock time catches code that waits.
    """

    def __init__(self, processor_seconds: float, clock_seconds: float) -> None:
        self._limits = {signal.ITIMER_PROF: processor_seconds, signal.ITIMER_REAL: clock_seconds}
        self._due = 0.0

    def restart(self) -> None:
        if (now := time.monotonic()) >= self._due:
            self._due = now + _REARM_SECONDS
            for timer, seconds in self._limits.items():
                signal.setitimer(timer, seconds + _REARM_SECONDS)

    def __enter__(self) -> "Watchdog":
        self._due = 0.0
        self.restart()
        return self

    def __exit__(self, *_: object) -> None:
        for timer in self._limits:
            signal.setitimer(timer, 0)


def _limit_memory() -> None:
    import resource

    with suppress(OSError, ValueError):  # Only Linux has this file, and only Linux enforces the limit.
        size = int(Path("/proc/self/statm").read_text().split()[0]) * resource.getpagesize()
        resource.setrlimit(resource.RLIMIT_AS, (size + _SPARE_MEMORY_BYTES, resource.getrlimit(resource.RLIMIT_AS)[1]))


def _isolate() -> None:
    os.setsid()  # Ctrl-C is for the parent, which then ends the whole group.
    gc.freeze()  # A collection would touch every inherited object, and so copy every page.
    faulthandler.disable()
    for number in (signal.SIGPROF, signal.SIGALRM):
        signal.signal(number, signal.SIG_DFL)
    nowhere = os.open(os.devnull, os.O_RDWR)
    for stream in range(3):
        os.dup2(nowhere, stream)
    sys.stdout = sys.stderr = os.fdopen(nowhere, "w", errors="replace")
    sys.dont_write_bytecode = True
    _limit_memory()


def _serve(work: Callable[[Sequence[ItemT]], Iterable[object]], items: Sequence[ItemT], results: Connection) -> None:
    _isolate()
    try:
        for result in work(items):
            results.send(result)
    except BaseException as error:
        results.send(Death(f"{type(error).__name__}: {error}"))
    finally:
        os._exit(0)  # Without waiting for any thread that the work started.


class _Worker(Generic[ItemT]):
    def __init__(self, work: Callable[[Sequence[ItemT]], Iterable[object]], items: Sequence[ItemT]) -> None:
        context = multiprocessing.get_context("fork")
        self.results, sender = context.Pipe(duplex=False)
        self.items = deque(items)
        self.is_running = True
        self._process = context.Process(target=_serve, args=(work, items, sender))
        self._process.start()
        sender.close()

    def receive(self) -> tuple[ItemT, Any]:
        item = self.items.popleft()
        try:
            result = self.results.recv()
        except (EOFError, OSError):
            status = self.stop()
            return item, Death(f"exit status {status}", timed_out=-status in (signal.SIGPROF, signal.SIGALRM))
        if not self.items or isinstance(result, Death):
            self.stop()
        return item, result

    def stop(self) -> int:
        """End it and all that it started. Gives its exit status."""
        assert self._process.pid, "it was started"
        self.is_running = False
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(self._process.pid, signal.SIGKILL)
        self._process.kill()
        self._process.join()
        status = self._process.exitcode or 0
        self._process.close()
        self.results.close()
        return status


@dataclass(frozen=True)
class Workers:
    count: int

    def run(
        self, work: Callable[[Sequence[ItemT]], Iterable[ResultT]], batches: Iterable[Sequence[ItemT]]
    ) -> Iterator[tuple[ItemT, ResultT | Death]]:
        """Each batch gets a new process, in which `work` gives one result for each item in turn. After a
        Death, which `work` may also give to have its process replaced, the rest of the batch goes to another.
        """
        waiting = deque(batch for batch in batches if batch)
        busy: list[_Worker[ItemT]] = []
        try:
            while waiting or busy:
                while waiting and len(busy) < self.count:
                    busy.append(_Worker(work, waiting.popleft()))
                ready = wait([worker.results for worker in busy])
                for worker in [worker for worker in busy if worker.results in ready]:
                    answered = worker.receive()
                    if not worker.is_running:
                        busy.remove(worker)
                        waiting.extendleft([list(worker.items)] if worker.items else [])
                    yield answered
        finally:
            for worker in busy:
                if worker.is_running:
                    worker.stop()

    def each(self, work: Callable[[ItemT], ResultT], items: Iterable[ItemT]) -> Iterator[tuple[ItemT, ResultT | Death]]:
        """A new process for each item."""
        return self.run(lambda batch: map(work, batch), [[item] for item in items])

    def call(self, function: Callable[[], ResultT]) -> ResultT | Death:
        [(_, result)] = self.each(lambda _: function(), [None])
        return result
