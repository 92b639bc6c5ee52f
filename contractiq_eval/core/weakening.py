"""What the mutation harness may change in a suite."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True)
class Weakening:
    """A mistake that people really make: in `module`, the one occurrence of `old` becomes `new`.

    White space in `old` matches any white space. Only a wrong finding of `gate` kills it, and a crash does not count.
    "Gate switched off" need not be declared: every gate gets it.
    """

    name: str
    gate: str
    module: str
    old: str
    new: str


@dataclass(frozen=True)
class MutationScope:
    """Dotted names of modules or packages.

    rules:      always mutated. By default, the modules that the gates' rules are written in.
    readers:    mutated only by the deep profile.
    word_lists: never mutated. The deep profile lists their entries that no case holds.
    unexercised: lists those entries, by table, where the word lists are in a notation of their own.
    left_out:   never mutated, each with the reason, which the reports give.
    """

    rules: Sequence[str] = ()
    readers: Sequence[str] = ()
    word_lists: Sequence[str] = ()
    weakenings: Sequence[Weakening] = ()
    unexercised: Callable[[Sequence[Any]], Mapping[str, Sequence[str]]] | None = None
    left_out: Mapping[str, str] = field(default_factory=dict)
