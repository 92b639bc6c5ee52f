"""Describes the defects that a gate missed in plain text, by the features that part them from those that it caught."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations
from math import log

from contractiq_eval.engine.tally import Catches, Failure

Names = tuple[str, ...]

_CATCH_WEIGHTS = (10.0, 2.0, 0.2)
"""What a caught defect costs a description that takes it in, where a missed one gains 1. The loose ones come last."""
_COST_OF_A_DESCRIPTION = 7.0
"""In nats. The best of some thousand candidates gains that much by chance."""
NEARLY_ALL = 0.75


@dataclass(frozen=True)
class Description:
    """Misses that all have the named features, and the number of defects that have them and were caught."""

    names: Names
    misses: Sequence[Failure]
    caught: int

    @property
    def missed(self) -> int:
        return sum(failure.count for failure in self.misses)

    @property
    def share_missed(self) -> float:
        return self.missed / (self.missed + self.caught)

    @property
    def loss(self) -> float:
        """How much it leaves unsaid about which of its defects are missed, in nats."""
        total = self.missed + self.caught
        return sum(count * log(total / count) for count in (self.missed, self.caught) if count)


def _candidates(names: Sequence[str]) -> Iterator[Names]:
    yield from ((name,) for name in names)
    yield from combinations(names, 2)


def _is_general(names: Names, misses: Iterable[Failure]) -> bool:
    """What every defect of a gate has describes none, and as a waiver would take in attacks that did not run."""
    return {name for failure in misses for name in (failure.gate, *failure.nouns[:1])}.issuperset(names)


def _best(misses: Sequence[Failure], caught: Counter[frozenset[str]], weight: float) -> Names | None:
    """Of equally good ones, the narrowest: that which names its attack, and then that with fewer words."""
    missed, attacks = Counter[Names](), {failure.attack for failure in misses}
    spellings: dict[frozenset[str], Names] = {}
    for failure in misses:
        for names in _candidates(failure.names):
            missed[spellings.setdefault(frozenset(names), names)] += failure.count

    def merit(names: Names) -> tuple[float, bool, int]:
        return missed[names] - weight * caught[frozenset(names)], not attacks.isdisjoint(names), -len(names)

    ranked = sorted(missed, key=merit, reverse=True)
    best = next((names for names in ranked if not _is_general(names, misses)), None)
    return best if best and merit(best)[0] > 0 else None


def _one_by_one(misses: Sequence[Failure], caught: Counter[frozenset[str]]) -> Iterator[Description]:
    """The best description first, then the best for what is left. What none fits is described by its attack."""
    for weight in _CATCH_WEIGHTS:
        while misses and (names := _best(misses, caught, weight)):
            yield Description(names, [m for m in misses if set(names).issubset(m.names)], caught[frozenset(names)])
            misses = [failure for failure in misses if not set(names).issubset(failure.names)]
    for attack in dict.fromkeys(failure.attack for failure in misses):
        own = [failure for failure in misses if failure.attack == attack]
        shared = [name for name in own[0].nouns[1:] if all(name in failure.names for failure in own)]
        yield Description((attack, *shared), own, caught[frozenset((attack, *shared[-1:]))])


def _saving(whole: Description, parts: Sequence[Description]) -> float:
    """What is gained by one description in place of several. Where nearly all is missed, many add nothing to one."""
    saving = _COST_OF_A_DESCRIPTION * (len(parts) - 1) - (whole.loss - sum(part.loss for part in parts))
    return max(saving, len(parts) - 2) if whole.share_missed >= NEARLY_ALL else saving


def describe_misses(misses: Sequence[Failure], catches: Iterable[Catches], whole: Collection[str]) -> list[Description]:
    """`misses` are in the order of their attacks. `whole` names the gates all of whose attacks ran."""
    caught = Counter[frozenset[str]]()
    for each in catches:
        caught.update(dict.fromkeys(map(frozenset, _candidates(each.names)), each.count))

    def joinings(found: Sequence[Description]) -> Iterator[tuple[float, Description, list[Description]]]:
        sharing: dict[Names, list[Description]] = {}
        for part in found:
            shared = [name for name in part.misses[0].names if all(name in miss.names for miss in part.misses)]
            for names in _candidates(shared):
                sharing.setdefault(names, []).append(part)
        for names, parts in sharing.items():
            own = {id(miss) for part in parts for miss in part.misses}
            joined = Description(names, [miss for miss in misses if id(miss) in own], caught[frozenset(names)])
            is_a_whole_gate = len(names) == 1 and names[0] in whole and joined.share_missed >= NEARLY_ALL
            if len(parts) > 1 and (is_a_whole_gate or not _is_general(names, joined.misses)):
                yield _saving(joined, parts), joined, parts

    found = list(_one_by_one(misses, caught))
    while (best := max(joinings(found), key=lambda joining: joining[0], default=None)) and best[0] > 0:
        found = [best[1], *(part for part in found if not any(part is each for each in best[2]))]
    return found
