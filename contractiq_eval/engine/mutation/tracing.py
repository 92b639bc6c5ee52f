"""Finds which lines of the code to mutate are run, in any thread, and whether they slip."""

import sys
import threading
from collections.abc import Callable
from pathlib import Path
from types import FrameType
from typing import Any

Line = tuple[str, int]
"""A real file's path, and a line number."""

_SLIPS = (AttributeError, LookupError, NameError, TypeError)


class _Memo(dict[str, Any]):
    """The results of a function. Tracing looks one up at every call, so it is a plain dict."""

    def __init__(self, function: Callable[[str], Any]) -> None:
        self._function = function

    def __missing__(self, key: str) -> Any:
        return self.setdefault(key, self._function(key))


class LineTracer:
    """Gathers the lines that run in the files for which `traced` gives a real file.

    `slips` counts the errors there that are a programmer's slip, such as a TypeError, even if they are caught.
    """

    def __init__(self, traced: Callable[[str], Path | None]) -> None:
        self.slips = 0
        self._traced = traced
        self._seen: set[Line] = set()

    def _function_for(self, filename: str) -> Any:
        if (original := self._traced(filename)) is None:
            return None
        path, note = str(original), self._seen.add

        def trace_line(frame: FrameType, event: str, argument: Any) -> Any:
            note((path, frame.f_lineno))
            if event == "exception":
                self.slips += issubclass(argument[0], _SLIPS)
            return trace_line

        return trace_line

    def start(self) -> None:
        functions = _Memo(self._function_for)

        def trace_call(frame: FrameType, _event: str, _argument: object) -> Any:
            return functions[frame.f_code.co_filename]

        threading.settrace(trace_call)
        sys.settrace(trace_call)

    def stop(self) -> None:
        sys.settrace(None)
        threading.settrace(None)

    def take(self) -> set[Line]:
        """The lines that have run since the last call."""
        taken = self._seen.copy()
        self._seen.clear()
        return taken
