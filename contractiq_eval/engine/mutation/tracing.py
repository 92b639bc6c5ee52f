"""Finds which lines of the code to mutate are run, in any thread."""

import sys
import threading
from collections.abc import Callable
from pathlib import Path
from types import FrameType
from typing import Any

Line = tuple[str, int]
"""A real file's path, and a line number."""


class _TracingFunctions(dict[str, Any]):
    """The tracing function of each file name. It is looked up at every call, so it is a plain dict."""

    def __init__(self, traced: Callable[[str], Path | None], seen: set[Line]) -> None:
        self._traced, self._seen = traced, seen

    def __missing__(self, filename: str) -> Any:
        trace = None
        if original := self._traced(filename):
            path, note = str(original), self._seen.add

            def trace_line(frame: FrameType, _event: str, _argument: object) -> Any:
                note((path, frame.f_lineno))
                return trace_line

            trace = trace_line
        return self.setdefault(filename, trace)


class LineTracer:
    """Gathers the lines that run in the files for which `traced` gives a real file."""

    def __init__(self, traced: Callable[[str], Path | None]) -> None:
        self._seen: set[Line] = set()
        self._functions = _TracingFunctions(traced, self._seen)

    def start(self) -> None:
        functions = self._functions

        def trace_call(frame: FrameType, _event: str, _argument: object) -> Any:
            return functions[frame.f_code.co_filename]

        threading.settrace(trace_call)
        sys.settrace(trace_call)

    def take(self) -> set[Line]:
        """The lines that have run since the last call."""
        taken = self._seen.copy()
        self._seen.clear()
        return taken
