"""Settles each mutant's fate with as few runs of the program as it can.

Most mutants die on one of the first cases that reach them. The stubborn rest would each cost a run of the whole bank,
so they are run many at a time, in packs. Only the cases that a pack gets wrong are then put to each of its members.
A kill is always one mutant's alone.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from contractiq_eval.core.events import Progress, Run
from contractiq_eval.engine.mutation.mutant import Fate, Kind, Mutant, Outcome
from contractiq_eval.engine.mutation.oracle import Witness
from contractiq_eval.engine.mutation.survey import Survey
from contractiq_eval.engine.mutation.trials import Court, Retry, Trial
from contractiq_eval.engine.mutation.workers import Death, Workers

_PACK_SIZE = 24
_FIRST_STRETCH = 300
_STRETCH_GROWTH = 3


def packs_of(mutants: Sequence[Mutant]) -> list[list[Mutant]]:
    """Mutants of one line never share a pack, since one could hide the other. Those of one pattern may."""
    packs: list[list[Mutant]] = [[] for _ in range(-(-len(mutants) // _PACK_SIZE))]
    for mutant in mutants:
        fitting = (pack for pack in sorted(packs, key=len) if not any(_clash(mutant, other) for other in pack))
        if (pack := next(fitting, None)) is None:
            packs.append([mutant])
        else:
            pack.append(mutant)
    return packs


def _clash(one: Mutant, other: Mutant) -> bool:
    if one.source is not other.source:
        return False
    return one.difference.overlaps(other.difference) or (one.line == other.line and Kind.CODE in (one.kind, other.kind))


def _stretches(witnesses: Sequence[Witness]) -> Iterator[Sequence[Witness]]:
    """Short at first, while packs still hold mutants that many cases would kill."""
    start, length = 0, _FIRST_STRETCH
    while start < len(witnesses):
        yield witnesses[start : start + length]
        start, length = start + length, length * _STRETCH_GROWTH


class Campaign:
    def __init__(self, mutants: Sequence[Mutant], court: Court, survey: Survey, workers: Workers) -> None:
        self._court, self._survey, self._workers = court, survey, workers
        self.outcomes = {
            mutant: Outcome(fate=Fate.SURVIVED if survey.reach(mutant).is_covered else Fate.NOT_COVERED)
            for mutant in mutants
        }

    def with_fate(self, *fates: Fate) -> list[Mutant]:
        return [mutant for mutant, outcome in self.outcomes.items() if outcome.fate in fates]

    def try_each(self) -> Run[None]:
        """Each mutant alone, on the cases that reach it."""
        yield from self._hold([Trial(mutant) for mutant in self.with_fate(Fate.SURVIVED)], "Trying mutants", swap=True)

    def sift(self, mutants: Sequence[Mutant], witnesses: Sequence[Witness], task: str) -> Run[None]:
        """Every case, in a fresh import, so that neither a cache nor a gap in the survey can save a mutant."""
        alone = [mutant for mutant in mutants if mutant.gate]
        yield from self._hold([Trial(mutant, witnesses) for mutant in alone], task, swap=False)
        for stretch in _stretches(witnesses):
            alive = [mutant for mutant in mutants if not mutant.gate and not self.outcomes[mutant].fate.is_kill]
            trials = yield from self._suspicions(packs_of(alive), stretch, task)
            yield from self._hold(trials, task, swap=False)

    def _suspicions(
        self, packs: Sequence[Sequence[Mutant]], witnesses: Sequence[Witness], task: str
    ) -> Run[list[Trial]]:
        trials = []
        sifted = self._workers.each(lambda pack: self._court.sift(pack, witnesses), packs)
        for done, (pack, places) in enumerate(sifted, 1):
            suspects = witnesses if isinstance(places, Death) else [witnesses[place] for place in places]
            trials += [Trial(mutant, suspects) for mutant in pack if suspects]
            yield Progress(task, done, len(packs))
        return trials

    def _hold(self, trials: Sequence[Trial], task: str, *, swap: bool) -> Run[None]:
        # A batch is one function's mutants, whatever the number of workers, so that the outcomes do not depend on it.
        by_function: defaultdict[object, list[Trial]] = defaultdict(list)
        to_import: list[Trial] = []
        for trial in trials:
            can_swap = swap and trial.mutant.function and not self._survey.reach(trial.mutant).on_import
            (by_function[trial.mutant.function] if can_swap else to_import).append(trial)
        done = 0
        for trial, result in self._workers.run(self._court.try_swapped, by_function.values()):
            if isinstance(result, Retry):
                to_import.append(trial)
            else:
                self._record(trial, result)
                yield Progress(task, done := done + 1, len(trials))
        for trial, outcome in self._workers.each(self._court.try_imported, to_import):
            self._record(trial, outcome)
            yield Progress(task, done := done + 1, len(trials))

    def _record(self, trial: Trial, result: Outcome | Death) -> None:
        if isinstance(result, Death):
            result = Outcome(fate=Fate.TIMEOUT if result.timed_out else Fate.CRASH)
        if result.fate.is_kill:
            self.outcomes[trial.mutant] = result
