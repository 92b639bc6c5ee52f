"""What a worker does with mutants: try each alone, or run a pack of them at once to find the cases that matter."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, islice, zip_longest

from contractiq_eval.engine.mutation.checked_case import CheckedCase
from contractiq_eval.engine.mutation.isolation import Watchdog, WorkerFailure
from contractiq_eval.engine.mutation.mutant import Mutant, MutantOutcome, MutantStatus
from contractiq_eval.engine.mutation.program import Evaluate, Focus, Program
from contractiq_eval.engine.mutation.swapping import swap_for
from contractiq_eval.engine.mutation.unmutated import Reach, UnmutatedRun

_FIRST_TRIES_OF_A_READER = 400
_TRIES_FOR_CREDIT = 10
_LEAST_SECONDS = 0.4
_SLOWDOWN_ALLOWED = 5


@dataclass(frozen=True, eq=False)
class Attempt:
    """Without `checked_cases`, the mutant is tried on those that reach it."""

    mutant: Mutant
    checked_cases: Sequence[CheckedCase] | None = None


class Retry:
    """The attempt settled nothing, and must be held again in a fresh import."""


class StateChanged(WorkerFailure, Retry):
    """A mutant left state behind, so its worker must be replaced too."""


class MutantRunner:
    """`hints` holds the key of the case that killed each mutant in an earlier run."""

    def __init__(self, program: Program, survey: UnmutatedRun, hints: Mapping[str, str], timeout: float) -> None:
        self._program, self._survey, self._hints = program, survey, hints
        self._by_key = {checked.entry.key: checked for checked in survey.checked_cases}
        self._case_seconds = _LEAST_SECONDS + _SLOWDOWN_ALLOWED * survey.slowest_case
        self._cold_seconds = self._case_seconds + _SLOWDOWN_ALLOWED * (survey.import_seconds + survey.slowest_set_up)
        self._timeout = timeout
        self._recent_killers: list[CheckedCase] = []

    def _watchdog(self, seconds: float) -> Watchdog:
        return Watchdog(seconds, max(self._timeout, 4 * seconds))

    def try_swapped(self, attempts: Sequence[Attempt]) -> Iterator[MutantOutcome | Retry]:
        """The quick way: each mutant is swapped into the loaded program, and out again."""
        self._program.enter()
        for attempt in attempts:
            mutant = attempt.mutant
            if (swap := swap_for(mutant, self._program.modules)) is None:
                yield Retry()
                continue
            is_rule = self._program.reads_alike([mutant.source.module])
            gates = [mutant.gate] if mutant.gate else self._survey.reach(mutant).gates if is_rule else ()
            focus = Focus([mutant.source.module], gates)
            evaluate = self._program.evaluator(focus)
            with self._watchdog(self._case_seconds if self._program.is_warm else self._cold_seconds) as watchdog:
                with swap.in_force():
                    outcome, killer = self._find_killer(attempt, evaluate, focus, watchdog)
                # A mutant can leave wrong values in a cache, which would seem to kill those that come after it.
                has_changed = killer is not None and killer.broken_by(evaluate, gates) is not None
            yield StateChanged("a mutant left its results in a cache") if has_changed else outcome

    def try_imported(self, attempt: Attempt) -> MutantOutcome:
        """The sure way: the mutant's module, and all that depend on it, are run anew. That uses the worker up."""
        mutant = attempt.mutant
        gates = [mutant.gate] if mutant.gate else []
        changes = [] if mutant.switches_off else [mutant]
        focus = Focus([change.source.module for change in changes], gates, mutant.gate if mutant.switches_off else None)
        evaluate = self._import(changes, focus)
        with self._watchdog(self._cold_seconds) as watchdog:
            return self._find_killer(attempt, evaluate, focus, watchdog)[0]

    def sift(self, pack: Sequence[Mutant], checked_cases: Sequence[CheckedCase]) -> list[int]:
        """The places of the checked_cases that the whole pack, in force at once, gets wrong."""
        evaluate, suspects = self._import(pack, Focus({mutant.source.module for mutant in pack})), []
        with self._watchdog(self._cold_seconds) as watchdog:
            for place, checked in enumerate(checked_cases):
                watchdog.restart()
                if checked.broken_by(evaluate):
                    suspects.append(place)
        return suspects

    def _import(self, mutants: Sequence[Mutant], focus: Focus) -> Evaluate:
        self._program.enter()
        with self._watchdog(self._cold_seconds):
            self._program.modules.run_again(focus.changed, mutants)
            return self._program.evaluator(focus)

    def _find_killer(
        self, attempt: Attempt, evaluate: Evaluate, focus: Focus, watchdog: Watchdog
    ) -> tuple[MutantOutcome, CheckedCase | None]:
        mutant, reach = attempt.mutant, self._survey.reach(attempt.mutant)
        for checked in self._likeliest_first(mutant, reach) if attempt.checked_cases is None else attempt.checked_cases:
            watchdog.restart()
            if wrong := checked.broken_by(evaluate, focus.gates):
                status, gate = wrong
                self._recent_killers = [
                    checked,
                    *(other for other in self._recent_killers if other is not checked),
                ]
                killers = [checked.entry.origin]
                if status is MutantStatus.MISS and not mutant.in_reader:
                    killers += self._other_killers(checked, gate, reach.checked_cases, evaluate, focus, watchdog)
                return MutantOutcome(status=status, gate=gate, case=checked.entry.key, killers=tuple(killers)), checked
        return MutantOutcome(status=MutantStatus.SURVIVED), None

    def _likeliest_first(self, mutant: Mutant, reach: Reach) -> Iterable[CheckedCase]:
        """Its killer of last time; those of its neighbours; then the cases that its own gates reject, by turns with
        all the others.
        """
        hinted = self._by_key.get(self._hints.get(mutant.id, ""))
        gates = {mutant.gate} if mutant.gate else frozenset() if mutant.in_reader else reach.gates
        own = (checked for checked in reach.checked_cases if not gates.isdisjoint(checked.rejected_by))
        # A weakening is a claim about misses, so those come first.
        rest = (
            chain(own, reach.checked_cases)
            if mutant.gate
            else chain.from_iterable(zip_longest(own, reach.checked_cases))
        )
        ordered = _distinct(filter(None, chain([hinted], [] if mutant.gate else self._recent_killers, rest)))
        return islice(ordered, _FIRST_TRIES_OF_A_READER) if mutant.in_reader else ordered

    @staticmethod
    def _other_killers(
        first: CheckedCase,
        gate: str | None,
        checked_cases: Iterable[CheckedCase],
        evaluate: Evaluate,
        focus: Focus,
        watchdog: Watchdog,
    ) -> list[str]:
        """The other attacks that show the same gate's miss, lest the table credit just the first in line."""
        tries_left: dict[str, int] = {first.entry.origin: 0}
        killers = []
        for checked in checked_cases:
            origin = checked.entry.origin
            if gate in checked.rejected_by and tries_left.setdefault(origin, _TRIES_FOR_CREDIT):
                watchdog.restart()
                tries_left[origin] -= 1
                if checked.broken_by(evaluate, focus.gates):
                    killers.append(origin)
                    tries_left[origin] = 0
        return killers


def _distinct(checked_cases: Iterable[CheckedCase]) -> Iterator[CheckedCase]:
    seen = set()
    for checked in checked_cases:
        if checked not in seen:
            seen.add(checked)
            yield checked
