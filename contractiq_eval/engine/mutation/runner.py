"""What a worker does with mutants: try each alone, run a pack of them at once, or run the control for a kill."""

import math
import mmap
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, islice, zip_longest

from contractiq_eval.engine.mutation.checked_case import CheckedCase
from contractiq_eval.engine.mutation.coverage import Reach
from contractiq_eval.engine.mutation.isolation import IsolatedWorkers, WorkerFailure, limit_memory
from contractiq_eval.engine.mutation.mutant import Mutant, MutantOutcome, MutantStatus
from contractiq_eval.engine.mutation.program import Evaluate, Focus, Program
from contractiq_eval.engine.mutation.swapping import swap_for
from contractiq_eval.engine.mutation.timing import IMPORT_LIMIT, Seconds, Stopwatch, Watchdog
from contractiq_eval.engine.mutation.tracing import LineTracer
from contractiq_eval.engine.mutation.unmutated import UnmutatedRun

MOST_WRONG_FOR_A_PACK = 24
_FIRST_TRIES_OF_A_READER = 400
_TRIES_FOR_CREDIT = 10
_LEAST_REPEATS, _MOST_REPEATS = 3, 40
_CHANCE_OF_A_FALSE_KILL = 1e-9
_PATIENCE = 2
_KEY_BYTES = 16
_MOST_MUTANTS = 1_000_000

Wrong = tuple[MutantStatus, str | None]


@dataclass(frozen=True)
class ControlResult:
    """Whether the unmutated program is right on the case where a mutant failed, and how long it took there."""

    is_right: bool
    to_load: Seconds
    to_judge: Seconds


@dataclass(frozen=True, eq=False)
class Attempt:
    """One try of one mutant. Without `cases`, it meets those of this round that reach it.

    One that has a `control` is to confirm that the mutant ends its worker.
    """

    mutant: Mutant
    cases: Sequence[CheckedCase] | None = None
    control: ControlResult | None = None


class StateChanged(WorkerFailure):
    """The unmutated code was wrong once a mutant was swapped out, so neither the kill nor the worker is trusted."""


