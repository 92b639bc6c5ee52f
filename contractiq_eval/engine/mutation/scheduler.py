"""Settles each mutant's status with as few runs of the program as it can, and confirms every kill.

Most mutants die on one of the first cases that reach them. The stubborn rest would each cost a run of the whole bank,
so they are run many at a time, in packs. Only the cases that a pack gets wrong are then put to its members.
A kill is always one mutant's alone.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from contractiq_eval.core.events import Progress, Run, finish
from contractiq_eval.engine.mutation.checked_case import CheckedCase
from contractiq_eval.engine.mutation.isolation import IsolatedWorkers, WorkerFailure
from contractiq_eval.engine.mutation.mutant import Mutant, MutantKind, MutantOutcome, MutantStatus
from contractiq_eval.engine.mutation.runner import Attempt, ControlResult, MutantRunner, StateChanged, focus_on
from contractiq_eval.engine.mutation.unmutated import UnmutatedRun

_PACK_SIZE = 32
_SUSPECTS_TRIED = 12
_FIRST_STRETCH = 400
_STRETCH_GROWTH = 4
_SMALLEST_BATCH = 24

_Suspected = dict[Attempt, MutantOutcome | WorkerFailure]


@dataclass(frozen=True)
class _Pack:
    """Mutants that are run together, and the cases that they are to meet."""

    members: Sequence[Mutant]
    cases: Sequence[CheckedCase]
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
    is_code = MutantKind.CODE in (one.kind, other.kind)
    return one.difference.overlaps(other.difference) or (is_code and one.line == other.line)


def _stretches(cases: Sequence[CheckedCase], first: int) -> Iterator[Sequence[CheckedCase]]:
    """Short at first, while packs still hold mutants that many cases would kill."""
    start, length = 0, first
    while start < len(cases):
        yield cases[start : start + length]
        start, length = start + length, length * _STRETCH_GROWTH


def _batches(attempts: Iterable[Attempt]) -> list[list[Attempt]]:
    """Neighbours share a worker, and so their killers. The outcomes do not depend on the number of workers."""
    batches: list[list[Attempt]] = []
    for attempt in sorted(attempts, key=lambda attempt: (attempt.mutant.source.name, attempt.mutant.edit)):
        is_neighbour = batches and batches[-1][-1].mutant.statements[0] is attempt.mutant.statements[0]
        if not batches or (len(batches[-1]) >= _SMALLEST_BATCH and not is_neighbour):
            batches.append([])
        batches[-1].append(attempt)
    return batches


class Scheduler:
    """Hands mutants to workers, and keeps the confirmed `kills`."""

    def __init__(self, runner: MutantRunner, unmutated: UnmutatedRun, workers: IsolatedWorkers) -> None:
        self._runner, self._unmutated, self._workers = runner, unmutated, workers
        self.kills: dict[Mutant, MutantOutcome] = {}

    def alive(self, mutants: Iterable[Mutant]) -> list[Mutant]:
        return [mutant for mutant in mutants if mutant not in self.kills]

    def outcome(self, mutant: Mutant) -> MutantOutcome:
        if mutant in self.kills:
            return self.kills[mutant]
        is_covered = self._unmutated.coverage.reach(mutant).is_covered
        return MutantOutcome(status=MutantStatus.SURVIVED if is_covered else MutantStatus.NOT_COVERED)

    def try_each(self, mutants: Iterable[Mutant], *, by_import: bool = False) -> Run[None]:
        """Each living mutant alone, on the cases of the latest round that reach it. `by_import` swaps none in."""
        attempts = [Attempt(mutant) for mutant in self.alive(mutants) if self._unmutated.coverage.reach(mutant).cases]
        unsettled = attempts if by_import else (yield from self._swap(attempts, "Trying mutants"))
        yield from self._import(unsettled, "Trying mutants that need an import")

    def try_in_packs(self, mutants: Sequence[Mutant], cases: Sequence[CheckedCase]) -> Run[None]:
        """Every case, in a fresh import, so that neither a cache nor a gap in the coverage can save a mutant."""
        task = "Trying the stubborn mutants in packs"
        # A weakening answers to one gate only, and a pack to all of them.
        yield from self._import(
            [Attempt(mutant, cases) for mutant in self.alive(mutants) if mutant.gate and cases], task
        )
        done = 0
        for stretch in _stretches(cases, len(cases) if self._unmutated.is_slow_to_load else _FIRST_STRETCH):
            packs = [_Pack(members, stretch) for members in _grouped(self.alive(m for m in mutants if not m.gate))]
            while packs:
                suspects = []
                for pack, wrong in self._workers.each(lambda p: self._runner.try_pack(p.members, p.cases), packs):
                    suspected = pack.cases if isinstance(wrong, WorkerFailure) else [pack.cases[at] for at in wrong]
                    suspects += [replace(pack, cases=suspected)] if suspected else []
                    yield Progress(task, done, len(cases))
                packs = self._narrow(suspects)
            done += len(stretch)

    def _narrow(self, suspects: Sequence[_Pack]) -> list[_Pack]:
        """Looks for the wrong members of packs that got their cases wrong, and gives the packs to run again.

        Swapping is cheap, so it comes first. Where it finds none, the pack is halved, until an import can settle it.
        """
        fresh = [pack for pack in suspects if not pack.was_swapped]
        finish(self._swap([Attempt(m, pack.cases[:_SUSPECTS_TRIED]) for pack in fresh for m in pack.members], ""))
        packs, lone = [], []
        for pack in suspects:
            alive = self.alive(pack.members)
            if len(alive) < len(pack.members):
                packs += [_Pack(alive, pack.cases)] if alive else []
            elif len(alive) == 1:
                lone.append(Attempt(alive[0], pack.cases))
            else:
                halves = alive[: len(alive) // 2], alive[len(alive) // 2 :]
                packs += [_Pack(half, pack.cases, was_swapped=True) for half in halves]
        finish(self._import(lone, ""))
        return packs

    def _swap(self, attempts: Sequence[Attempt], task: str) -> Run[list[Attempt]]:
        """Makes those attempts that swapping can settle, and gives the others."""
        self._runner.expect(attempt.mutant for attempt in attempts)
        reach = self._unmutated.coverage.reach
        unsettled = [attempt for attempt in attempts if reach(attempt.mutant).feeds_import]
        batches = _batches(attempt for attempt in attempts if not reach(attempt.mutant).feeds_import)
        failed: _Suspected = {}
        for done, (attempt, result) in enumerate(self._workers.run(self._runner.try_swapped, batches), 1):
            if result is None or isinstance(result, StateChanged):
                unsettled.append(attempt)
            elif isinstance(result, WorkerFailure):
                failed[attempt] = result
            elif result.status.is_kill:  # The worker has repeated it, and run its control.
                self.kills[attempt.mutant] = result
            yield Progress(task, done, len(attempts))
        self._confirm(failed)
        return unsettled

    def _import(self, attempts: Sequence[Attempt], task: str) -> Run[None]:
        self._runner.expect(attempt.mutant for attempt in attempts)
        suspected: _Suspected = {}
        for done, (attempt, result) in enumerate(self._workers.each(self._runner.try_imported, attempts), 1):
            if isinstance(result, WorkerFailure) or result.status.is_kill:
                suspected[attempt] = result
            yield Progress(task, done, len(attempts))
        self._confirm(suspected)

    def _confirm(self, suspected: _Suspected) -> None:
        """Runs the controls. A mutant that ended its worker must then do so again."""
        again = []
        for attempt, control in self._controls(suspected).items():
            if isinstance(result := suspected[attempt], WorkerFailure):
                again.append(replace(attempt, control=control))
            else:
                self.kills[attempt.mutant] = result
        wrong: _Suspected = {}
        for attempt, result in self._workers.each(self._runner.try_imported, again):
            if isinstance(result, WorkerFailure):
                status = MutantStatus.TIMEOUT if result.timed_out else MutantStatus.CRASH
                self.kills[attempt.mutant] = MutantOutcome(status=status)
            elif result.status.is_kill:
                wrong[attempt] = result
        if wrong:
            self._confirm(wrong)

    def _controls(self, attempts: Iterable[Attempt]) -> Mapping[Attempt, ControlResult]:
        """Those where the unmutated program is right on the mutant's last case."""
        by_mutant = {attempt.mutant: attempt for attempt in attempts}
        batches = defaultdict(list)
        for mutant in sorted(by_mutant, key=lambda mutant: mutant.id):
            batches[self._runner.program.renewed_by(focus_on(mutant).changed)].append(
                (mutant, self._runner.latest_case(mutant))
            )
        passed = {}
        for (mutant, checked), result in self._workers.run(self._runner.control, batches.values()):
            if isinstance(result, ControlResult) and result.is_right:
                passed[by_mutant[mutant]] = result
            elif checked:
                self._unmutated.unstable.add(checked.entry)
        return passed
