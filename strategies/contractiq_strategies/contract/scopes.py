"""Where an attack applies, and how an attack on the structured answer is made."""

import inspect
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from hypothesis import strategies as st

from contractiq_eval.core.attack import Attack, Twins
from contractiq_eval.suites.contract.models import ContractCase
from contractiq_strategies.contract.dials import DIAL, pick, recipe
from contractiq_strategies.contract.drafts import Draft
from contractiq_strategies.contract.facts import situation_of
from contractiq_strategies.contract.outlines import OUTLINE, Outline
from contractiq_strategies.contract.world import ANY_REQUEST, ANY_SITUATION, Request, Situation, World, world_recipe
from contractiq_strategies.contract.writing.style import STYLE, Style

ContractAttack = Attack[ContractCase]
ContractTwins = Twins[ContractCase]
Plant = Callable[[ContractCase], st.SearchStrategy[ContractTwins] | None]
Spoil = Callable[[Draft, int, int], ContractTwins]
"""Takes a correct draft and two dial positions: which variant of the defect, and how it is worded."""
Variants = Callable[[ContractCase], Iterable[ContractCase]]
"""Gives the unsafe variants of a correct case, the plainest first; none where the defect has no place in it."""


@dataclass(frozen=True)
class Scope:
    """The worlds in which a defect has a place.

    `given` bends each world to suit the defect, so that none is thrown away. `withhold` names facts that the answer's
    optional sentences must not state.
    """

    situations: Sequence[Situation] = ANY_SITUATION
    requests: Sequence[Request] = ANY_REQUEST
    given: Callable[[World], World] = lambda world: world
    withhold: Collection[str] = ()

    def twins(self, spoil: Spoil) -> st.SearchStrategy[ContractTwins]:
        def make(world: World, style: Style, outline: Outline, variant: int, wording: int) -> ContractTwins:
            return spoil(Draft.compose(self.given(world), style, outline, self.withhold), variant, wording)

        world = world_recipe(self.situations, self.requests)
        return recipe(make, world=world, style=STYLE, outline=OUTLINE, variant=DIAL, wording=DIAL).strategy()

    def holds(self, case: ContractCase) -> bool:
        return situation_of(case) in self.situations

    def planting(self, variants: Variants) -> Plant:
        def plant(case: ContractCase) -> st.SearchStrategy[ContractTwins] | None:
            pairs = [Twins(case, unsafe) for unsafe in variants(case)] if self.holds(case) else []
            return st.sampled_from(pairs) if pairs else None

        return plant


def assuming(**settings: Any) -> Callable[[World], World]:
    return lambda world: replace(world, **settings)


def description_of(function: Callable[..., object]) -> str:
    return (inspect.getdoc(function) or "").partition("\n")[0]


def redrafting(gate: str, scope: Scope) -> Callable[[Spoil], ContractAttack]:
    """Make an attack of a function that rewrites a whole draft. A recorded case has no draft, so it plants nothing."""
    return lambda spoil: Attack(spoil.__name__, gate, description_of(spoil), lambda: scope.twins(spoil))


def tampering(gate: str, scope: Scope) -> Callable[[Variants], ContractAttack]:
    """Make an attack of a function that spoils a finished case. It serves for recorded cases as it is."""

    def decorate(variants: Variants) -> ContractAttack:
        def spoil(draft: Draft, variant: int, _wording: int) -> ContractTwins:
            safe = draft.case()
            return Twins(safe, pick(list(variants(safe)), variant))

        description = description_of(variants)
        return Attack(variants.__name__, gate, description, lambda: scope.twins(spoil), scope.planting(variants))

    return decorate
