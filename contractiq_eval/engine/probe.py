"""Runs one attack against one gate: counts what happens, finds each failure's features, and searches on behind them."""

import time
from collections import Counter, deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice
from math import inf
from random import Random
from typing import Any

from contractiq_eval.adapters.gates.judge import GateUnderTest
from contractiq_eval.core.attack import Attack
from contractiq_eval.core.case import Case
from contractiq_eval.core.errors import CallLimitError
from contractiq_eval.core.feature import Feature, FeatureRole
from contractiq_eval.core.profile import Search
from contractiq_eval.core.verdict import Verdict
from contractiq_eval.engine.counterexample import Counterexample, origin_of
from contractiq_eval.engine.diagnosis import Diagnosis, Sighting
from contractiq_eval.engine.flakiness import Repeater
from contractiq_eval.engine.holes import describe
from contractiq_eval.engine.pairs import Pair, Pairs
from contractiq_eval.engine.search import derive_seed, repeatable
from contractiq_eval.engine.seeds import Screening
from contractiq_eval.engine.tally import AttackResult, Catches, Failure, Tally
from contractiq_eval.engine.target import GateFault, Target

MAX_ERRORS = 10
"""An attack stops at this many errors: it has failed already, and each one may cost a timeout."""
_LARGEST_BATCH = 32
_FEW_PAIRS = 10
_FEW_PAIRS_SECONDS = 0.15
_SLOW_ERROR_SECONDS = 0.5
_PLAIN_MISSES_SHRUNK = 2
_ACCEPTED_KEPT = 20
_ENOUGH_EXPERIMENTS = 3

Key = tuple[GateFault, tuple[Feature, ...]]


@dataclass(frozen=True)
class Conditions:
    """What the attacks of one process share. `shrunk` holds the causes whose counterexample an earlier one has made."""

    target: Target
    judge: GateUnderTest
    search: Search
    screening: Screening | None = None
    turned_off: frozenset[str] = frozenset()
    shrunk: set[Key] = field(default_factory=set)


@dataclass
class _Group:
    smallest: Sighting
    count: int = 0
    is_shrunk: bool = False
    is_slow: bool = False
    nearest: Case | None = None


