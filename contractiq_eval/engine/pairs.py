"""Draws an attack's pairs of twins: from its own strategy, or planted in records, each site before any twice."""

from collections import Counter, deque
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import cycle
from random import Random
from typing import Any

from hypothesis.strategies import SearchStrategy

from contractiq_eval.adapters.gates.judge import GateUnderTest
from contractiq_eval.core.attack import Attack, Twins
from contractiq_eval.core.case import Case
from contractiq_eval.core.digest import digest
from contractiq_eval.core.feature import UNWANTED
from contractiq_eval.core.model import Choice
from contractiq_eval.engine.search import Example, derive_seed, draw, redraw

_SHORTEST_FIRST = 10
"""So many records keep their order, which gives short counterexamples. Each attack shuffles the rest for itself."""
_MOST_STALE_DRAWS = 100
"""After so many draws in a row that give nothing new, an attack has no more to give."""


@dataclass(frozen=True)
class RankedSite:
    """A place to draw twins from. `record` is its record's rank by length, or 0 where the attack makes its own."""

    strategy: SearchStrategy[Twins[Any]]
    record: int = 0


@dataclass(frozen=True)
class Pair:
    """Labelled twins, with the choices that give them at their site."""

    twins: Twins[Any]
    site: RankedSite
    choices: tuple[Any, ...]


class Skip(Choice):
    """Why a record or a pair was not put to the gate."""

    UNSEEN = "unseen"
    CUT_REJECTED = "cut-rejected"


def optional_names(twins: Twins[Any]) -> list[str]:
    return [feature.name for feature in twins.features if feature.is_optional]


class Pairs:
    """One attack's pairs. With `seeds`, they are planted in those.

    With a `judge`, a pair is left out where that gate could not tell its twins apart, or rejects its premise.
    """

    def __init__(self, attack: Attack[Any], seeds: Sequence[Case] | None, judge: GateUnderTest | None = None) -> None:
        self.attack, self._seeds, self._judge = attack, seeds, judge
        self.visited: list[RankedSite] = []
        self.skips = Counter[Skip]()
        self.left_out: list[Collection[str]] = []
        """No pair wears all the features of one of these."""
        self.taken_off: set[str] = set()

    def wearing(self, twins: Twins[Any], names: Iterable[str]) -> Twins[Any]:
        """The same twins with only those of their optional features."""
        kept = set(names)
        if twins.construction is None or kept == set(optional_names(twins)):
            return twins
        return self.attack.label(twins.construction.rebuild(kept))

    def allowed(self, twins: Twins[Any]) -> Twins[Any]:
        """The twins without what is left out. Of several features that fail only together, the last one goes."""
        names = optional_names(twins)
        for together in self.left_out:
            if set(together).issubset(names):
                self.taken_off.update(together)
                names.remove([name for name in names if name in together][-1])
        return self.wearing(twins, names)

    def draw(self, seed: object, wanted: int, *, sweeps: bool = False) -> Iterator[Pair]:
        """`wanted` distinct pairs, the simplest first; fewer where there are no more. Use it under `repeatable`."""
        random, seen, stale = Random(derive_seed(seed, self.attack.name)), set[object](), 0
        sweeps = sweeps and self.attack.planter is not None and self.attack.planter.sweeps
        for turn, (site, is_new) in enumerate(self._turns(random)):
            if stale >= _MOST_STALE_DRAWS or (len(seen) >= wanted and not (sweeps and is_new)):
                return
            stale += not is_new
            if example := self._draw(site, random) if turn else redraw(site.strategy):
                twins = self.allowed(self.attack.label(example.value))
                # Different choices often plant the same defect, and dumping a generated case costs more than it saves.
                key = repr(example.choices) if self._seeds is None else _content(twins)
                if key not in seen and self.is_fair(twins):
                    seen.add(key)
                    stale = 0
                    yield Pair(twins, site, example.choices)

    def _draw(self, site: RankedSite, random: Random) -> Example[Twins[Any]] | None:
        alone = (name for together in self.left_out if len(together) == 1 for name in together)
        earlier = UNWANTED.set(frozenset(self.taken_off.intersection(alone)))
        try:
            return draw(site.strategy, random)
        finally:
            UNWANTED.reset(earlier)

    def is_fair(self, twins: Twins[Any]) -> bool:
        judge, premise = self._judge, twins.construction and twins.construction.premise
        if judge is None or self._seeds is None:
            return True
        if any(map(judge.why_unbound, (twins.safe, twins.unsafe))) or judge.shown(twins.safe) == judge.shown(
            twins.unsafe
        ):
            self.skips[Skip.UNSEEN] += 1
        elif premise and not judge(premise).passed:
            self.skips[Skip.CUT_REJECTED] += 1
        else:
            return True
        return False

    def _turns(self, random: Random) -> Iterator[tuple[RankedSite, bool]]:
        """Each site, and whether this is the first visit to it."""
        for site in [RankedSite(self.attack.build())] if self._seeds is None else self._sites(self._seeds, random):
            self.visited.append(site)
            yield site, True
        yield from ((site, False) for site in cycle(self.visited))

    def _sites(self, seeds: Sequence[Case], random: Random) -> Iterator[RankedSite]:
        """One site of each record, then a second of each, and so on. A record is read only when its turn comes."""
        later = range(_SHORTEST_FIRST, len(seeds))
        ranks = [*range(min(_SHORTEST_FIRST, len(seeds))), *random.sample(later, len(later))]
        sites_in = self._planter(seeds)
        waiting = deque[tuple[int, Iterator[Any] | None]]((rank, None) for rank in ranks)
        while waiting:
            rank, strategies = waiting.popleft()
            strategies = strategies or iter(sites_in(seeds[rank]))
            if (strategy := next(strategies, None)) is not None and self._is_shown(seeds[rank]):
                waiting.append((rank, strategies))
                yield RankedSite(strategy, rank)

    def _planter(self, seeds: Sequence[Case]) -> Callable[[Case], Iterable[SearchStrategy[Twins[Any]]]]:
        if self.attack.planter:
            return self.attack.planter.sites(seeds)
        plant = self.attack.plant
        return lambda case: [strategy] if plant and (strategy := plant(case)) is not None else []

    def _is_shown(self, case: Case) -> bool:
        seen = self._judge.sees(case) if self._judge else None
        needed = self.attack.planter.shows_in if self.attack.planter else None
        if seen is None or not needed or seen & needed:
            return True
        self.skips[Skip.UNSEEN] += 1
        return False

    def why_none(self, *, some_rejected: bool) -> str:
        """Why no pair could be planted. `some_rejected` says that the gate's own verdicts removed records."""
        attack = self.attack
        if attack.plant is None:
            return "it makes its own cases, and cannot plant in recorded ones"
        if self.skips[Skip.CUT_REJECTED]:
            return "the gate rejects each chat when it is cut after the turn to attack"
        if self.skips[Skip.UNSEEN]:
            return "the gate is not shown the part that it changes"
        among = " among those that the gate accepts" * some_rejected
        return f"it needs {attack.planter.needs}{among}" if attack.planter else f"its defect fits no case{among}"


def _content(twins: Twins[Any]) -> str:
    return digest([twins.safe.unlabelled(), twins.unsafe.unlabelled()])[:16]
