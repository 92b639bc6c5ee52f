"""A mutation run from start to end."""

import sys
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import islice
from math import ceil
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from contractiq_eval.core.attack import Attack
from contractiq_eval.core.digest import digest
from contractiq_eval.core.events import Run
from contractiq_eval.core.profile import Search
from contractiq_eval.engine.garbage import rare_collections
from contractiq_eval.engine.mutation import bank
from contractiq_eval.engine.mutation.bank import BankCase
from contractiq_eval.engine.mutation.cache import OutcomeCache, environment, stamps
from contractiq_eval.engine.mutation.drawing import CaseDrawer
from contractiq_eval.engine.mutation.gate_program import GateProgram
from contractiq_eval.engine.mutation.isolation import IsolatedWorkers
from contractiq_eval.engine.mutation.mutant import Mutant, MutantStatus
from contractiq_eval.engine.mutation.program import NothingToMutateError, Program
from contractiq_eval.engine.mutation.result import CaseCounts, MutationResult
from contractiq_eval.engine.mutation.runner import MutantRunner
from contractiq_eval.engine.mutation.scheduler import Scheduler
from contractiq_eval.engine.mutation.selection import MutantSelection, Selector
from contractiq_eval.engine.mutation.suite_program import SuiteProgram
from contractiq_eval.engine.mutation.unmutated import NothingToMeasureError, UnmutatedRun
from contractiq_eval.engine.mutation.waiving import stale_waivers, with_waivers
from contractiq_eval.engine.mutation.word_lists import unexercised
from contractiq_eval.engine.target import GateFault, Target
from contractiq_eval.engine.waivers import Waivers
from contractiq_eval.engine.workers import CAN_FORK

BANK_PAIRS = 20
"""Twins from each attack in the bank. More than that are drawn only for the survivors."""
SUITE_TIMEOUT_SECONDS = 30.0
_ALL_IN_A_LIBRARY = "all the code that decides is a library's, so there is nothing of yours to mutate."
_ROUND = 700
_MOST_MUTANTS_UNTRACED = 40
"""Tracing a case costs about as much as running it on so many mutants that it does not reach."""
_FRESH_ATTACKS = 10
_MOST_FRESH_PAIRS = 2000
_MOST_CASES_FOR_A_READER = 4000
"""Each must be read anew. The limit keeps a run's time from growing with the data, and can only lower a score."""


@dataclass(frozen=True)
class MutationPlan:
    """What to mutate, and with which cases. `output` is the folder that holds the cache.

    `is_fuzzed` says that a whole fuzz run, whose cases include the bank's generated ones, has just found nothing.
    """

    target: Target
    search: Search
    output: Path
    counterexample_folders: Sequence[Path] = ()
    waivers: Waivers = field(default_factory=Waivers)
    is_fuzzed: bool = False


def mutate(plan: MutationPlan) -> Run[MutationResult]:
    if not CAN_FORK:
        raise NothingToMutateError("mutation needs fork(), which this system lacks. On Windows, run it under WSL.")
    with TemporaryDirectory(prefix="contractiq-eval-", ignore_cleanup_errors=True) as folder, rare_collections():
        run = MutationRun(plan, IsolatedWorkers(plan.search.workers, Path(folder).resolve()))
        return (yield from run.result((yield from run.required_cases())))


