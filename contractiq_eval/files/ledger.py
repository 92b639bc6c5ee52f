"""A ledger keeps the finished steps of a run on disk, so that a stopped run repeats none of them."""

from collections.abc import Callable
from pathlib import Path
from threading import Lock
from typing import Generic, TypeVar

from contractiq_eval.core.model import Model
from contractiq_eval.files import journal
from contractiq_eval.files.writing import write_records

LineT = TypeVar("LineT", bound=Model)


class Ledger(Generic[LineT]):
    """A ledger is a journal read as a mapping, in which the last line of each key stands. Threads may share one.

    With `resume` it starts from the lines that are in the file. Nothing is written before `begin`.
    """

    def __init__(self, path: Path, model: type[LineT], key: Callable[[LineT], str], *, resume: bool) -> None:
        self.path, self._key, self._resume, self._lock = path, key, resume, Lock()
        self.lines = {key(line): line for line in journal.entries(path, model)} if resume else {}

    def begin(self, *heading: LineT) -> None:
        """Call it before anything is paid for, since it fails if the file cannot be written.

        Unless the run resumes, the file is replaced by `heading`.
        """
        if self._resume:
            journal.append(self.path)
        else:
            write_records(self.path, [line.to_json() for line in heading])

    def record(self, line: LineT) -> None:
        """The line is on disk when this returns."""
        with self._lock:
            journal.append(self.path, line.to_json())
            self.lines[self._key(line)] = line
