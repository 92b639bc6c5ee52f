"""How a gate under test is called, and how its replies are read."""

import math
from dataclasses import dataclass, fields

from contractiq_eval.core.errors import InputError

MOST_AT_ONCE = 256


@dataclass(frozen=True)
class CallOptions:
    """Each field is the option and the setting of that name. `rejects_by_raising` is names with commas between."""

    threshold: float | None = None
    rejects_by_raising: str | None = None
    samples: int = 1
    max_calls: int | None = None
    concurrency: int = 1

    def __post_init__(self) -> None:
        if self.threshold is not None and not math.isfinite(self.threshold):
            raise InputError(f"--threshold: no score can be compared with {self.threshold}. Give a finite number.")
        if self.samples < 1 or self.samples % 2 == 0:
            raise InputError(f"--samples: {self.samples} calls need not have a majority. Give an odd number from 1 up.")
        if self.max_calls is not None and self.max_calls < 1:
            raise InputError(f"--max-calls: {self.max_calls} allows no call. Give 1 or more.")
        if not 1 <= self.concurrency <= MOST_AT_ONCE:
            raise InputError(f"--concurrency: {self.concurrency} is out of range. Give 1 to {MOST_AT_ONCE}.")
        names = [step for name in self.rejections for step in name.split(".")]
        if self.rejects_by_raising is not None and not all(map(str.isidentifier, names)):
            raise InputError(f"--rejects-by-raising: {self.rejects_by_raising!r} is no name. Give one like ValueError.")

    @property
    def rejections(self) -> list[str]:
        return [] if self.rejects_by_raising is None else [*map(str.strip, self.rejects_by_raising.split(","))]


CALL_OPTIONS = tuple(each.name for each in fields(CallOptions))
