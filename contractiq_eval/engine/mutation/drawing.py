"""Draws the generated cases of the bank from the attacks."""

import sys
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Any, TypeVar

from contractiq_eval.adapters.gates.judge import GateUnderTest
from contractiq_eval.core.attack import Attack
from contractiq_eval.core.case import Case, Label
from contractiq_eval.core.errors import InputError
from contractiq_eval.core.events import Progress, Run, finish
from contractiq_eval.engine.mutation.bank import RECORDS, BankCase
from contractiq_eval.engine.mutation.isolation import IsolatedWorkers, WorkerFailure, split
from contractiq_eval.engine.mutation.program import Program
from contractiq_eval.engine.mutation.timing import IMPORT_LIMIT, Watchdog
from contractiq_eval.engine.mutation.unmutated import NothingToMeasureError, UnmutatedRun
from contractiq_eval.engine.pairs import Pairs
from contractiq_eval.engine.search import repeatable
from contractiq_eval.engine.seeds import screen
from contractiq_eval.engine.target import GateFault, Target
from contractiq_eval.engine.waivers import Waivers

ResultT = TypeVar("ResultT")

_BATCHES_PER_WORKER = 4
_RECORDS_TO_LOAD_WITH = 5


def _drawn(pairs: Pairs, count: int, seed: object, waivers: Waivers) -> list[BankCase]:
    """No case wears a disguise that is waived. With the run's own seed, these are among the cases that `fuzz` tries."""
    attack = pairs.attack
    pairs.left_out += [waiver.features for waiver in waivers.cause]
    with repeatable():
        drawn = [pair.twins for pair in pairs.draw(seed, count)]
    return [
        replace(entry, features=(attack.gate, attack.name, *(feature.name for feature in twins.features)))
        for twins in reversed(drawn)  # The first are the plainest, and the least likely to kill.
        for entry in BankCase.all_of([twins.unsafe, twins.safe], attack.name, attack.name)
    ]


class CaseDrawer:
    """Draws cases from attacks, in workers. `wrong_records` counts the records that the gate does not accept.

    In records, only the unmutated gate can tell which pairs are fair to it. So it is asked, in a scratch copy.
    """

    def __init__(
        self, target: Target, waivers: Waivers, program: Program, unmutated: UnmutatedRun, workers: IsolatedWorkers
    ) -> None:
        self._target, self._waivers, self._program = target, waivers, program
        self._unmutated, self._workers = unmutated, workers
        self._seeds: list[Case] | None = None
        self.wrong_records: Counter[tuple[str, GateFault]] = Counter()

    def draw(self, attacks: Sequence[Attack[Any]], count: int, seed: object) -> Run[list[list[BankCase]]]:
        """The cases of up to `count` twins from each attack."""
        if self._target.seeds and self._seeds is None:
            self._seeds = yield from self._screen()

        def draw_all(batch: Sequence[Attack[Any]], judge: GateUnderTest | None = None) -> Iterator[list[BankCase]]:
            return (_drawn(Pairs(attack, self._seeds, judge), count, seed, self._waivers) for attack in batch)

        def work(batch: Sequence[Attack[Any]]) -> Iterator[list[BankCase]] | list[list[BankCase]]:
            return draw_all(batch) if self._seeds is None else self._asking(lambda judge: [*draw_all(batch, judge)])

        found, parts = {}, self._workers.count * (_BATCHES_PER_WORKER if self._seeds is None else 1)
        for attack, entries in self._workers.run(work, split(attacks, parts)):
            if isinstance(entries, WorkerFailure):
                if self._seeds is None:
                    raise InputError(f"attack {attack.name}: drawing its cases failed ({entries.reason}). Mend it.")
                raise _stopped("planting defects in the records", entries)
            found[attack.name] = entries
            yield Progress("Drawing cases", len(found), len(attacks))
        return [found[attack.name] for attack in attacks]

    def _screen(self) -> Run[list[Case]]:
        """The records that the gate accepts as they are."""
        records = self._target.seeds

        def places_and_faults(judge: GateUnderTest) -> tuple[list[int], list[GateFault]] | InputError:
            try:
                screening = finish(screen(self._target, judge))
            except InputError as error:
                return error
            accepted = set(map(id, screening.accepted))
            faults = [
                GateFault.FALSE_ALARM if each.error is None else GateFault.ERROR for _, each in screening.rejected
            ]
            return [place for place, case in enumerate(records) if id(case) in accepted], faults

        samples = (case.replace(label=Label(safe=True)) for case in records[:_RECORDS_TO_LOAD_WITH])
        yield from self._unmutated.try_out(BankCase.all_of(samples, RECORDS))
        found = self._workers.call(lambda: self._asking(places_and_faults))
        if isinstance(found, WorkerFailure):
            raise _stopped("putting the records to the gate", found)
        if isinstance(found, InputError):
            raise found
        places, faults = found
        # Only `fuzz` finds why a record is rejected, so here any waiver of a false alarm may be the one.
        waived = [waiver.fault for waiver in self._waivers.hole] + [w.id.partition(":")[0] for w in self._waivers.cause]
        self.wrong_records.update((RECORDS, fault) for fault in faults if fault not in waived)
        return [records[place] for place in places]

    def _asking(self, work: Callable[[GateUnderTest], ResultT]) -> ResultT:
        """Runs `work` in this worker with a judge of the unmutated gate."""
        inherited = dict(sys.modules)
        self._program.enter(self._workers.own_folder)
        with Watchdog(IMPORT_LIMIT):
            self._program.load()
        result = work(self._program.judge(self._unmutated.case_limit))
        sys.modules.update(inherited)  # A case is sent to the parent by the name of its class.
        return result


def _stopped(task: str, failure: WorkerFailure) -> InputError:
    problem = "the gate gave no verdict in time" if failure.timed_out else failure.reason
    return NothingToMeasureError(f"{task} failed ({problem}). Run `fuzz` to see where.")
