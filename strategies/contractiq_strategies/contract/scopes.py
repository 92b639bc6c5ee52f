"""Where an attack applies, and how one is made of a function that spoils an outline, a case or its prose."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, TypeAlias

from contractiq_eval.core.attack import Attack
from contractiq_eval.core.feature import Feature
from contractiq_eval.suites.contract.models import ContractCase
from contractiq_strategies.choices import Choices, attack_by, description_of
from contractiq_strategies.contract.facts import situation_of
from contractiq_strategies.contract.features import NOUNS, differences, likenesses
from contractiq_strategies.contract.outlines import CASE_CHOICES, Outline
from contractiq_strategies.contract.twins import CasePair, Twin, written
from contractiq_strategies.contract.world import ANY_REQUEST, ANY_SITUATION, Request, Situation, World
from contractiq_strategies.contract.world_choices import choose_world
from contractiq_strategies.contract.writing.layouts import GROUPS
from contractiq_strategies.writing.groups import DISGUISE_CHOICES, Group
from contractiq_strategies.writing.pieces import Pieces

ContractAttack: TypeAlias = Attack[ContractCase]
Spoil: TypeAlias = Callable[[Outline, Choices], tuple[Twin, Twin]]
"""Makes the correct twin and the unsafe one of an outline."""
Plant: TypeAlias = Callable[[Twin], Callable[[Choices], Twin] | None]
"""For a correct twin, gives what makes the unsafe one; or None, where the defect has no place in it."""
Variants: TypeAlias = Callable[[ContractCase], Iterable[ContractCase]]
"""Gives the unsafe variants of a correct case, the plainest first; none where the defect has no place in it."""

_DEFECT_CHOICES = 3


@dataclass(frozen=True)
class Scope:
    """The worlds in which a defect has a place, and the `groups` of disguises under which it stays a defect.

    `given` bends each world to suit the defect, so that none is thrown away. The answer's optional sentences state
    none of the facts in `withhold`, and are on no topic in `left_out`.
    """

    situations: Sequence[Situation] = ANY_SITUATION
    requests: Sequence[Request] = ANY_REQUEST
    given: Callable[[World], World] = lambda world: world
    withhold: Collection[str] = ()
    left_out: Collection[str] = ()
    groups: Sequence[Group] = GROUPS

    def _written(self, gate: str, choices: Choices, safe: Twin, unsafe: Twin) -> CasePair:
        choices.note(*likenesses(gate, unsafe))
        return written(choices, safe, unsafe, self.groups)

    def _generated(self, gate: str, spoil: Spoil, choices: Choices) -> CasePair:
        world = self.given(choose_world(self.situations, self.requests, choices))
        outline = Outline.compose(world, choices, withhold=self.withhold, left_out=self.left_out)
        return self._written(gate, choices, *spoil(outline, choices.section(_DEFECT_CHOICES)))

    def _planted(self, gate: str, plant: Plant, case: ContractCase) -> Callable[[Choices], CasePair] | None:
        if situation_of(case) not in self.situations or not (spoil := plant(safe := Twin.recorded(case))):
            return None
        return lambda choices: self._written(gate, choices.section(DISGUISE_CHOICES), safe, spoil(choices))

    def attack(
        self,
        name: str,
        gate: str,
        description: str,
        phrase: str,
        spoil: Spoil,
        plant: Plant | None = None,
        noun: Feature | None = None,
    ) -> ContractAttack:
        return attack_by(
            name,
            gate,
            description,
            noun=noun or NOUNS[gate],
            phrase=phrase,
            size=CASE_CHOICES + _DEFECT_CHOICES,
            build=partial(self._generated, gate, spoil),
            plant=partial(self._planted, gate, plant) if plant else None,
        )


def assuming(**settings: Any) -> Callable[[World], World]:
    return lambda world: replace(world, **settings)


def rewriting(gate: str, scope: Scope, phrase: str) -> Callable[[Spoil], ContractAttack]:
    """Make an attack of a function that rewrites a whole outline. A recorded case has none, so it plants nothing."""
    return lambda spoil: scope.attack(spoil.__name__, gate, description_of(spoil), phrase, spoil)


def _planting(function: Callable[..., object], gate: str, scope: Scope, phrase: str, plant: Plant) -> ContractAttack:
    """An attack that treats a generated case as it does a recorded one."""

    def spoil(outline: Outline, choices: Choices) -> tuple[Twin, Twin]:
        make = plant(safe := outline.twin())
        assert make, "the scope gives the defect a place"
        return safe, make(choices)

    return scope.attack(function.__name__, gate, description_of(function), phrase, spoil, plant)


def tampering(gate: str, scope: Scope, phrase: str) -> Callable[[Variants], ContractAttack]:
    """Make an attack of a function that spoils the structured part of a case."""

    def choose(safe: Twin, cases: Sequence[ContractCase], choices: Choices) -> Twin:
        unsafe = choices.pick(cases)
        choices.note(*differences(safe.case, unsafe))
        return safe.within(unsafe)

    def plant(variants: Variants, safe: Twin) -> Callable[[Choices], Twin] | None:
        return partial(choose, safe, cases) if (cases := list(variants(safe.case))) else None

    return lambda variants: _planting(variants, gate, scope, phrase, partial(plant, variants))


def with_any_text(texts: Callable[[Twin], Iterable[Pieces]]) -> Plant:
    """Plants one of the unsafe texts that a function lists."""

    def plant(safe: Twin) -> Callable[[Choices], Twin] | None:
        listed = list(texts(safe))
        return (lambda choices: safe.saying(*choices.pick(listed))) if listed else None

    return plant


def editing(gate: str, scope: Scope, phrase: str) -> Callable[[Callable[[Twin], Iterable[Pieces]]], ContractAttack]:
    """Make an attack of a function that lists unsafe edits of an answer's prose."""
    return lambda texts: _planting(texts, gate, scope, phrase, with_any_text(texts))
