"""The choices that build one pair of twins, and the features that they give it.

Hypothesis charges by the draw, and a pair takes some fifty choices. So they are drawn as one short byte string, a byte
to a choice. The shrinker lowers each byte by itself, which turns each choice towards its first option.

The engine builds a pair again with only some of its optional features. So that nothing else changes then, a builder
makes the same number of choices whatever their outcome, or makes them in a `section` of their own.
"""

import inspect
from collections.abc import Callable, Iterator, Sequence, Set
from functools import partial
from itertools import islice
from typing import TypeAlias, TypeVar

from hypothesis import strategies as st

from contractiq_eval.core.attack import Attack, Construction, Twins
from contractiq_eval.core.case import CaseT
from contractiq_eval.core.feature import UNWANTED, Feature, defect, fixed

T = TypeVar("T")

POSITIONS = 256


def option_at(options: Sequence[T], position: int) -> T:
    """A lower position never gives a later option."""
    return options[position * len(options) // POSITIONS]


class Choices:
    """A row of choices, each made by one byte. With `kept`, the pair has no optional feature but those named."""

    def __init__(self, positions: bytes, kept: Set[str] | None = None) -> None:
        self._positions: Iterator[int] = iter(positions)
        self.kept, self._unwanted = kept, UNWANTED.get()
        self.features: dict[str, Feature] = {}

    def position(self) -> int:
        return next(self._positions)

    def section(self, size: int) -> "Choices":
        """The next few choices, of which any number may be made."""
        section = Choices(bytes(islice(self._positions, size)), self.kept)
        section.features = self.features
        return section

    def pick(self, options: Sequence[T]) -> T:
        """A choice that is no feature, such as which wrong value to give. What is listed twice is twice as likely."""
        return option_at(options, self.position())

    def take(self, options: Sequence[T], count: int) -> list[T]:
        """So many different options, in any order."""
        rest = list(options)
        return [rest.pop(self.pick(range(len(rest)))) for _ in range(count)]

    def note(self, *features: Feature) -> None:
        for feature in features:
            self.features[feature.name] = feature

    def note_fixed(self, *features: Feature) -> None:
        """Notes what other pairs can lose, and this one cannot."""
        self.note(*map(fixed, features))

    def allow(self, *features: Feature) -> bool:
        """Whether the pair may have all these. If so, they are noted."""
        for feature in features:
            if feature.name in self._unwanted if self.kept is None else feature.name not in self.kept:
                return False
        self.note(*features)
        return True

    def maybe(self, feature: Feature, share: float = 0.5) -> bool:
        """Whether the pair has this feature, as that share of pairs do."""
        is_drawn = self.position() >= POSITIONS * (1 - share)
        return (is_drawn or self.kept is not None) and self.allow(feature)

    def vary(self, feature: Feature, options: Sequence[T]) -> T:
        """The first option is the plain one, and any other is this feature."""
        chosen = self.pick(options)
        return chosen if chosen != options[0] and self.allow(feature) else options[0]

    def among(self, options: Sequence[T], features: Callable[[T], Sequence[Feature]]) -> T:
        """The first option is the plain one, and any other has features of its own."""
        chosen = self.pick(options)
        return chosen if chosen != options[0] and self.allow(*features(chosen)) else options[0]


Build: TypeAlias = Callable[[Choices], tuple[CaseT, CaseT]]
"""Gives the correct twin and the unsafe one."""


# Not a `map` over the bytes: a failing test would then print them, and not what they made.
@st.composite
def _drawn(draw: st.DrawFn, read: Callable[[bytes], T], positions: st.SearchStrategy[bytes]) -> T:
    return read(draw(positions))


def chosen_by(make: Callable[[Choices], T], size: int) -> st.SearchStrategy[T]:
    """A strategy of what `make` gives with at most `size` choices."""
    return _drawn(lambda positions: make(Choices(positions)), st.binary(min_size=size, max_size=size))


def _built(
    build: Build[CaseT], features: Sequence[Feature], positions: bytes, kept: Set[str] | None = None
) -> Twins[CaseT]:
    choices = Choices(positions, kept)
    choices.note(*features)
    safe, unsafe = build(choices)
    rebuild = partial(_built, build, features, positions)
    return Twins(safe, unsafe, construction=Construction(tuple(choices.features.values()), rebuild))


def twins_by(build: Build[CaseT], size: int, features: Sequence[Feature]) -> st.SearchStrategy[Twins[CaseT]]:
    """A strategy of twins that know their features, and can be built again with fewer."""
    return _drawn(partial(_built, build, features), st.binary(min_size=size, max_size=size))


def description_of(function: Callable[..., object]) -> str:
    return (inspect.getdoc(function) or "").partition("\n")[0]


def attack_by(
    name: str,
    gate: str,
    description: str,
    *,
    noun: Feature,
    phrase: str,
    size: int,
    build: Build[CaseT],
    plant: Callable[[CaseT], Build[CaseT] | None] | None = None,
) -> Attack[CaseT]:
    """An attack whose defect a summary calls `noun` and then `phrase`. `plant` gives None where it has no place."""
    features = noun, defect(name, phrase)

    def planted(case: CaseT) -> st.SearchStrategy[Twins[CaseT]] | None:
        return twins_by(in_case, size, features) if plant and (in_case := plant(case)) else None

    return Attack(name, gate, description, lambda: twins_by(build, size, features), planted if plant else None)


class AttackList(list[Attack[CaseT]]):
    """The attacks of one module, each of which takes at most `size` choices."""

    def __init__(self, size: int) -> None:
        super().__init__()
        self._size = size

    def add(self, gate: str, noun: Feature, phrase: str) -> Callable[[Build[CaseT]], Build[CaseT]]:
        """A decorator. The function gives the attack its name and, by its docstring, its description."""

        def decorate(build: Build[CaseT]) -> Build[CaseT]:
            name, description = build.__name__, description_of(build)
            self.append(attack_by(name, gate, description, noun=noun, phrase=phrase, size=self._size, build=build))
            return build

        return decorate
