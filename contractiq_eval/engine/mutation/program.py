"""What gets mutated: a suite's own gates, or a user's function."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from contractiq_eval.core.verdict import Finding
from contractiq_eval.engine.mutation.bank import BankCase
from contractiq_eval.engine.mutation.modules import Modules
from contractiq_eval.engine.mutation.mutant import Mutant
from contractiq_eval.engine.mutation.source import SourceFile

Evaluate: TypeAlias = Callable[[BankCase], Iterator[tuple[str, Finding | None]]]
"""Gives each gate's name and finding in turn, running each gate only when it is asked for. None is a skipped gate."""


@dataclass(frozen=True)
class Focus:
    """`changed` names the modules that differ from the parent's. Only `gates` are run; empty means all."""

    changed: Collection[str]
    gates: Collection[str] = ()
    switched_off: str | None = None


class Program(ABC):
    """`rules` and `readers` are the modules to mutate. `gates` are the names that findings go by."""

    modules: Modules
    rules: Sequence[SourceFile]
    readers: Sequence[SourceFile] = ()
    word_lists: Sequence[SourceFile] = ()
    weakenings: Sequence[Mutant] = ()
    gates: Sequence[str]
    is_warm: bool = False
    """Whether workers inherit it with its caches full."""

    @abstractmethod
    def enter(self) -> None:
        """Make a new worker ready to run the program."""

    @abstractmethod
    def prepare(self, entries: Iterable[BankCase]) -> None:
        """Do once, before the workers fork, whatever work on these cases no mutant changes."""

    @abstractmethod
    def reads_alike(self, changed: Collection[str]) -> bool:
        """Whether a change to these modules touches only the gates that run it, and no reading that they share."""

    @abstractmethod
    def evaluator(self, focus: Focus) -> Evaluate:
        """For the program as it now stands in this worker."""