class MutantRunner:
    """Runs mutants in the calling worker. `hints` holds the key of the case that killed each in an earlier run."""

    def __init__(
        self,
        program: Program,
        unmutated: UnmutatedRun,
        hints: Mapping[str, str],
        timeout: float,
        workers: IsolatedWorkers,
    ) -> None:
        self.program, self._unmutated, self._hints, self._workers = program, unmutated, hints, workers
        self._timeout = timeout
        self._by_key: dict[str, CheckedCase] = {}
        self._recent_killers: list[CheckedCase] = []
        # Shared with the workers, so that the parent knows which case one was on when it died.
        self._latest_keys = mmap.mmap(-1, _KEY_BYTES * _MOST_MUTANTS)
        self._slots: dict[Mutant, slice] = {}

    def expect(self, mutants: Iterable[Mutant]) -> None:
        """Get ready, in the parent, for these mutants and for the cases that are known by now."""
        self._by_key = {checked.entry.key: checked for checked in self._unmutated.cases}
        for mutant in mutants:
            start = len(self._slots) * _KEY_BYTES
            self._latest_keys[self._slots.setdefault(mutant, slice(start, start + _KEY_BYTES))] = bytes(_KEY_BYTES)
        unmutated, chance = self._unmutated, min(2 * self._unmutated.flakiness.rate, 0.5)
        self._warm_limit = unmutated.slowest_case.limit(self._timeout)
        self._cold_limit = unmutated.slowest_first_use.longest(unmutated.load).limit(self._timeout)
        self._repeats = _LEAST_REPEATS
        if chance:  # So many that noise alone kills nothing.
            self._repeats = min(_LEAST_REPEATS + int(math.log(_CHANCE_OF_A_FALSE_KILL, chance)), _MOST_REPEATS)

    def latest_case(self, mutant: Mutant) -> CheckedCase | None:
        """The case that the mutant was last given, if it got as far as one."""
        return self._by_key.get(self._latest_keys[self._slots[mutant]].decode())

    def try_swapped(self, attempts: Sequence[Attempt]) -> Iterator[MutantOutcome | StateChanged | None]:
        """The quick way: each mutant is swapped into the loaded program, and out again. None where it cannot be."""
        program = self.program
        self._load([], Focus(), self._cold_limit)
        for attempt in attempts:
            mutant = attempt.mutant
            if (swap := swap_for(mutant, program)) is None:
                yield None
                continue
            is_rule = program.reads_alike([mutant.source.module])
            gates = [mutant.gate] if mutant.gate else self._unmutated.coverage.reach(mutant).gates if is_rule else ()
            focus = Focus([mutant.source.module], gates)
            evaluate = program.evaluator(focus)
            with Watchdog(self._warm_limit if program.is_bundled else self._cold_limit) as watchdog:
                with swap.in_force():
                    outcome = self._find_killer(attempt, evaluate, focus, watchdog)
                killer = self._by_key.get(outcome.case or "")
                holds = killer is None or self._is_mostly_right(killer, evaluate, focus, watchdog)
            yield outcome if holds else StateChanged("a mutant left state behind")

    def try_imported(self, attempt: Attempt) -> MutantOutcome:
        """The sure way: the program is imported anew with the mutant in it. That uses the worker up.

        In a confirmation the limits are longer, and follow from what the control has just taken on the same case.
        """
        mutant, control, focus = attempt.mutant, attempt.control, focus_on(attempt.mutant)
        limit = self._patient_limit(control.to_load) if control else self._cold_limit
        evaluate = self._load([] if mutant.switches_off else [mutant], focus, limit)
        if control and (checked := self.latest_case(mutant)):
            with Watchdog(self._patient_limit(control.to_judge)):
                checked.broken_by(evaluate, focus.gates)
        with Watchdog(self._cold_limit.times(_PATIENCE if control else 1)) as watchdog:
            return self._find_killer(attempt, evaluate, focus, watchdog)

    def _patient_limit(self, taken: Seconds) -> Seconds:
        return taken.limit(self._timeout).times(_PATIENCE)

    def control(self, kills: Sequence[tuple[Mutant, CheckedCase | None]]) -> Iterator[ControlResult]:
        """Imports the program as it is for each of these mutants, but without them."""
        stopwatch, changed = Stopwatch(), focus_on(kills[0][0]).changed
        evaluate = self._load([], Focus(changed), IMPORT_LIMIT)
        to_load, to_judge = stopwatch.elapsed(), Seconds()
        for _, checked in kills:
            with Watchdog(IMPORT_LIMIT) as watchdog:
                stopwatch = Stopwatch()
                is_right = checked is None or self._is_mostly_right(checked, evaluate, Focus(), watchdog)
                to_judge = to_judge.longest(stopwatch.elapsed())  # An earlier case may have filled a cache for this.
            yield ControlResult(is_right, to_load, to_judge)

    def try_pack(self, pack: Sequence[Mutant], cases: Sequence[CheckedCase]) -> list[int]:
        """The places of the cases that the whole pack, in force at once, is not seen to get right."""
        focus = Focus({mutant.source.module for mutant in pack})
        evaluate = self._load(pack, focus, self._cold_limit)
        with Watchdog(self._cold_limit) as watchdog:
            return suspected_places(cases, lambda checked: self._always_wrong(checked, evaluate, focus, watchdog))

    def _load(self, mutants: Sequence[Mutant], focus: Focus, limit: Seconds) -> Evaluate:
        limit_memory(self._unmutated.memory)
        self.program.enter(self._workers.own_folder, mutants)
        with Watchdog(limit):
            self.program.load(focus.changed)
            return self.program.evaluator(focus)

    def _always_wrong(self, checked: CheckedCase, evaluate: Evaluate, focus: Focus, watchdog: Watchdog) -> Wrong | None:
        for _ in range(self._repeats):
            watchdog.restart()
            if (wrong := checked.broken_by(evaluate, focus.gates)) is None:
                break
        return wrong

    def _is_mostly_right(self, checked: CheckedCase, evaluate: Evaluate, focus: Focus, watchdog: Watchdog) -> bool:
        """A steady gate must be right every time, and a flaky one more often than not."""
        right = 0
        for _ in range(self._repeats):
            watchdog.restart()
            right += checked.broken_by(evaluate, focus.gates) is None
        return 2 * right > self._repeats if self._unmutated.unstable else right == self._repeats

    def _find_killer(self, attempt: Attempt, evaluate: Evaluate, focus: Focus, watchdog: Watchdog) -> MutantOutcome:
        mutant, reach, slot = (
            attempt.mutant,
            self._unmutated.coverage.reach(attempt.mutant),
            self._slots[attempt.mutant],
        )
        for checked in self._likeliest_first(mutant, reach) if attempt.cases is None else attempt.cases:
            self._latest_keys[slot] = checked.entry.key.encode()
            if wrong := self._always_wrong(checked, evaluate, focus, watchdog):
                status, gate = wrong
                if not mutant.gate and status is not MutantStatus.CRASH and self._hides_a_crash(checked, evaluate):
                    status = MutantStatus.CRASH
                self._recent_killers = [checked, *(other for other in self._recent_killers if other is not checked)]
                killers = [checked.entry.origin]
                if status is MutantStatus.MISS and not mutant.in_reader:
                    killers += _other_killers(checked, gate, reach.cases, evaluate, focus, watchdog)
                return MutantOutcome(status=status, gate=gate, case=checked.entry.key, killers=tuple(killers))
        return MutantOutcome(status=MutantStatus.SURVIVED)

    def _hides_a_crash(self, checked: CheckedCase, evaluate: Evaluate) -> bool:
        """A gate that catches every exception turns a mutant's crash into a wrong verdict, which proves no more."""
        if self.program.is_bundled:
            return False
        tracer = LineTracer(self.program.traced_file)
        tracer.start()
        checked.broken_by(evaluate)
        tracer.stop()
        return tracer.slips > 0 and not checked.slips

    def _likeliest_first(self, mutant: Mutant, reach: Reach) -> Iterable[CheckedCase]:
        """Its last killer, then its neighbours' killers, then cases that its gates reject, by turns with the rest."""
        hinted = self._by_key.get(self._hints.get(mutant.id, ""))
        gates = {mutant.gate} if mutant.gate else frozenset() if mutant.in_reader else reach.gates
        own = (checked for checked in reach.cases if not gates.isdisjoint(checked.rejected_by))
        # A weakening is a claim about misses, so those come first.
        rest = chain(own, reach.cases) if mutant.gate else chain.from_iterable(zip_longest(own, reach.cases))
        ordered = _distinct(filter(None, chain([hinted], [] if mutant.gate else self._recent_killers, rest)))
        return islice(ordered, _FIRST_TRIES_OF_A_READER) if mutant.in_reader else ordered


