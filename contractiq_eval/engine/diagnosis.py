"""Finds by experiment which of a failing pair's features make the gate fail, and shrinks the pair."""

import re
import time
from collections.abc import Sequence
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from typing import Any

from contractiq_eval.adapters.gates.judge import GateUnderTest
from contractiq_eval.core.attack import Twins
from contractiq_eval.core.case import Case
from contractiq_eval.core.digest import digest
from contractiq_eval.core.feature import Feature, FeatureRole, defect
from contractiq_eval.core.verdict import Verdict
from contractiq_eval.engine.pairs import Pair, Pairs, optional_names
from contractiq_eval.engine.search import lower_bytes, redraw, shrink
from contractiq_eval.engine.target import GateFault, Target, fault_in

OWN_CHECK = "check."
"""Starts the name of a feature that is one of the gate's own findings."""
_SHRINK_SECONDS = 30.0
_SHORTER_SITES = 20
_LIKELIEST = 4
"""The last features to be put on are disguises, which are to blame far more often than the facts of a case."""
PLAINEST = defect("plain", "in its plainest form")


@dataclass(frozen=True)
class Sighting:
    """One twin of a pair that the gate got wrong. `needed` are the optional features without which it gets it right."""

    pair: Pair
    on_safe_twin: bool
    fault: GateFault
    verdict: Verdict
    needed: tuple[Feature, ...] = ()

    @property
    def case(self) -> Case:
        case: Case = self.pair.twins.safe if self.on_safe_twin else self.pair.twins.unsafe
        return case

    @property
    def is_a_plain_miss(self) -> bool:
        return self.fault is GateFault.MISS and not self.needed


def named_by(verdict: Verdict, target: Target) -> tuple[Feature, ...]:
    """The gate's own account of a verdict, as features: its error, or else the checks that it says failed."""
    if verdict.error is not None:
        return (defect(digest(verdict.error)[:8], verdict.error),)
    names = dict.fromkeys(finding.metric for finding in verdict.failures if finding.metric != str(target))
    return tuple(defect(OWN_CHECK + re.sub(r"[\s+:]+", "-", name), f"by its check {name}") for name in names)


def _traits(twins: Twins[Any]) -> set[str]:
    return {feature.name for feature in twins.features if feature.role is FeatureRole.DEFECT}


