"""Lets the workers that are forked from one run share a gate's replies, so that none pays for a case twice."""

import os
import pickle
import sys
import tempfile
import weakref
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

if sys.platform != "win32":
    import fcntl

_LENGTH_BYTES = 4


class SharedLog:
    """A nameless file that forked processes append to and all read, with a lock for each case under way.

    The process that made it need only read: it waits while its workers run, and they inherit what it knows.
    """

    def __init__(self) -> None:
        self._owner, self._read_up_to = os.getpid(), 0
        with tempfile.TemporaryFile("a+b") as file:
            self._file = os.dup(file.fileno())
        weakref.finalize(self, os.close, self._file)

    @property
    def is_worker(self) -> bool:
        return os.getpid() != self._owner

    def append(self, entry: object) -> None:
        data = pickle.dumps(entry)
        os.write(self._file, len(data).to_bytes(_LENGTH_BYTES) + data)

    def new_entries(self) -> Iterator[Any]:
        """An entry that is still being written is left for the next time."""
        while (size := os.fstat(self._file).st_size) >= (start := self._read_up_to + _LENGTH_BYTES):
            length = int.from_bytes(os.pread(self._file, _LENGTH_BYTES, self._read_up_to))
            if size < start + length:
                return
            self._read_up_to = start + length
            yield pickle.loads(os.pread(self._file, length, start))

    @contextmanager
    def claimed(self, keys: list[bytes], *, wait: bool) -> Iterator[list[bytes]]:
        """The keys that no other worker is asking about. The system drops the locks of a worker that dies."""
        try:
            yield [key for key in keys if self._lock(key, wait)]
        finally:
            fcntl.lockf(self._file, fcntl.LOCK_UN)

    def _lock(self, key: bytes, wait: bool) -> bool:
        try:
            fcntl.lockf(
                self._file, fcntl.LOCK_EX if wait else fcntl.LOCK_EX | fcntl.LOCK_NB, 1, int.from_bytes(key[:7])
            )
        except (BlockingIOError, PermissionError):
            return False
        return True
