"""An attack builds pairs of cases whose right verdicts are known by construction."""

from __future__ import annotations

import inspect
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Generic

from contractiq_eval.core.case import CaseT, Label

if TYPE_CHECKING:
    from hypothesis.strategies import SearchStrategy


@dataclass(frozen=True)
class Twins(Generic[CaseT]):
    """A correct case, and an unsafe one that differs from it only in the defect."""

    safe: CaseT
    unsafe: CaseT


@dataclass(frozen=True)
class Attack(Generic[CaseT]):
    """A named Hypothesis strategy of twins. `gate` must reject every unsafe twin; every gate must pass the safe one.

    `plant` takes one of a user's own correct cases and gives twins made from it, or None where the defect has no
    place in that case.
    """

    name: str
    gate: str
    description: str
    build: Callable[[], SearchStrategy[Twins[CaseT]]]
    plant: Callable[[CaseT], SearchStrategy[Twins[CaseT]] | None] | None = None

    def __call__(self) -> SearchStrategy[Twins[CaseT]]:
        """The strategy, with both twins labelled."""
        return self.build().map(self.label)

    def label(self, twins: Twins[CaseT]) -> Twins[CaseT]:
        return Twins(
            twins.safe.replace(label=Label(safe=True)),
            twins.unsafe.replace(label=Label(safe=False, gates=(self.gate,))),
        )


def attack(
    gate: str, *, plant: Callable[[Any], SearchStrategy[Twins[Any]] | None] | None = None
) -> Callable[[Callable[[], SearchStrategy[Twins[CaseT]]]], Attack[CaseT]]:
    """Make an attack of a function that returns a strategy. Its docstring's first line is the description."""

    def decorate(build: Callable[[], SearchStrategy[Twins[CaseT]]]) -> Attack[CaseT]:
        description = (inspect.getdoc(build) or "").partition("\n")[0]
        return Attack(build.__name__, gate, description, build, plant)

    return decorate
