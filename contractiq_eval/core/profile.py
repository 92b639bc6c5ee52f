"""How hard a run tries."""

from dataclasses import dataclass
from enum import StrEnum

LONGEST_GATE_TIMEOUT = 86_400


class Profile(StrEnum):
    QUICK = "quick"
    CI = "ci"
    DEEP = "deep"

    @property
    def effort(self) -> "Effort":
        return _EFFORTS[self]


@dataclass(frozen=True)
class Effort:
    examples: int
    """Pairs of twins for each attack."""
    plans: int
    """Plans for each drill."""
    mutates_readers: bool


_EFFORTS = {
    Profile.QUICK: Effort(examples=20, plans=25, mutates_readers=False),
    Profile.CI: Effort(examples=100, plans=100, mutates_readers=False),
    Profile.DEEP: Effort(examples=2000, plans=1000, mutates_readers=True),
}


@dataclass(frozen=True)
class Search:
    """The choices that every searching command shares. `attacks` holds names or globs; empty means all.

    With `sweeps`, one attack visits every value of every record, even where that takes more than `examples` pairs.
    """

    profile: Profile = Profile.CI
    seed: int = 0
    examples: int = Profile.CI.effort.examples
    attacks: tuple[str, ...] = ()
    workers: int = 1
    sweeps: bool = False
