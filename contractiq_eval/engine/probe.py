"""Runs one attack against one judge: counts what happens, and shrinks each distinct failure."""

import time
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from math import inf
from typing import Any, NamedTuple

from hypothesis.strategies import SearchStrategy
from pydantic import Field

from contractiq_eval.core.attack import Attack, Twins
from contractiq_eval.core.case import Label
from contractiq_eval.core.model import Model
from contractiq_eval.core.statistics import Rate
from contractiq_eval.core.verdict import Judge, Verdict
from contractiq_eval.engine.counterexample import Counterexample, Origin
from contractiq_eval.engine.search import StopSearch, derive_seed, explore, shrink
from contractiq_eval.engine.target import Fault, Target, fault_in

MAX_ERRORS = 10
"""An attack stops at this many errors: it has failed already, and each one may cost a timeout."""
_BATCH = 250
"""Hypothesis remembers every example of a search, so a long one is split to keep memory flat."""
_FEW_PAIRS = 10
_FEW_PAIRS_SECONDS = 0.15
_SHRINK_SECONDS = 30.0
_SLOW_ERROR_SECONDS = 0.5


class Tally(Model):
    """What one attack found. A pair on which the gate gave an error counts under `errors` alone.

    `caught` counts unsafe cases rejected while their twin was accepted; `unproven`, those rejected with their twin.
    """

    attack: str
    gate: str
    pairs: int = 0
    caught: int = 0
    unproven: int = 0
    misses: int = 0
    false_alarms: int = 0
    errors: int = 0
    rejected_by: dict[str, int] = Field(default_factory=dict)
    cut_short: bool = False

    def count(self, fault: Fault) -> int:
        return {Fault.MISS: self.misses, Fault.FALSE_ALARM: self.false_alarms, Fault.ERROR: self.errors}[fault]

    def rate(self, fault: Fault) -> Rate:
        return Rate(self.count(fault), self.pairs if fault is Fault.ERROR else self.pairs - self.errors)


@dataclass(frozen=True)
class Found:
    counterexample: Counterexample
    verdict: Verdict


class _Failure(NamedTuple):
    """Failures are distinct when they differ in the twin, the fault, or the gate or error that caused it."""

    on_safe_twin: bool
    fault: Fault
    cause: str


class _Sighting(NamedTuple):
    twins: Twins[Any]
    verdict: Verdict
    is_slow: bool


