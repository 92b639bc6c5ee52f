"""What the mutation harness may change in a suite."""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Weakening:
    """A mistake that people really make: in `module`, the one occurrence of `old` becomes `new`."""

    name: str
    gate: str
    module: str
    old: str
    new: str


@dataclass(frozen=True)
class MutationScope:
    """Dotted names of modules or packages. `readers` are mutated only by the deep profile."""

    rules: Sequence[str] = ()
    readers: Sequence[str] = ()
    word_lists: Sequence[str] = ()
    weakenings: Sequence[Weakening] = ()
