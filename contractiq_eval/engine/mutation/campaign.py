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

_PACK_SIZE = 32
_FIRST_STRETCH = 300
_STRETCH_GROWTH = 3


def packs_of(mutants: Sequence[Mutant]) -> list[list[Mutant]]:
    """Mutants of one line never share a pack, since one could hide the other. Those of one pattern may."""
    packs: list[list[Mutant]] = []
    for mutant in mutants:
        fitting = (p for p in packs if len(p) < _PACK_SIZE and not any(_clash(mutant, other) for other in p))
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
        yield from self._hold([Trial(mutant) for mutant in self.with_fate(Fate.SURVIVED)], "Trying mutants")

    def sift(self, mutants: Sequence[Mutant], witnesses: Sequence[Witness], task: str) -> Run[None]:
        """Every case, in a fresh import, so that neither a cache nor a gap in the survey can save a mutant."""
        yield from self._import([Trial(mutant, witnesses) for mutant in mutants if mutant.gate], task)
        for stretch in _stretches(witnesses):
            packs = packs_of([mutant for mutant in mutants if not mutant.gate and self._is_alive(mutant)])
            accused = yield from self._accuse(packs, stretch, task)
            swapped = yield from self._hold([trial for trials in accused for trial in trials], task)
            # Where no member of a pack has answered for its cases, a cache may have hidden the one that was swapped in.
            unexplained = [trials for trials in accused if all(self._is_alive(trial.mutant) for trial in trials)]
            yield from self._import([t for trials in unexplained for t in trials if t.mutant in swapped], task)

    def _is_alive(self, mutant: Mutant) -> bool:
        return not self.outcomes[mutant].fate.is_kill

    def _accuse(
        self, packs: Sequence[Sequence[Mutant]], witnesses: Sequence[Witness], task: str
    ) -> Run[list[list[Trial]]]:
        """For each pack that gets some cases wrong, a trial of each member on those."""
        suspects = {}
        for place, wrong in self._workers.each(
            lambda place: self._court.sift(packs[place], witnesses), range(len(packs))
        ):
            suspects[place] = witnesses if isinstance(wrong, Death) else [witnesses[index] for index in wrong]
            yield Progress(task, len(suspects), len(packs))
        return [
            [Trial(mutant, suspects[place]) for mutant in pack] for place, pack in enumerate(packs) if suspects[place]
        ]

    def _hold(self, trials: Sequence[Trial], task: str) -> Run[set[Mutant]]:
        """Swaps in each mutant that allows it, and imports the others. Gives those that were swapped."""
        # A batch is one top-level statement's mutants, so that the outcomes do not depend on the number of workers.
        batches: defaultdict[object, list[Trial]] = defaultdict(list)
        for trial in trials:
            if not self._survey.reach(trial.mutant).feeds_import:
                batches[trial.mutant.statements[0]].append(trial)
        swapped: set[Mutant] = set()
        for trial, result in self._workers.run(self._court.try_swapped, batches.values()):
            if not isinstance(result, Retry):
                self._record(trial, result)
                swapped.add(trial.mutant)
                yield Progress(task, len(swapped), len(trials))
        yield from self._import([trial for trial in trials if trial.mutant not in swapped], task, len(swapped))
        return swapped

    def _import(self, trials: Sequence[Trial], task: str, done_before: int = 0) -> Run[None]:
        for done, (trial, outcome) in enumerate(self._workers.each(self._court.try_imported, trials), 1):
            self._record(trial, outcome)
            yield Progress(task, done_before + done, done_before + len(trials))

    def _record(self, trial: Trial, result: Outcome | Death) -> None:
        if isinstance(result, Death):
            result = Outcome(fate=Fate.TIMEOUT if result.timed_out else Fate.CRASH)
        if result.fate.is_kill:
            self.outcomes[trial.mutant] = result
