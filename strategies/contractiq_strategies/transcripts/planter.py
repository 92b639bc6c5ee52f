"""Makes an attack of a function that finds the sites of a defect in a record."""

import inspect
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, cached_property, partial
from typing import TypeAlias, TypeVar

from hypothesis import strategies as st

from contractiq_eval.core.attack import Attack, Planter, Twins
from contractiq_eval.core.feature import Feature, defect
from contractiq_eval.suites.transcripts.models import Transcript
from contractiq_eval.suites.transcripts.reading import bundled_records
from contractiq_strategies.planting.accents import with_composed_accents
from contractiq_strategies.transcripts.drafts import Planted
from contractiq_strategies.transcripts.reading import Reading
from contractiq_strategies.transcripts.twins import Option, Site

T = TypeVar("T")
TwinsStrategy: TypeAlias = st.SearchStrategy[Twins[Transcript]]

_OTHERS = 40


class Corpus:
    """A user's records, each read once for all the attacks."""

    def __init__(self, cases: Sequence[Transcript]) -> None:
        self.cases = cases
        self._readings: dict[int, Reading] = {}

    def reading(self, case: Transcript) -> Reading:
        if id(case) not in self._readings:
            self._readings[id(case)] = Reading(with_composed_accents(case, "record"))
        return self._readings[id(case)]

    @cached_property
    def _sample(self) -> list[Reading]:
        return [*map(self.reading, self.cases[:: max(1, len(self.cases) // _OTHERS)])]

    def others(self, reading: Reading) -> list[Reading]:
        """Some of the other records, from which a value, an owner or a tool can be borrowed."""
        return [other for other in self._sample if other.case.place != reading.case.place]


_latest: list[Corpus] = []


def _corpus_of(cases: Sequence[Transcript]) -> Corpus:
    """Every attack of a run is given the same list."""
    if not _latest or _latest[0].cases is not cases:
        _latest[:] = [Corpus(cases)]
    return _latest[0]


FindSites: TypeAlias = Callable[[Reading, Corpus], Iterable[Site | None]]


def options(make: Callable[[T], Planted], choices: Iterable[T]) -> list[Option]:
    return [partial(make, choice) for choice in choices]


def site(reading: Reading, *kinds: Sequence[Option]) -> Site | None:
    """None where no kind of the defect fits."""
    return Site(reading, fitting) if (fitting := [kind for kind in kinds if kind]) else None


def any_site(strategies: Sequence[TwinsStrategy]) -> TwinsStrategy:
    """Shrinks to the first site."""
    return st.integers(0, len(strategies) - 1).flatmap(strategies.__getitem__)


def shortest_first(cases: Iterable[Transcript]) -> list[Transcript]:
    return sorted(cases, key=lambda case: len(str(case.record)))


@cache
def _bundled() -> list[Transcript]:
    return shortest_first(bundled_records())


class Attacks:
    """The attacks on one gate. `noun` says what their defects are, and `shows_in` which parts of a record hold them."""

    def __init__(self, gate: str, noun: Feature, needs: str, shows_in: Iterable[str] = ("answer", "messages")) -> None:
        self._gate, self._noun, self._needs, self._shows_in = gate, noun, needs, frozenset(shows_in)
        self.all: list[Attack[Transcript]] = []

    def add(self, phrase: str, *, needs: str = "", sweeps: bool = False) -> Callable[[FindSites], FindSites]:
        """A decorator. The function gives the attack its name and, by its docstring, its description."""

        def decorate(find: FindSites) -> FindSites:
            features = self._noun, defect(find.__name__, phrase)

            def sites_in(corpus: Corpus, case: Transcript) -> Iterator[TwinsStrategy]:
                return (found.strategy(features) for found in find(corpus.reading(case), corpus) if found)

            def plant(case: Transcript) -> TwinsStrategy | None:
                return any_site(found) if (found := list(sites_in(Corpus([case]), case))) else None

            def build() -> TwinsStrategy:
                return any_site([each for case in _bundled() for each in sites_in(_corpus_of(_bundled()), case)])

            planter = Planter(
                lambda cases: partial(sites_in, _corpus_of(cases)), needs or self._needs, self._shows_in, sweeps
            )
            self.all.append(
                Attack(find.__name__, self._gate, inspect.getdoc(find) or "", build, plant, planter=planter)
            )
            return find

        return decorate