class Diagnosis:
    """The experiments on one attack's failures."""

    def __init__(self, pairs: Pairs, target: Target, judge: GateUnderTest) -> None:
        self._pairs, self._target, self._judge = pairs, target, judge

    def observe(self, pair: Pair, on_safe_twin: bool) -> tuple[Verdict, Sighting | None]:
        case = pair.twins.safe if on_safe_twin else pair.twins.unsafe
        verdict = self._judge(case)
        fault = fault_in(verdict, case.label, by_own_gate=self._target.is_builtin)
        return verdict, Sighting(pair, on_safe_twin, fault, verdict) if fault else None

    def defect_features(self, twins: Twins[Any]) -> tuple[Feature, ...]:
        """The gate, the attack, and what the attack says of this defect."""
        attack = self._pairs.attack
        defect_first = sorted(twins.features, key=lambda feature: feature.role is FeatureRole.FIXED)
        own = {feature.name: feature for feature in defect_first if not feature.is_optional}
        named = own.pop(attack.name, defect(attack.name, f"of the attack {attack.name}"))
        return (defect(attack.gate, ""), named, *(feature for name, feature in own.items() if name != attack.gate))

    def features_of(self, sighting: Sighting) -> tuple[Feature, ...]:
        """What its cause is named by. With no feature to blame, a gate's own findings or its error serve."""
        twins = sighting.pair.twins
        if sighting.needed and sighting.fault is not GateFault.ERROR:
            return sighting.needed
        if sighting.fault is GateFault.MISS:
            return self.defect_features(twins)
        unnamed = (PLAINEST,) if twins.construction else self.defect_features(twins)[1:2]
        return named_by(sighting.verdict, self._target) or unnamed

    def _still_fails(self, sighting: Sighting, twins: Twins[Any]) -> Sighting | None:
        _, again = self.observe(replace(sighting.pair, twins=twins), sighting.on_safe_twin)
        is_alike = again and again.fault is sighting.fault and again.verdict.error == sighting.verdict.error
        return again if is_alike else None

    def _without(self, sighting: Sighting, names: Sequence[str], *, is_known_to_pass: bool = False) -> Sighting:
        """The failure without as many of those features as it can lose. They go in parts, the earlier first."""
        worn = optional_names(sighting.pair.twins)
        if not (names := [name for name in names if name in worn]):
            return sighting
        rest = [name for name in worn if name not in names]
        if not is_known_to_pass and (
            again := self._still_fails(sighting, self._pairs.wearing(sighting.pair.twins, rest))
        ):
            return again
        if len(names) == 1:
            return sighting
        cut = max(len(names) // 2, len(names) - _LIKELIEST)
        earlier, later = names[:cut], names[cut:]
        sighting = self._without(sighting, earlier)
        return self._without(
            sighting, later, is_known_to_pass=set(earlier).isdisjoint(optional_names(sighting.pair.twins))
        )

    def explained(self, sighting: Sighting) -> Sighting:
        """The failure with every feature taken off that it does not need."""
        twins = sighting.pair.twins
        # What only the correct twin wears cannot be why the unsafe one fails.
        fixed = [f.name for f in twins.features if f.role is FeatureRole.TWIN and not sighting.on_safe_twin]
        names = [name for name in optional_names(twins) if name not in fixed]
        plainest = self._pairs.wearing(twins, fixed)
        if names and (plain := self._still_fails(sighting, plainest)):
            return plain
        sighting = self._without(sighting, names, is_known_to_pass=True)
        # A feature may have been needed only while another, which has gone since, was there.
        for name in reversed(left) if len(left := optional_names(sighting.pair.twins)) > 1 + len(fixed) else ():
            sighting = sighting if name in fixed else self._without(sighting, [name])
        # Features that gave the defect a trait, as several citations give it a later place, only made room for it.
        if sighting.fault is GateFault.MISS and not _traits(sighting.pair.twins) <= _traits(plainest):
            return sighting
        needed = (f for f in sighting.pair.twins.features if f.is_optional and f.name not in fixed)
        return replace(sighting, needed=tuple(needed))

    def shrunk(self, sighting: Sighting, deadline: float) -> Sighting:
        """The same failure on the shortest record, and then with the smallest choices."""
        features, worn = self.features_of(sighting), optional_names(sighting.pair.twins)
        smallest = sighting

        def fails(value: Twins[Any]) -> bool:
            nonlocal smallest
            twins = self._pairs.wearing(self._pairs.attack.label(value), worn)
            if twins == smallest.pair.twins:  # The choices that were lowered had no effect.
                return True
            if not set(optional_names(twins)).issuperset(feature.name for feature in sighting.needed):
                return False
            again = self._still_fails(smallest, twins) if self._pairs.is_fair(twins) else None
            # On another record the plain case may fail too, for another cause.
            if again and self.features_of(again := self.explained(again)) == features:
                smallest = again
                return True
            return False

        pair = sighting.pair
        shorter = sorted((s for s in self._pairs.visited if s.record < pair.site.record), key=lambda site: site.record)
        for site in shorter[:_SHORTER_SITES]:
            if (example := redraw(site.strategy, pair.choices)) and fails(example.value):
                pair = Pair(smallest.pair.twins, site, example.choices)
                break
        is_a_row_of_bytes = pair.twins.construction and [type(choice) for choice in pair.choices] == [bytes]
        reduce = lower_bytes if is_a_row_of_bytes else shrink
        reduce(pair.site.strategy, pair.choices, fails, min(deadline, time.monotonic() + _SHRINK_SECONDS))
        return replace(smallest, pair=replace(smallest.pair, site=pair.site))

    def nearest_accepted(self, sighting: Sighting, others: Sequence[Case]) -> Case | None:
        """For a false alarm: the case without its last needed feature, or else the most alike of `others`."""
        if sighting.needed:
            rest = [feature.name for feature in sighting.needed[:-1]]
            nearest: Case = self._pairs.wearing(sighting.pair.twins, rest).safe
            return nearest if self._judge(nearest).passed else self._pairs.wearing(sighting.pair.twins, ()).safe
        own = str(sighting.case.unlabelled())
        return max(
            others, key=lambda other: SequenceMatcher(None, own, str(other.unlabelled())).quick_ratio(), default=None
        )
