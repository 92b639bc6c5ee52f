"""Settles each mutant's status with as few runs of the program as it can.

Most mutants die on one of the first cases that reach them. The stubborn rest would each cost a run of the whole bank,
so they are run many at a time, in packs. Only the cases that a pack gets wrong are then put to its members.
A kill is always one mutant's alone.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from contractiq_eval.core.events import Progress, Run
from contractiq_eval.engine.mutation.checked_case import CheckedCase
from contractiq_eval.engine.mutation.isolation import IsolatedWorkers, WorkerFailure
from contractiq_eval.engine.mutation.mutant import Kind, Mutant, MutantOutcome, MutantStatus
from contractiq_eval.engine.mutation.runner import Attempt, MutantRunner, Retry
from contractiq_eval.engine.mutation.unmutated import UnmutatedRun

_PACK_SIZE = 32
_SUSPECTS_TRIED = 12
_FIRST_STRETCH = 400
_STRETCH_GROWTH = 4


@dataclass(frozen=True)
class _Pack:
    members: Sequence[Mutant]
    checked_cases: Sequence[CheckedCase]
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


def _stretches(checked_cases: Sequence[CheckedCase]) -> Iterator[Sequence[CheckedCase]]:
    """Short at first, while packs still hold mutants that many cases would kill."""
    start, length = 0, _FIRST_STRETCH
    while start < len(checked_cases):
        yield checked_cases[start : start + length]
        start, length = start + length, length * _STRETCH_GROWTH


class Scheduler:
    def __init__(
        self, mutants: Sequence[Mutant], runner: MutantRunner, survey: UnmutatedRun, workers: IsolatedWorkers
    ) -> None:
        self._runner, self._survey, self._workers = runner, survey, workers
        self.outcomes = {
            mutant: MutantOutcome(
                status=MutantStatus.SURVIVED if survey.reach(mutant).is_covered else MutantStatus.NOT_COVERED
            )
            for mutant in mutants
        }

    def with_status(self, *statuses: MutantStatus) -> list[Mutant]:
        return [mutant for mutant, outcome in self.outcomes.items() if outcome.status in statuses]

    def try_each(self) -> Run[None]:
        """Each mutant alone, on the cases that reach it."""
        task, attempts = "Trying mutants", [Attempt(mutant) for mutant in self.with_status(MutantStatus.SURVIVED)]
        swapped: set[Attempt] = set()
        for attempt in self._swap(attempts):
            swapped.add(attempt)
            yield Progress(task, len(swapped), len(attempts))
        for done, _ in enumerate(
            self._import([attempt for attempt in attempts if attempt not in swapped]), len(swapped) + 1
        ):
            yield Progress(task, done, len(attempts))

    def sift(self, mutants: Sequence[Mutant], checked_cases: Sequence[CheckedCase], task: str) -> Run[None]:
        """Every case, in a fresh import, so that neither a cache nor a gap in the survey can save a mutant."""
        done = 0
        # A weakening answers to one gate only, and a pack to all of them.
        for _ in self._import([Attempt(mutant, checked_cases) for mutant in mutants if mutant.gate]):
            yield Progress(task, done, len(checked_cases))
        for stretch in _stretches(checked_cases):
            packs = [_Pack(members, stretch) for members in _grouped(self._alive(m for m in mutants if not m.gate))]
            while packs:
                accused = []
                for pack, wrong in self._workers.each(lambda p: self._runner.sift(p.members, p.checked_cases), packs):
                    suspects = (
                        pack.checked_cases
                        if isinstance(wrong, WorkerFailure)
                        else [pack.checked_cases[i] for i in wrong]
                    )
                    accused += [replace(pack, checked_cases=suspects)] if suspects else []
                    yield Progress(task, done, len(checked_cases))
                packs = self._narrow(accused)
            done += len(stretch)

    def _alive(self, mutants: Iterable[Mutant]) -> list[Mutant]:
        return [mutant for mutant in mutants if not self.outcomes[mutant].status.is_kill]

    def _narrow(self, accused: Sequence[_Pack]) -> list[_Pack]:
        """Looks for the culprits in packs that got their cases wrong, and gives the packs that must be run again.

        Swapping is cheap, so it comes first. Where it finds nobody, the pack is halved, until an import can settle it.
        """
        fresh = [pack for pack in accused if not pack.was_swapped]
        list(self._swap([Attempt(m, pack.checked_cases[:_SUSPECTS_TRIED]) for pack in fresh for m in pack.members]))
        packs, lone = [], []
        for pack in accused:
            alive = self._alive(pack.members)
            if len(alive) < len(pack.members):
                packs += [_Pack(alive, pack.checked_cases)] if alive else []
            elif len(alive) == 1:
                lone.append(Attempt(alive[0], pack.checked_cases))
            else:
                halves = alive[: len(alive) // 2], alive[len(alive) // 2 :]
                packs += [_Pack(half, pack.checked_cases, was_swapped=True) for half in halves]
        list(self._import(lone))
        return packs

    def _swap(self, attempts: Iterable[Attempt]) -> Iterator[Attempt]:
        """Holds those that can be held by swapping, and gives each as it ends."""
        # A batch is one top-level statement's mutants, so that the outcomes do not depend on the number of workers.
        batches: defaultdict[object, list[Attempt]] = defaultdict(list)
        for attempt in sorted(attempts, key=lambda attempt: attempt.mutant.edit):
            if not self._survey.reach(attempt.mutant).feeds_import:
                batches[attempt.mutant.statements[0]].append(attempt)
        for attempt, result in self._workers.run(self._runner.try_swapped, batches.values()):
            if not isinstance(result, Retry):
                self._record(attempt, result)
                yield attempt

    def _import(self, attempts: Iterable[Attempt]) -> Iterator[Attempt]:
        for attempt, outcome in self._workers.each(self._runner.try_imported, attempts):
            self._record(attempt, outcome)
            yield attempt

    def _record(self, attempt: Attempt, result: MutantOutcome | WorkerFailure) -> None:
        if isinstance(result, WorkerFailure):
            result = MutantOutcome(status=MutantStatus.TIMEOUT if result.timed_out else MutantStatus.CRASH)
        if result.status.is_kill:
            self.outcomes[attempt.mutant] = result