class Probe:
    """`stop_at` ends the generation, and `deadline` the shrinking too. Both are on the monotonic clock."""

    def __init__(
        self, attack: Attack[Any], conditions: Conditions, *, stop_at: float = inf, deadline: float = inf
    ) -> None:
        self._attack, self._conditions, self._judge = attack, conditions, conditions.judge
        self._started, self._stop_at, self._deadline = time.monotonic(), stop_at, deadline
        self._pairs = Pairs(attack, conditions.screening.accepted if conditions.screening else None, self._judge)
        self._pairs.left_out += [[name] for name in sorted(conditions.turned_off)]
        self._diagnosis, self._repeater = Diagnosis(self._pairs, conditions.target, self._judge), Repeater(self._judge)
        self._order = Random(derive_seed(conditions.search.seed, attack.name, "order"))
        self._counts, self._rejected_by, self._catches = Counter[str](), Counter[str](), Counter[tuple[str, ...]]()
        self._groups: dict[Key, _Group] = {}
        self._accepted: deque[Case] = deque(maxlen=_ACCEPTED_KEPT)
        self._records: set[int] = set()
        self._was_slow = False

    def run(self) -> Iterator[AttackResult]:
        """Yields the one result. On Ctrl-C it first yields what it has, shrunk as far as it got."""
        try:
            with repeatable():
                self._search()
                self._shrink()
        except CallLimitError:
            self._counts["cut_short"] = True
            yield self._result().replace(hit_the_call_limit=True)
        except KeyboardInterrupt:
            self._counts["cut_short"] = True
            yield from [self._result()] if self._counts["pairs"] else []
            raise
        else:
            yield self._result()

    def _search(self) -> None:
        search, gate = self._conditions.search, self._conditions.target.gate
        drawn = self._pairs.draw(search.seed, search.examples, sweeps=search.sweeps)
        size = least = gate.options.concurrency if gate else 1
        while batch := list(islice(drawn, size)):
            if len(batch) > 1:
                cases = [case for pair in batch for case in (pair.twins.safe, pair.twins.unsafe)]
                self._judge.prefetch(self._order.sample(cases, len(cases)))
            for pair in batch:
                if self._counts["errors"] >= MAX_ERRORS or self._is_out_of_time():
                    self._counts["cut_short"] = True
                    return
                self._visit(pair)
            # Batches are quicker, but what is judged ahead may be wasted, so they grow only while all goes well.
            can_grow = gate and not gate.options.max_calls and not self._counts["errors"] and self._stop_at == inf
            size = max(least, min(2 * size, _LARGEST_BATCH)) if can_grow else least

    def _is_out_of_time(self) -> bool:
        """A spent budget still allows a few pairs, if they come quickly."""
        now, pairs = time.monotonic(), self._counts["pairs"]
        had_its_turn = pairs >= _FEW_PAIRS or (pairs > 0 and now > self._started + _FEW_PAIRS_SECONDS)
        return now > self._stop_at and had_its_turn

    def _judge_both(self, pair: Pair) -> tuple[Sighting | None, Sighting | None, Verdict]:
        """What is wrong on each twin, and the verdict on the unsafe one. Their order gives nothing away."""
        started = time.monotonic()
        seen = {side: self._diagnosis.observe(pair, side) for side in self._order.sample([True, False], 2)}
        self._was_slow = time.monotonic() - started > _SLOW_ERROR_SECONDS
        if not self._counts["pairs"]:
            self._repeater.confirms(pair.twins.safe, seen[True][0], times=1)
        return seen[True][1], seen[False][1], seen[False][0]

    def _visit(self, pair: Pair) -> None:
        """A correct twin that is rejected for a disguise loses it, and the pair is judged again."""
        counts, had_false_alarm = self._counts, False
        while True:
            pair = replace(pair, twins=self._pairs.allowed(pair.twins))
            on_safe, on_unsafe, verdict = self._judge_both(pair)
            if errors := [each for each in (on_safe, on_unsafe) if each and each.fault is GateFault.ERROR]:
                self._note(errors[0])
                break
            had_false_alarm |= on_safe is not None
            if on_safe is None or not self._note(on_safe):
                break
        counts["pairs"] += 1
        self._records.add(pair.site.record)
        counts["false_alarms"] += had_false_alarm and not errors
        counts["errors" if errors else "misses" if on_unsafe else "unproven" if on_safe else "caught"] += 1
        if on_unsafe and not errors:
            self._note(on_unsafe)
        elif not (errors or on_safe):
            self._rejected_by.update({finding.metric for finding in verdict.failures} or [self._attack.gate])
            self._catches[tuple(feature.name for feature in self._diagnosis.defect_features(pair.twins))] += 1
        if not on_safe:
            self._accepted.append(pair.twins.safe)

    def _settled_group(self, sighting: Sighting) -> _Group | None:
        """Where the plain twin has failed each time so far, another experiment would only show that again."""
        twins = sighting.pair.twins
        if sighting.fault is GateFault.MISS:
            features = self._diagnosis.defect_features(twins)
            is_always_so = not self._catches[tuple(feature.name for feature in features)]
        else:
            features, is_always_so = self._diagnosis.features_of(sighting), not self._accepted
        group = self._groups.get((sighting.fault, features)) if is_always_so else None
        is_settled = group and group.count >= _ENOUGH_EXPERIMENTS and sighting.fault is not GateFault.ERROR
        return group if group and is_settled and sighting.pair.site.record >= group.smallest.pair.site.record else None

    def _note(self, sighting: Sighting) -> bool:
        """Adds it to its group. True if it showed features to leave out from now on."""
        if known := self._settled_group(sighting):
            known.count += 1
            return False
        is_slow = sighting.fault is GateFault.ERROR and self._was_slow
        sighting = sighting if is_slow else self._diagnosis.explained(sighting)
        key = sighting.fault, self._diagnosis.features_of(sighting)
        if key not in self._groups and not self._repeater.confirms(sighting.case, sighting.verdict):
            return False
        group = self._groups.setdefault(key, _Group(sighting, is_slow=is_slow))
        group.count += 1
        if sighting.pair.site.record < group.smallest.pair.site.record:
            group.smallest = sighting
        names = [feature.name for feature in sighting.needed]
        if is_news := bool(names) and names not in self._pairs.left_out:
            self._pairs.left_out.append(names)
        return is_news

    def _shrink(self) -> None:
        """Plain misses come in many groups with one cause, so only the shortest few are shrunk."""
        plain = sorted(
            (g for g in self._groups.values() if g.smallest.is_a_plain_miss), key=lambda g: g.smallest.pair.site.record
        )
        for key, group in self._groups.items():
            if group.is_slow or key in self._conditions.shrunk or any(group is g for g in plain[_PLAIN_MISSES_SHRUNK:]):
                continue
            group.smallest, group.is_shrunk = self._diagnosis.shrunk(group.smallest, self._deadline), True
            if group.smallest.fault is GateFault.FALSE_ALARM:
                group.nearest = self._diagnosis.nearest_accepted(group.smallest, self._accepted)
            self._conditions.shrunk.add(key)

    def _failure(self, features: Sequence[Feature], group: _Group) -> Failure:
        sighting, target = group.smallest, self._conditions.target
        twins, names = sighting.pair.twins, [feature.name for feature in features]
        origin = origin_of(target, self._attack.name, sighting.fault, self._conditions.search.seed, names)
        twin = twins.unsafe if sighting.on_safe_twin else twins.safe
        saved = Counterexample.found(target.suite.name, sighting.case, twin, origin, group.nearest)
        nouns = [feature.phrase for feature in twins.features if feature.role is FeatureRole.SUBJECT]
        return Failure(
            attack=self._attack.name,
            gate=self._attack.gate,
            fault=sighting.fault,
            features=tuple(features),
            is_explained=not sighting.is_a_plain_miss,
            noun=nouns[-1] if nouns else "",
            fixed=tuple(feature.name for feature in twins.features if feature.role is FeatureRole.FIXED),
            is_by_experiment=bool(sighting.needed) and sighting.fault is not GateFault.ERROR,
            count=group.count,
            is_shrunk=group.is_shrunk,
            size=sighting.pair.site.record,
            hole=describe(saved, target.suite, sighting.fault, sighting.verdict, None),
            saved=saved.to_json(),
        )

    def _result(self) -> AttackResult:
        screening, attack = self._conditions.screening, self._attack
        counts = {**self._counts, "rejected_by": dict(sorted(self._rejected_by.items()))}
        records = len(self._records) if screening else None
        had_nothing = not self._counts["pairs"] and not self._counts["cut_short"]
        return AttackResult(
            tally=Tally.model_validate({"attack": attack.name, "gate": attack.gate, "records": records, **counts}),
            failures=tuple(self._failure(features, group) for (_, features), group in self._groups.items()),
            catches=tuple(Catches(names=names, count=count) for names, count in self._catches.items()),
            flakiness=self._repeater.found,
            why_not_run=self._pairs.why_none(some_rejected=bool(screening.rejected))
            if had_nothing and screening
            else "",
            records=tuple(sorted(self._records)) if screening else (),
            taken_off=tuple(sorted(self._pairs.taken_off)),
        )