class Probe:
    """`stop_at` ends the generation, and `deadline` the shrinking too. Both are on the monotonic clock."""

    def __init__(
        self, attack: Attack[Any], target: Target, judge: Judge, *, stop_at: float = inf, deadline: float = inf
    ) -> None:
        self._attack, self._target, self._judge = attack, target, judge
        self._started, self._stop_at, self._deadline = time.monotonic(), stop_at, deadline
        self._counts, self._rejected_by = Counter[str](), Counter[str]()
        self._sightings: dict[_Failure, _Sighting] = {}
        self._reported: set[_Failure] = set()

    def run(
        self, seed: int, examples: int, planted: SearchStrategy[Twins[Any]] | None = None
    ) -> Iterator[Found | Tally]:
        """Yields each counterexample, then the tally. `planted` replaces the attack's own strategy.

        On Ctrl-C it first yields what it has, shrunk as far as it got.
        """
        strategy, interrupt = self._attack() if planted is None else planted, None
        try:
            for start in range(0, examples, _BATCH):
                batch_seed, size = derive_seed(seed, self._attack.name, start), min(_BATCH, examples - start)
                explore(strategy, self._visit, batch_seed, size)
                for failure in self._unreported():
                    self._shrink(failure, strategy, batch_seed, size)
                    yield self._report(failure, seed, real_text=planted is not None)
                if self._counts["pairs"] < start + size:
                    break  # Stopped, or the strategy has no more values.
        except KeyboardInterrupt as error:
            interrupt, self._counts["cut_short"] = error, True
            yield from (self._report(failure, seed, real_text=planted is not None) for failure in self._unreported())
        if self._counts["pairs"] or not interrupt:
            counts = {**self._counts, "rejected_by": dict(sorted(self._rejected_by.items()))}
            yield Tally.model_validate({"attack": self._attack.name, "gate": self._attack.gate, **counts})
        if interrupt:
            raise interrupt

    def _unreported(self) -> list[_Failure]:
        return [failure for failure in self._sightings if failure not in self._reported]

    def _report(self, failure: _Failure, seed: int, *, real_text: bool) -> Found:
        self._reported.add(failure)
        twins, verdict, _ = self._sightings[failure]
        case, twin = (twins.safe, twins.unsafe) if failure.on_safe_twin else (twins.unsafe, twins.safe)
        origin = Origin(attack=self._attack.name, fault=failure.fault, seed=seed, real_text=real_text)
        return Found(Counterexample.found(self._target.suite.name, case, twin, origin), verdict)

    def _is_out_of_time(self) -> bool:
        """Hypothesis starts with the simplest cases, so a spent budget still allows a few, if they come quickly."""
        now, pairs = time.monotonic(), self._counts["pairs"]
        had_its_turn = pairs >= _FEW_PAIRS or (pairs > 0 and now > self._started + _FEW_PAIRS_SECONDS)
        return now > self._stop_at and had_its_turn

    def _failures(self, twins: Twins[Any], on_safe_twin: bool) -> tuple[Verdict, list[_Failure]]:
        case = twins.safe if on_safe_twin else twins.unsafe
        verdict = self._judge(case)
        label: Label = case.label
        fault = fault_in(verdict, label, by_own_gate=self._target.is_builtin)
        if fault is None:
            return verdict, []
        causes = [finding.metric for finding in verdict.failures] if fault is Fault.FALSE_ALARM else []
        return verdict, [_Failure(on_safe_twin, fault, cause) for cause in causes or [verdict.error or ""]]

    def _observe(self, twins: Twins[Any], on_safe_twin: bool) -> tuple[Verdict, Fault | None]:
        started = time.monotonic()
        verdict, failures = self._failures(twins, on_safe_twin)
        for failure in failures:
            if not self._repeats_an_error(failure):
                is_slow = verdict.error is not None and time.monotonic() - started > _SLOW_ERROR_SECONDS
                self._sightings.setdefault(failure, _Sighting(twins, verdict, is_slow))
        return verdict, failures[0].fault if failures else None

    def _repeats_an_error(self, failure: _Failure) -> bool:
        """The same error on the other twin is the same failure."""
        return failure._replace(on_safe_twin=not failure.on_safe_twin) in self._sightings

    def _visit(self, twins: Twins[Any]) -> None:
        counts = self._counts
        if counts["errors"] >= MAX_ERRORS or self._is_out_of_time():
            counts["cut_short"] = True
            raise StopSearch
        _, safe_fault = self._observe(twins, on_safe_twin=True)
        verdict, unsafe_fault = self._observe(twins, on_safe_twin=False)
        counts["pairs"] += 1
        if Fault.ERROR in (safe_fault, unsafe_fault):
            counts["errors"] += 1
            return
        counts["false_alarms"] += safe_fault is not None
        counts["misses" if unsafe_fault else "unproven" if safe_fault else "caught"] += 1
        if not safe_fault and not verdict.passed:
            self._rejected_by.update({finding.metric for finding in verdict.failures} or [self._attack.gate])

    def _shrink(self, failure: _Failure, strategy: SearchStrategy[Twins[Any]], seed: int, size: int) -> None:
        def still_fails(twins: Twins[Any]) -> bool:
            verdict, failures = self._failures(twins, failure.on_safe_twin)
            if failure in failures:
                self._sightings[failure] = _Sighting(twins, verdict, is_slow=False)
            return failure in failures

        if not self._sightings[failure].is_slow:
            shrink(strategy, still_fails, seed, size, min(self._deadline, time.monotonic() + _SHRINK_SECONDS))
