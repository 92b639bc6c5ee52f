"""Joins the failures of all the attacks into causes, so that each fault of the gate is one finding.

A failure that needs a disguise, and any false alarm or error, has had its cause found by experiment. A defect that is
missed in plain text has not: its cause is a description that parts the missed defects from the caught ones.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass

from contractiq_eval.core.feature import Feature, FeatureRole
from contractiq_eval.core.model import Model
from contractiq_eval.engine.descriptions import NEARLY_ALL, describe_misses
from contractiq_eval.engine.tally import Catches, Failure
from contractiq_eval.engine.target import GateFault

UNCHANGED = "unchanged_records"
"""Stands for an attack, where the gate is wrong about a record as the user gave it."""
_FAULTS = (GateFault.ERROR, GateFault.MISS, GateFault.FALSE_ALARM)


class Cause(Model):
    """One fault of the gate. `unguarded` names a gate of the suite for which nothing at all was caught."""

    id: str
    fault: GateFault
    summary: str
    attacks: tuple[str, ...]
    count: int
    counterexample: str | None = None
    waiver: str | None = None
    unguarded: str | None = None


@dataclass(frozen=True)
class Explanation:
    """Failures that have the named features in common. `share_missed` is of all the defects that have them."""

    names: tuple[str, ...]
    failures: Sequence[Failure]
    share_missed: float = 1.0
    is_unguarded: bool = False

    @property
    def example(self) -> Failure:
        """The failures come in the order of their attacks, and so this is the same however the work was spread."""
        exact = [each for each in self.failures if each.is_explained and each.names == self.names] or self.failures
        shrunk = [failure for failure in exact if failure.is_shrunk] or exact
        return min((each for each in shrunk if each.attack == shrunk[0].attack), key=lambda each: each.size)

    def _shared(self) -> list[Feature]:
        return [f for f in self.example.features if all(f.name in failure.all_names for failure in self.failures)]

    def _summary(self) -> str:
        example = self.example
        if self.is_unguarded:
            return f"{example.gate} is unguarded: nothing was caught"
        features = [f for f in self._shared() if f.name in self.names or f.name == example.attack]
        phrases = [feature.phrase for feature in features if feature.role is not FeatureRole.SUBJECT and feature.phrase]
        if example.fault is GateFault.ERROR:
            return f"gives no verdict: {phrases[0]}"
        if example.fault is GateFault.FALSE_ALARM:
            return f"rejects a correct answer {_joined(phrases)}"
        if example.is_explained:
            return f"misses {example.noun or 'a defect'} {_joined(phrases)}"
        nouns = [feature.phrase for feature in self._shared() if feature.role is FeatureRole.SUBJECT]
        noun = nouns[-1] if nouns else "a defect" if phrases else f"a defect of {example.gate}"
        how_often = [] if self.share_missed == 1 else ["usually" if self.share_missed >= NEARLY_ALL else "sometimes"]
        return " ".join([*how_often, "misses", noun, *phrases])

    def cause(self, waiver: str | None = None) -> Cause:
        example = self.example
        return Cause(
            id=f"{example.fault}:{'+'.join(self.names)}",
            fault=example.fault,
            summary=self._summary(),
            attacks=tuple(dict.fromkeys(failure.attack for failure in self.failures)),
            count=sum(failure.count for failure in self.failures),
            counterexample=example.hole.id,
            waiver=waiver,
            unguarded=example.gate if self.is_unguarded else None,
        )


def _joined(phrases: Sequence[str]) -> str:
    """A phrase that ends like a later one is included in it, as 2,000 characters are in 20,000."""
    distinct = {tuple(phrase.split()[-3:]): phrase for phrase in phrases}
    return " and ".join(distinct.values())


def explain(
    failures: Sequence[Failure], catches: Iterable[Catches], whole: Collection[str], unguarded: Collection[str]
) -> list[Explanation]:
    """`failures` are in the order of their attacks.

    `whole` names the gates all of whose attacks ran, and `unguarded` those of them for which nothing was caught.
    """
    groups: defaultdict[tuple[GateFault, tuple[str, ...], bool], list[Failure]] = defaultdict(list)
    misses = []
    proven = sorted({(len(each.names), each.fault, each.names) for each in failures if each.is_by_experiment})
    for failure in failures:
        # One that has all the features of a proven cause is that cause again, whatever else it needed to show.
        causes = (names for _, fault, names in proven if fault is failure.fault and {*names} <= {*failure.all_names})
        if failure.fault is GateFault.MISS and failure.gate in unguarded:
            groups[failure.fault, (failure.gate,), True].append(failure)
        elif names := next(causes, None):
            groups[failure.fault, names, False].append(failure)
        elif failure.is_explained:
            groups[failure.fault, failure.names, False].append(failure)
        else:
            misses.append(failure)
    known = [Explanation(names, own, is_unguarded=is_unguarded) for (_, names, is_unguarded), own in groups.items()]
    described = describe_misses(misses, catches, whole)
    return [*(Explanation(each.names, each.misses, each.share_missed) for each in described), *known]


def worst_first(causes: Iterable[Cause]) -> list[Cause]:
    """Errors, misses and false alarms, each by its count. What is waived comes last."""
    return sorted(
        causes,
        key=lambda c: (
            bool(c.waiver),
            _FAULTS.index(c.fault),
            bool(c.unguarded),
            UNCHANGED not in c.attacks,
            -c.count,
            c.id,
        ),
    )
