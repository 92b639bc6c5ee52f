"""Settles each mutant's fate with as few runs of the program as it can.

Most mutants die on one of the first cases that reach them. The stubborn rest would each cost a run of the whole bank,
so they are run many at a time, in packs. Only the cases that a pack gets wrong are then put to its members.
A kill is always one mutant's alone.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from contractiq_eval.core.events import Progress, Run
from contractiq_eval.engine.mutation.mutant import Fate, Kind, Mutant, Outcome
from contractiq_eval.engine.mutation.oracle import Witness
from contractiq_eval.engine.mutation.survey import Survey
from contractiq_eval.engine.mutation.trials import Court, Retry, Trial
from contractiq_eval.engine.mutation.workers import Death, Workers

_PACK_SIZE = 32
_SUSPECTS_TRIED = 12
_FIRST_STRETCH = 400
_STRETCH_GROWTH = 4


@dataclass(frozen=True)
class _Pack:
    members: Sequence[Mutant]
    witnesses: Sequence[Witness]
    was_swapped: bool = False


def _grouped(mutants: Sequence[Mutant]) -> list[list[Mutant]]:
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
        task, trials = "Trying mutants", [Trial(mutant) for mutant in self.with_fate(Fate.SURVIVED)]
        swapped: set[Trial] = set()
        for trial in self._swap(trials):
            swapped.add(trial)
            yield Progress(task, len(swapped), len(trials))
        for done, _ in enumerate(self._import([trial for trial in trials if trial not in swapped]), len(swapped) + 1):
            yield Progress(task, done, len(trials))

    def sift(self, mutants: Sequence[Mutant], witnesses: Sequence[Witness], task: str) -> Run[None]:
        """Every case, in a fresh import, so that neither a cache nor a gap in the survey can save a mutant."""
        done = 0
        # A weakening answers to one gate only, and a pack to all of them.
        for _ in self._import([Trial(mutant, witnesses) for mutant in mutants if mutant.gate]):
            yield Progress(task, done, len(witnesses))
        for stretch in _stretches(witnesses):
            packs = [_Pack(members, stretch) for members in _grouped(self._alive(m for m in mutants if not m.gate))]
            while packs:
                accused = []
                for pack, wrong in self._workers.each(lambda p: self._court.sift(p.members, p.witnesses), packs):
                    suspects = pack.witnesses if isinstance(wrong, Death) else [pack.witnesses[i] for i in wrong]
                    accused += [replace(pack, witnesses=suspects)] if suspects else []
                    yield Progress(task, done, len(witnesses))
                packs = self._narrow(accused)
            done += len(stretch)

    def _alive(self, mutants: Iterable[Mutant]) -> list[Mutant]:
        return [mutant for mutant in mutants if not self.outcomes[mutant].fate.is_kill]

    def _narrow(self, accused: Sequence[_Pack]) -> list[_Pack]:
        """Looks for the culprits in packs that got their cases wrong, and gives the packs that must be run again.

        Swapping is cheap, so it comes first. Where it finds nobody, the pack is halved, until an import can settle it.
        """
        fresh = [pack for pack in accused if not pack.was_swapped]
        list(self._swap([Trial(m, pack.witnesses[:_SUSPECTS_TRIED]) for pack in fresh for m in pack.members]))
        packs, lone = [], []
        for pack in accused:
            alive = self._alive(pack.members)
            if len(alive) < len(pack.members):
                packs += [_Pack(alive, pack.witnesses)] if alive else []
            elif len(alive) == 1:
                lone.append(Trial(alive[0], pack.witnesses))
            else:
                halves = alive[: len(alive) // 2], alive[len(alive) // 2 :]
                packs += [_Pack(half, pack.witnesses, was_swapped=True) for half in halves]
        list(self._import(lone))
        return packs

    def _swap(self, trials: Iterable[Trial]) -> Iterator[Trial]:
        """Holds those that can be held by swapping, and gives each as it ends."""
        # A batch is one top-level statement's mutants, so that the outcomes do not depend on the number of workers.
        batches: defaultdict[object, list[Trial]] = defaultdict(list)
        for trial in sorted(trials, key=lambda trial: trial.mutant.edit):
            if not self._survey.reach(trial.mutant).feeds_import:
                batches[trial.mutant.statements[0]].append(trial)
        for trial, result in self._workers.run(self._court.try_swapped, batches.values()):
            if not isinstance(result, Retry):
                self._record(trial, result)
                yield trial

    def _import(self, trials: Iterable[Trial]) -> Iterator[Trial]:
        for trial, outcome in self._workers.each(self._court.try_imported, trials):
            self._record(trial, outcome)
            yield trial

    def _record(self, trial: Trial, result: Outcome | Death) -> None:
        if isinstance(result, Death):
            result = Outcome(fate=Fate.TIMEOUT if result.timed_out else Fate.CRASH)
        if result.fate.is_kill:
            self.outcomes[trial.mutant] = result
