"""What a worker does with mutants: try each alone, or run a pack of them at once to find the cases that matter."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, islice, zip_longest

from contractiq_eval.engine.mutation.mutant import Fate, Mutant, Outcome
from contractiq_eval.engine.mutation.oracle import Witness
from contractiq_eval.engine.mutation.program import Examiner, Focus, Program
from contractiq_eval.engine.mutation.survey import Reach, Survey
from contractiq_eval.engine.mutation.swapping import swap_for
from contractiq_eval.engine.mutation.workers import Death, Watchdog

_FIRST_TRIES_OF_A_READER = 400
_TRIES_FOR_CREDIT = 10
_LEAST_SECONDS = 0.4
_SLOWDOWN_ALLOWED = 5


@dataclass(frozen=True, eq=False)
class Trial:
    """Without `witnesses`, the mutant is tried on those that reach it."""

    mutant: Mutant
    witnesses: Sequence[Witness] | None = None


class Retry:
    """The trial settled nothing, and must be held again in a fresh import."""


class Tainted(Death, Retry):
    """Nor can the worker be trusted any more."""


class Court:
    """`hints` holds the key of the case that killed each mutant in an earlier run."""

    def __init__(self, program: Program, survey: Survey, hints: Mapping[str, str], timeout: float) -> None:
        self._program, self._survey, self._hints = program, survey, hints
        self._by_key = {witness.exhibit.key: witness for witness in survey.witnesses}
        self._case_seconds = _LEAST_SECONDS + _SLOWDOWN_ALLOWED * survey.slowest_case
        self._cold_seconds = self._case_seconds + _SLOWDOWN_ALLOWED * (survey.import_seconds + survey.slowest_set_up)
        self._timeout = timeout
        self._recent_killers: list[Witness] = []

    def _watchdog(self, seconds: float) -> Watchdog:
        return Watchdog(seconds, max(self._timeout, 4 * seconds))

    def try_swapped(self, trials: Sequence[Trial]) -> Iterator[Outcome | Retry]:
        """The quick way: each mutant is swapped into the loaded program, and out again."""
        self._program.enter()
        for trial in trials:
            mutant = trial.mutant
            if (swap := swap_for(mutant, self._program.modules)) is None:
                yield Retry()
                continue
            is_rule = self._program.reads_alike([mutant.source.module])
            gates = [mutant.gate] if mutant.gate else self._survey.reach(mutant).gates if is_rule else ()
            focus = Focus([mutant.source.module], gates)
            examine = self._program.examiner(focus)
            with self._watchdog(self._case_seconds if self._program.is_warm else self._cold_seconds) as watchdog:
                with swap.in_force():
                    outcome, killer = self._hear(trial, examine, focus, watchdog)
                # A mutant can leave wrong values in a cache, which would seem to kill those that come after it.
                is_tainted = killer is not None and killer.testify(examine, gates) is not None
            yield Tainted("a mutant left its results in a cache") if is_tainted else outcome

    def try_imported(self, trial: Trial) -> Outcome:
        """The sure way: the mutant's module, and all that depend on it, are run anew. That uses the worker up."""
        mutant = trial.mutant
        gates = [mutant.gate] if mutant.gate else []
        changes = [] if mutant.switches_off else [mutant]
        focus = Focus([change.source.module for change in changes], gates, mutant.gate if mutant.switches_off else None)
        examine = self._import(changes, focus)
        with self._watchdog(self._cold_seconds) as watchdog:
            return self._hear(trial, examine, focus, watchdog)[0]

    def sift(self, pack: Sequence[Mutant], witnesses: Sequence[Witness]) -> list[int]:
        """The places of the witnesses that the whole pack, in force at once, gets wrong."""
        examine, suspects = self._import(pack, Focus({mutant.source.module for mutant in pack})), []
        with self._watchdog(self._cold_seconds) as watchdog:
            for place, witness in enumerate(witnesses):
                watchdog.restart()
                if witness.testify(examine):
                    suspects.append(place)
        return suspects

    def _import(self, mutants: Sequence[Mutant], focus: Focus) -> Examiner:
        self._program.enter()
        with self._watchdog(self._cold_seconds):
            self._program.modules.run_again(focus.changed, mutants)
            return self._program.examiner(focus)

    def _hear(
        self, trial: Trial, examine: Examiner, focus: Focus, watchdog: Watchdog
    ) -> tuple[Outcome, Witness | None]:
        mutant, reach = trial.mutant, self._survey.reach(trial.mutant)
        for witness in self._likeliest_first(mutant, reach) if trial.witnesses is None else trial.witnesses:
            watchdog.restart()
            if wrong := witness.testify(examine, focus.gates):
                fate, gate = wrong
                self._recent_killers = [witness, *(other for other in self._recent_killers if other is not witness)]
                killers = [witness.exhibit.origin]
                if fate is Fate.MISS and not mutant.in_reader:
                    killers += self._other_killers(witness, gate, reach.witnesses, examine, focus, watchdog)
                return Outcome(fate=fate, gate=gate, case=witness.exhibit.key, killers=tuple(killers)), witness
        return Outcome(fate=Fate.SURVIVED), None

    def _likeliest_first(self, mutant: Mutant, reach: Reach) -> Iterable[Witness]:
        """Its killer of last time; those of its neighbours; then the cases that its own gates reject, by turns with
        all the others.
        """
        hinted = self._by_key.get(self._hints.get(mutant.id, ""))
        gates = {mutant.gate} if mutant.gate else frozenset() if mutant.in_reader else reach.gates
        own = (witness for witness in reach.witnesses if not gates.isdisjoint(witness.rejected_by))
        # A weakening is a claim about misses, so those come first.
        rest = chain(own, reach.witnesses) if mutant.gate else chain.from_iterable(zip_longest(own, reach.witnesses))
        ordered = _distinct(filter(None, chain([hinted], [] if mutant.gate else self._recent_killers, rest)))
        return islice(ordered, _FIRST_TRIES_OF_A_READER) if mutant.in_reader else ordered

    @staticmethod
    def _other_killers(
        first: Witness,
        gate: str | None,
        witnesses: Iterable[Witness],
        examine: Examiner,
        focus: Focus,
        watchdog: Watchdog,
    ) -> list[str]:
        """The other attacks that show the same gate's miss, lest the table credit just the first in line."""
        tries_left: dict[str, int] = {first.exhibit.origin: 0}
        killers = []
        for witness in witnesses:
            origin = witness.exhibit.origin
            if gate in witness.rejected_by and tries_left.setdefault(origin, _TRIES_FOR_CREDIT):
                watchdog.restart()
                tries_left[origin] -= 1
                if witness.testify(examine, focus.gates):
                    killers.append(origin)
                    tries_left[origin] = 0
        return killers


def _distinct(witnesses: Iterable[Witness]) -> Iterator[Witness]:
    seen = set()
    for witness in witnesses:
        if witness not in seen:
            seen.add(witness)
            yield witness