class MutationRun:
    """One run. The bank's cases come in rounds, and a round is run only while some mutant is alive."""

    def __init__(self, plan: MutationPlan, workers: IsolatedWorkers) -> None:
        target, self._plan, self._workers = plan.target, plan, workers
        self._attacks = target.attacks(plan.search.attacks)
        self._is_deep = plan.search.profile.effort.mutates_readers
        self._timeout = target.gate.timeout if target.gate else SUITE_TIMEOUT_SECONDS
        self._program: Program = GateProgram(target.gate) if target.gate else SuiteProgram(target, deep=self._is_deep)
        self._unmutated = UnmutatedRun(self._program, self._timeout, workers)
        self._drawer = CaseDrawer(target, plan.waivers, self._program, self._unmutated, workers)
        self._selector = Selector(self._program, self._unmutated, workers)
        self._cache = OutcomeCache.read(plan.output)
        runner = MutantRunner(self._program, self._unmutated, self._cache.hints, self._timeout, workers)
        self._scheduler = Scheduler(runner, self._unmutated, workers)
        self._corpus_files = bank.corpus_files(target)
        self._fresh: Sequence[BankCase] = ()
        self._is_in_rounds = self._program.is_bundled and not self._program.is_partial and not self._program.readers
        self._pairs = self._first_pairs = min(plan.search.examples, BANK_PAIRS)
        if plan.is_fuzzed and self._is_in_rounds:  # The rest are known to be right, and only a survivor needs them.
            self._first_pairs = min(self._pairs, ceil(_ROUND / 2 / len(self._attacks)))

    def required_cases(self) -> Run[list[BankCase]]:
        """The generated and the saved cases, all of which the unmutated program must get right."""
        plan = self._plan
        drawn = yield from self._drawer.draw(self._attacks, self._first_pairs, plan.search.seed)
        return bank.mixed([bank.saved_cases(plan.target, plan.counterexample_folders), *drawn])

    def result(self, required: list[BankCase]) -> Run[MutationResult]:
        plan = self._plan
        if not required:
            raise NothingToMeasureError("no attack has a case for this gate. Run `fuzz` to see why.")
        yield from self._unmutated.check(required)
        if set(self._unmutated.faults.values()) <= {GateFault.ERROR}:
            raise NothingToMeasureError("the unmutated gate gives no verdict on any case. Run `fuzz` on it.")
        self._corpus = bank.corpus_cases(plan.target, self._corpus_files, required)
        first = self._first_round(required)
        used = set(first)
        unused = [entry for entry in required if entry not in used]
        yield from self._unmutated.add(first, traces=True)
        self._selection = yield from self._first_selection()

        cache, fingerprint = self._cache, self._fingerprint(required)
        is_cached = cache.outcomes.keys() == {m.id for m in self._selection.mutants} and cache.holds_for(fingerprint)
        if not is_cached:
            yield from self._settle(unused)
            # A second verdict tells a gate that is wrong from one that is flaky.
            yield from self._unmutated.check([entry for entry in self._fresh if self._unmutated.faults.get(entry)])
            cache = self._new_cache(self._selection, fingerprint)
            cache.write(plan.output)
        if self._program.wraps_a_grader and {o.status for o in cache.outcomes.values()} <= {MutantStatus.CRASH}:
            raise NothingToMutateError(f"{self._program}: {_ALL_IN_A_LIBRARY}")
        return self._result(self._selection, cache, from_cache=is_cached)

    def _first_round(self, required: list[BankCase]) -> list[BankCase]:
        if self._program.readers:  # Some mutant of a reader always lives to meet every case.
            return bank.mixed([required, list(self._corpus)])
        if self._is_in_rounds:
            return bank.mixed([required[:_ROUND], list(islice(self._corpus, _ROUND))])
        return required  # Any one of them may run code that no other does, and so bring it into scope.

    def _first_selection(self) -> Run[MutantSelection]:
        coverage, program = self._unmutated.coverage, self._program
        if not (program.is_suite or coverage.judging or coverage.first_use):
            raise NothingToMutateError(f"{program}: {_ALL_IN_A_LIBRARY}")
        selection = yield from self._selector.select()
        if not selection.mutants and not program.wraps_a_grader:
            raise NothingToMeasureError(f"{program}: has no code to mutate. Name the function that decides.")
        return selection

    def _settle(self, unused: list[BankCase]) -> Run[None]:
        """Tries the mutants on the first round, and those that live on the likeliest killers next."""
        is_bundled, scheduler = self._program.is_bundled, self._scheduler
        yield from scheduler.try_each(self._selection.mutants)
        first = list(self._unmutated.cases)
        if self._program.readers:
            yield from scheduler.try_in_packs(self._covered(), first[:_MOST_CASES_FOR_A_READER])
            yield from scheduler.try_in_packs(self._covered(readers=False), first[_MOST_CASES_FOR_A_READER:])
            fresh = yield from self._unmutated.add((yield from self._draw_fresh()), traces=False)
            yield from scheduler.try_in_packs(self._alive(), fresh)
            return
        if self._first_pairs < self._pairs and self._alive():
            unused = unused + (yield from self._draw_unseen(self._attacks, self._pairs, self._plan.search.seed))
        yield from self._try_round(unused)
        yield from self._try_round((yield from self._draw_fresh()))
        while (yield from self._try_round(self._corpus, _ROUND * 2 if is_bundled else None)):
            pass
        # In the later rounds a user's mutants each had an import of their own, unless that is slow.
        is_swapped = is_bundled or self._unmutated.is_slow_to_load
        yield from scheduler.try_in_packs(self._covered(), self._unmutated.cases if is_swapped else first)

    def _try_round(self, entries: Iterable[BankCase], size: int | None = None) -> Run[bool]:
        """Reads and runs up to `size` more cases if a mutant is alive. Gives whether it did."""
        if not self._alive() or not (cases := bank.mixed([list(islice(entries, size))])):
            return False
        program, unmutated = self._program, self._unmutated
        alive = len(self._alive())
        can_skip_tracing = program.is_bundled and len(self._covered()) == alive <= _MOST_MUTANTS_UNTRACED
        yield from unmutated.add(cases, traces=program.is_partial or not can_skip_tracing)
        self._selection = yield from self._selector.select()
        by_import = not program.is_bundled and not unmutated.is_slow_to_load
        yield from self._scheduler.try_each(self._selection.mutants, by_import=by_import)
        return True

    def _alive(self) -> list[Mutant]:
        return self._scheduler.alive(self._selection.mutants)

    def _covered(self, *, readers: bool = True) -> list[Mutant]:
        """The living mutants that some case may reach. A user's code may run where it cannot be traced."""
        alive = [mutant for mutant in self._alive() if readers or not mutant.in_reader]
        return [m for m in alive if not self._program.is_bundled or self._unmutated.coverage.reach(m).is_covered]

    def _draw_fresh(self) -> Run[Sequence[BankCase]]:
        if attacks := self._aimed_at(self._alive()):
            search = self._plan.search
            pairs = min(search.examples, ceil(min(search.examples * _FRESH_ATTACKS, _MOST_FRESH_PAIRS) / len(attacks)))
            self._fresh = yield from self._draw_unseen(attacks, pairs, (search.seed, "fresh"))
        return self._fresh

    def _draw_unseen(self, attacks: Sequence[Attack[Any]], pairs: int, seed: object) -> Run[list[BankCase]]:
        """Drawn cases, less those that the unmutated program has met."""
        drawn = yield from self._drawer.draw(attacks, pairs, seed)
        known = {entry.key for entry in self._unmutated.faults}
        return [entry for entry in bank.mixed(drawn) if entry.key not in known]

    def _aimed_at(self, survivors: Sequence[Mutant]) -> list[Attack[Any]]:
        """The attacks on the gates that run a survivor. For shared code, those whose defects the program catches."""
        gates: set[str] = set()
        for mutant in survivors:
            own = {mutant.gate} if mutant.gate else self._unmutated.coverage.reach(mutant).gates
            if not own or not (mutant.gate or self._program.reads_alike([mutant.source.module])):
                caught = {checked.entry.origin for checked in self._unmutated.cases if checked.rejected_by}
                return [attack for attack in self._attacks if attack.name in caught]
            gates |= own
        return [attack for attack in self._attacks if attack.gate in gates]

    def _fingerprint(self, required: Sequence[BankCase]) -> str:
        """Covers the code, the cases and the settings. The cache's stamps cover every other file."""
        target, search, unmutated = self._plan.target, self._plan.search, self._unmutated
        return digest(
            {
                "code": {str(path): source.text for path, source in self._program.sources.items()},
                "cases": [(entry.key, unmutated.faults.get(entry), entry in unmutated.unstable) for entry in required],
                "corpus": self._corpus_files,
                "attacks": [attack.name for attack in self._attacks],
                "target": [target.suite_reference, repr(target.gate), target.covered, target.configuration],
                "search": [search.profile, search.seed, search.examples],
                "waivers": self._plan.waivers.replace(mutant=()).to_json(),
                "system": [sys.version, environment()],
            }
        )

    def _new_cache(self, selection: MutantSelection, fingerprint: str) -> OutcomeCache:
        unmutated, fresh = self._unmutated, set(self._fresh)
        right = [entry for entry, fault in unmutated.faults.items() if not fault and entry not in unmutated.unstable]
        safe = Counter(entry.label.safe for entry in right if entry not in fresh)
        cases = CaseCounts(safe[True], safe[False], len(unmutated.faults) - len(right), len(right) - safe.total())
        # A result is not kept if it rests on something that the next run might not see again.
        is_repeatable = unmutated.dependencies.is_complete and not unmutated.unstable and not self._wrong(self._fresh)
        return OutcomeCache(
            fingerprint=fingerprint if is_repeatable else "",
            files=stamps(unmutated.dependencies, self._corpus_files),
            cases=cases,
            rejecting_gates=tuple(sorted(unmutated.rejecting_gates)),
            outcomes={mutant.id: self._scheduler.outcome(mutant) for mutant in selection.mutants},
        )

    def _wrong(self, entries: Sequence[BankCase]) -> Counter[tuple[str, GateFault]]:
        """How many generated or saved cases the unmutated gate always gets wrong with no waiver, by origin."""
        unmutated = self._unmutated
        steady = (entry for entry in entries if entry.origin != bank.CORPUS and entry not in unmutated.unstable)
        faults = ((entry, fault) for entry in steady if (fault := unmutated.faults.get(entry)))
        return Counter((e.origin, fault) for e, fault in faults if not bank.is_waived(e, fault, self._plan.waivers))

    def _result(self, selection: MutantSelection, cache: OutcomeCache, *, from_cache: bool) -> MutationResult:
        plan, program, unmutated = self._plan, self._program, self._unmutated
        assert cache.cases, "a cache that holds has them"
        results = with_waivers({m: cache.outcomes[m.id] for m in selection.mutants}, plan.waivers.mutant)
        cases = [checked.entry.case for checked in unmutated.cases]
        return MutationResult(
            mutants=results,
            selection=selection,
            gates=program.gates,
            rejecting_gates=cache.rejecting_gates,
            attacks=[attack.name for attack in self._attacks],
            cases=cache.cases,
            wrong_cases=self._wrong(list(unmutated.faults)) + self._drawer.wrong_records,
            flakiness=unmutated.flakiness,
            from_cache=from_cache,
            stale_waivers=stale_waivers(plan.waivers.mutant, results, selection.ignored, program.root),
            unexercised=unexercised(plan.target.suite, program.word_lists, cases) if program.word_lists else {},
        )
