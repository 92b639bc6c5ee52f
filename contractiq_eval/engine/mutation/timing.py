"""Times on the processor and on the clock, and the limits that follow from those of the unmutated program."""

import signal
import time
from dataclasses import dataclass
from typing import Self

_LEAST_SECONDS = 0.4
_SLOWDOWN_ALLOWED = 5
_CLOCK_FOR_EACH_PROCESSOR_SECOND = 4
_REARM_SECONDS = 0.02


@dataclass(frozen=True, slots=True)
class Seconds:
    """Seconds of processor time and of clock time."""

    processor: float = 0.0
    clock: float = 0.0

    def longest(self, other: "Seconds") -> "Seconds":
        return Seconds(max(self.processor, other.processor), max(self.clock, other.clock))

    def times(self, factor: float) -> "Seconds":
        return Seconds(self.processor * factor, self.clock * factor)

    def limit(self, timeout: float) -> "Seconds":
        """How long a mutant may take where the unmutated program took this long, each on its own clock."""
        processor = _LEAST_SECONDS + _SLOWDOWN_ALLOWED * self.processor
        clock = max(timeout, _CLOCK_FOR_EACH_PROCESSOR_SECOND * processor, _SLOWDOWN_ALLOWED * self.clock)
        return Seconds(processor, clock)


IMPORT_LIMIT = Seconds(120.0, 120.0)
"""For the unmutated program."""


class Stopwatch:
    """Measures the time since it was made, on both clocks."""

    def __init__(self) -> None:
        self._processor, self._clock = time.process_time(), time.monotonic()

    def elapsed(self) -> Seconds:
        return Seconds(time.process_time() - self._processor, time.monotonic() - self._clock)


class Watchdog:
    """A time limit at which the kernel ends this process, which stops a regular expression as surely as a loop.

    Processor time is the real limit, so that a busy machine times nothing out. Clock time catches code that waits.
    """

    def __init__(self, limit: Seconds) -> None:
        self._limits = {signal.ITIMER_PROF: limit.processor, signal.ITIMER_REAL: limit.clock}
        self._due = 0.0

    def restart(self) -> None:
        if (now := time.monotonic()) >= self._due:
            self._due = now + _REARM_SECONDS
            for timer, seconds in self._limits.items():
                signal.setitimer(timer, seconds + _REARM_SECONDS)

    def __enter__(self) -> Self:
        self._due = 0.0
        self.restart()
        return self

    def __exit__(self, *_: object) -> None:
        for timer in self._limits:
            signal.setitimer(timer, 0)