def suspected_places(cases: Sequence[CheckedCase], is_wrong: Callable[[CheckedCase], object]) -> list[int]:
    """After a few wrong cases the rest are suspected untried, since a pack that is broken may be slow on every one."""
    wrong = list(islice((at for at, checked in enumerate(cases) if is_wrong(checked)), MOST_WRONG_FOR_A_PACK))
    return wrong if len(wrong) < MOST_WRONG_FOR_A_PACK else [*wrong, *range(wrong[-1] + 1, len(cases))]


def focus_on(mutant: Mutant) -> Focus:
    """What a worker imports anew and runs, to try the mutant alone."""
    gates = [mutant.gate] if mutant.gate else []
    return Focus((), gates, mutant.gate) if mutant.switches_off else Focus((mutant.source.module,), gates)


def _other_killers(
    first: CheckedCase,
    gate: str | None,
    cases: Iterable[CheckedCase],
    evaluate: Evaluate,
    focus: Focus,
    watchdog: Watchdog,
) -> list[str]:
    """The other attacks that show the same gate's miss, lest the table credit just the first in line."""
    tries_left: dict[str, int] = {first.entry.origin: 0}
    killers = []
    for checked in cases:
        origin = checked.entry.origin
        if gate in checked.rejected_by and tries_left.setdefault(origin, _TRIES_FOR_CREDIT):
            watchdog.restart()
            tries_left[origin] -= 1
            if checked.broken_by(evaluate, focus.gates):
                killers.append(origin)
                tries_left[origin] = 0
    return killers


def _distinct(cases: Iterable[CheckedCase]) -> Iterator[CheckedCase]:
    seen = set()
    for checked in cases:
        if checked not in seen:
            seen.add(checked)
            yield checked
