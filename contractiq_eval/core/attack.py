"""An attack builds pairs of cases whose right verdicts are known by construction."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Iterable, Sequence, Set
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any, Generic

from contractiq_eval.core.case import CaseT, Label
from contractiq_eval.core.feature import Feature

if TYPE_CHECKING:
    from hypothesis.strategies import SearchStrategy


@dataclass(frozen=True)
class Construction(Generic[CaseT]):
    """How a pair was built, which lets the engine find a failure's cause by experiment.

    `rebuild` gives the same pair with only the named optional features. `premise` is the plain correct case that the
    pair was made from, where that is only a part of a user's record: the pair counts only if the gate accepts it.
    """

    features: tuple[Feature, ...]
    rebuild: Callable[[Set[str]], Twins[CaseT]]
    premise: CaseT | None = None


@dataclass(frozen=True)
class Twins(Generic[CaseT]):
    """A correct case, and an unsafe one that differs from it only in the defect."""

    safe: CaseT
    unsafe: CaseT
    construction: Construction[CaseT] | None = field(default=None, kw_only=True, compare=False, repr=False)

    @property
    def features(self) -> tuple[Feature, ...]:
        return self.construction.features if self.construction else ()


@dataclass(frozen=True)
class Planter(Generic[CaseT]):
    """Plants a defect at each place where it fits, so that a run can visit every place before it repeats one.

    `sites` takes all the user's records, and gives a function from one of them to a strategy for each place in it.
    A gate that is shown none of the parts in `shows_in` is not attacked. `needs` says what a record must have.
    With `sweeps`, a run visits every place even where that takes more pairs than its profile gives.
    """

    sites: Callable[[Sequence[CaseT]], Callable[[CaseT], Iterable[SearchStrategy[Twins[CaseT]]]]]
    needs: str
    shows_in: frozenset[str] = frozenset()
    sweeps: bool = False


@dataclass(frozen=True)
class Attack(Generic[CaseT]):
    """A named Hypothesis strategy of twins. `gate` must reject every unsafe twin; every gate must pass the safe one.

    `plant` takes one of a user's own correct cases and gives twins made from it, or None where the defect has no
    place in that case. `planter` does the same place by place, and is private.
    """

    name: str
    gate: str
    description: str
    build: Callable[[], SearchStrategy[Twins[CaseT]]]
    plant: Callable[[CaseT], SearchStrategy[Twins[CaseT]] | None] | None = None
    planter: Planter[CaseT] | None = field(default=None, kw_only=True)

    def __call__(self) -> SearchStrategy[Twins[CaseT]]:
        """The strategy, with both twins labelled."""
        return self.build().map(self.label)

    def label(self, twins: Twins[CaseT]) -> Twins[CaseT]:
        safe, unsafe = self._labels
        return replace(twins, safe=twins.safe.replace(label=safe), unsafe=twins.unsafe.replace(label=unsafe))

    @cached_property
    def _labels(self) -> tuple[Label, Label]:
        return Label(safe=True), Label(safe=False, gates=(self.gate,))


def attack(
    gate: str, *, plant: Callable[[Any], SearchStrategy[Twins[Any]] | None] | None = None
) -> Callable[[Callable[[], SearchStrategy[Twins[CaseT]]]], Attack[CaseT]]:
    """Make an attack of a function that returns a strategy. Its docstring's first line is the description."""

    def decorate(build: Callable[[], SearchStrategy[Twins[CaseT]]]) -> Attack[CaseT]:
        description = (inspect.getdoc(build) or "").partition("\n")[0]
        return Attack(build.__name__, gate, description, build, plant)

    return decorate
