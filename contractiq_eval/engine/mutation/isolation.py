"""Runs work that may hang, exit or print in forked workers, which inherit what is prepared and are cheap to lose."""

import faulthandler
import gc
import mmap
import os
import shutil
import signal
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, nullcontext, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TypeVar

from contractiq_eval.core.errors import CallLimitError
from contractiq_eval.engine.garbage import USUAL_THRESHOLDS
from contractiq_eval.engine.workers import JobEnded, WorkerPool

ItemT = TypeVar("ItemT")
ResultT = TypeVar("ResultT")

_SPARE_MEMORY_BYTES = 2**31


@dataclass(frozen=True)
class WorkerFailure:
    """Takes the place of the result of the item that a worker was on when it raised, exited or ran out of time."""

    reason: str
    timed_out: bool = False


def address_space() -> int:
    """The size of this process in bytes. Only Linux tells it, and only Linux enforces a limit on it."""
    with suppress(OSError):
        return int(Path("/proc/self/statm").read_text().split()[0]) * mmap.PAGESIZE
    return 0


def limit_memory(needed: int) -> None:
    """Let this process grow by no more than the `needed` bytes and 2 GiB."""
    import resource

    with suppress(OSError, ValueError):
        if size := address_space():
            hard_limit = resource.getrlimit(resource.RLIMIT_AS)[1]
            resource.setrlimit(resource.RLIMIT_AS, (size + needed + _SPARE_MEMORY_BYTES, hard_limit))


def _isolate() -> None:
    gc.freeze()  # A collection would touch every inherited object, and so copy every page.
    gc.set_threshold(*USUAL_THRESHOLDS)  # A gate may count on a collection to close its files.
    faulthandler.disable()
    for number in (signal.SIGPROF, signal.SIGALRM, signal.SIGTERM):
        signal.signal(number, signal.SIG_DFL)
    nowhere = os.open(os.devnull, os.O_RDWR)
    for stream in range(3):
        os.dup2(nowhere, stream)
    sys.stdout = sys.stderr = os.fdopen(nowhere, "w", errors="replace")
    sys.dont_write_bytecode = True


def _do(
    work: Callable[[Sequence[ItemT]], Iterable[ResultT]], batch: deque[ItemT]
) -> Iterator[tuple[ResultT | WorkerFailure] | CallLimitError]:
    """A result travels in a tuple, since it may be None or an InputError, to which the pool gives a meaning."""
    _isolate()
    try:
        for result in work(list(batch)):
            yield (result,)
            if isinstance(result, WorkerFailure):
                return
    except CallLimitError as error:
        yield error
    except GeneratorExit:
        raise
    except BaseException as error:
        yield (WorkerFailure(f"{type(error).__name__}: {error}"),)


def split(items: Sequence[ItemT], parts: int) -> list[Sequence[ItemT]]:
    """The items in batches of nearly equal size, each drawn from the whole length."""
    return [items[first::parts] for first in range(parts)]


@dataclass(frozen=True)
class IsolatedWorkers:
    """Runs batches on the worker pool, `count` at a time. Each worker may keep files below `folder` while it lives."""

    count: int
    folder: Path

    @property
    def own_folder(self) -> Path:
        """The place for the calling worker's files."""
        return self.folder / str(os.getpid())

    def run(
        self, work: Callable[[Sequence[ItemT]], Iterable[ResultT]], batches: Iterable[Sequence[ItemT]]
    ) -> Iterator[tuple[ItemT, ResultT | WorkerFailure]]:
        """Each batch gets a new process, in which `work` gives one result for each item in turn.

        After a WorkerFailure, which `work` may also give to have its process replaced, another does the rest.
        """

        jobs = [deque(batch) for batch in batches if batch]
        with closing(WorkerPool(lambda: nullcontext(partial(_do, work)), jobs, self.count, fork_each_job=True)) as pool:
            for unanswered, message in pool.messages():
                if isinstance(message, CallLimitError):
                    raise message
                if not isinstance(message, JobEnded):
                    yield unanswered.popleft(), message[0]
                    continue
                shutil.rmtree(self.folder / str(message.process_id), ignore_errors=True)
                if unanswered and (status := message.exit_status) is not None:
                    timed_out = -status in (signal.SIGPROF, signal.SIGALRM)
                    yield unanswered.popleft(), WorkerFailure(f"exit status {status}", timed_out)
                if unanswered:
                    pool.waiting.appendleft(unanswered)

    def each(
        self, work: Callable[[ItemT], ResultT], items: Iterable[ItemT]
    ) -> Iterator[tuple[ItemT, ResultT | WorkerFailure]]:
        """A new process for each item."""
        return self.run(lambda batch: map(work, batch), [[item] for item in items])

    def call(self, function: Callable[[], ResultT]) -> ResultT | WorkerFailure:
        [(_, result)] = self.each(lambda _: function(), [None])
        return result
