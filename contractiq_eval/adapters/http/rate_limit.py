"""Limits how often our servers may be called."""

import time
from collections import Counter
from collections.abc import Callable
from math import ceil

_WINDOW_SECONDS = 60


class RateLimit:
    """A rate limit admits `per_minute` requests from each caller in a fixed window, or any number if that is 0.

    The first request opens a window. All counts are dropped when it ends, so callers cannot fill the memory.
    """

    def __init__(self, per_minute: int, clock: Callable[[], float] = time.monotonic) -> None:
        self.per_minute, self._clock = per_minute, clock
        self._counts = Counter[str]()
        self._ends_at = float("-inf")

    def seconds_to_wait(self, caller: str = "") -> int:
        """Counts a request. Zero admits it."""
        now = self._clock()
        if now >= self._ends_at:
            self._counts.clear()
            self._ends_at = now + _WINDOW_SECONDS
        self._counts[caller] += 1
        return ceil(self._ends_at - now) if 0 < self.per_minute < self._counts[caller] else 0
