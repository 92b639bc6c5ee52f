"""A mutation run from start to end."""

import sys
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from contractiq_eval.adapters.gates.spec import GateKind
from contractiq_eval.core.attack import Attack
from contractiq_eval.core.digest import digest
from contractiq_eval.core.errors import InputError
from contractiq_eval.core.events import Run
from contractiq_eval.core.profile import Search
from contractiq_eval.engine.mutation.bank import drawn_cases, mixed, stored_cases
from contractiq_eval.engine.mutation.cache import OutcomeCache
from contractiq_eval.engine.mutation.gate_program import GateProgram
from contractiq_eval.engine.mutation.generation import generate
from contractiq_eval.engine.mutation.isolation import CAN_FORK, IsolatedWorkers
from contractiq_eval.engine.mutation.modules import Modules, is_library
from contractiq_eval.engine.mutation.mutant import Mutant, MutantOutcome, MutantStatus
from contractiq_eval.engine.mutation.program import Program
from contractiq_eval.engine.mutation.result import CaseCounts, MutationResult
from contractiq_eval.engine.mutation.runner import MutantRunner
from contractiq_eval.engine.mutation.scheduler import Scheduler
from contractiq_eval.engine.mutation.scratch import Scratch
from contractiq_eval.engine.mutation.source import SourceFile
from contractiq_eval.engine.mutation.suite_program import SuiteProgram
from contractiq_eval.engine.mutation.unmutated import NothingToMeasureError, UnmutatedRun, survey
from contractiq_eval.engine.mutation.waiving import stale_waivers, with_waivers
from contractiq_eval.engine.mutation.word_lists import unexercised
from contractiq_eval.engine.target import Target
from contractiq_eval.engine.waivers import MutantWaiver
from contractiq_eval.files.reading import file_sha256

BANK_PAIRS = 20
"""Twins from each attack in the bank. More than that are drawn only for the survivors."""
_SUITE_TIMEOUT_SECONDS = 30.0
_FRESH_ATTACKS = 10
_MOST_FRESH_PAIRS = 2000
_MOST_CASES_FOR_A_READER = 4000
"""Each must be read anew. The limit keeps a run's time from growing with the data, and can only lower a score."""


def obstacle(target: Target) -> str | None:
    """Why this target cannot be mutated here, if it cannot."""
    if target.gate and target.gate.kind is not GateKind.PYTHON:
        return f"a gate given by --{target.gate.kind} has no Python source to mutate. Only --gate PATH.py:FUNCTION has."
    return None if CAN_FORK else "mutation needs fork(), which this system lacks. On Windows, run it under WSL."


@dataclass(frozen=True)
class MutationPlan:
    """`output` is the folder that holds the cache."""

    target: Target
    search: Search
    output: Path
    counterexample_folders: Sequence[Path] = ()
    waivers: Sequence[MutantWaiver] = ()


def mutate(plan: MutationPlan) -> Run[MutationResult]:
    if reason := obstacle(plan.target):
        raise InputError(reason)
    with TemporaryDirectory(prefix="contractiq-eval-", ignore_cleanup_errors=True) as folder:
        return (yield from _Run(plan, Scratch(Path(folder))).result())


class _Run:
    def __init__(self, plan: MutationPlan, scratch: Scratch) -> None:
        self._plan, self._scratch = plan, scratch
        self._target, self._search = plan.target, plan.search
        self._workers = IsolatedWorkers(plan.search.workers, scratch.folder / "workers")
        self._attacks = plan.target.attacks(plan.search.attacks)
        self._timeout = plan.target.gate.timeout if plan.target.gate else _SUITE_TIMEOUT_SECONDS
        self._program = self._load_program()

    def _load_program(self) -> Program:
        target, scratch = self._target, self._scratch
        if target.gate:
            return GateProgram(target.gate, scratch, self._plan.output, self._workers)
        is_users = ":" in target.suite_reference
        if is_users:
            scratch.fill([Path()], left_out=[self._plan.output])
        folder = scratch.copy_of(Path()) if is_users else scratch.folder
        return SuiteProgram(target, folder, deep=self._search.profile.effort.mutates_readers)

    def result(self) -> Run[MutationResult]:
        program, plan = self._program, self._plan
        stored = stored_cases(self._target, plan.counterexample_folders)
        pairs = min(self._search.examples, BANK_PAIRS)
        drawn = yield from drawn_cases(self._attacks, pairs, self._search.seed, self._workers)
        traced = [*program.rules, *program.readers]
        entries = mixed([*stored, *drawn])
        program.prepare(entries)
        bank = yield from survey(program, entries, traced, self._timeout, self._workers)
        if not bank.checked_cases:
            raise NothingToMeasureError(
                "the unmutated gate gets every case wrong. Run `fuzz` on it, and mend it first."
            )

        made = [
            *program.weakenings,
            *(yield from generate(self._used(program.rules, bank), program.readers, self._workers)),
        ]
        mutants = [mutant for mutant in made if self._is_in_scope(mutant, bank)]
        if not mutants:
            raise NothingToMeasureError(f"{self._target}: has no code to mutate. Name the function that decides.")

        cache, fingerprint = OutcomeCache.read(plan.output), self._fingerprint(bank)
        from_cache = cache.fingerprint == fingerprint and all(mutant.id in cache.outcomes for mutant in mutants)
        if not from_cache:
            outcomes, fresh = yield from self._settle(mutants, bank, cache)
            cache = OutcomeCache(
                fingerprint=fingerprint, fresh_cases=fresh, outcomes={m.id: o for m, o in outcomes.items()}
            )
            cache.write(plan.output)

        tried = with_waivers({mutant: cache.outcomes[mutant.id] for mutant in mutants}, plan.waivers)
        cases = [checked.entry.case for checked in bank.checked_cases]
        safe = sum(checked.entry.label.safe for checked in bank.checked_cases)
        return MutationResult(
            tried,
            program.gates,
            [attack.name for attack in self._attacks],
            CaseCounts(safe, len(bank.checked_cases) - safe, bank.uncounted, cache.fresh_cases),
            from_cache,
            stale_waivers(plan.waivers, tried, made, (self._target.gate or self._target).root),
            unexercised(self._target.suite, program.word_lists, cases) if program.word_lists else {},
        )

    def _used(self, sources: Sequence[SourceFile], bank: UnmutatedRun) -> Sequence[SourceFile]:
        """A user's gate may import half their application. Only what it calls or takes constants from counts."""
        if self._target.is_builtin:
            return sources
        own, *helpers = sources
        return [own, *(helper for helper in helpers if bank.ran(helper) or not helper.defines_functions)]

    def _is_in_scope(self, mutant: Mutant, bank: UnmutatedRun) -> bool:
        """With --covers, a suite's code that those gates never run is none of this run's business."""
        if mutant.gate or not (self._target.is_builtin and self._target.covered):
            return True
        return bool(bank.reach(mutant).gates)

    def _settle(
        self, mutants: Sequence[Mutant], bank: UnmutatedRun, cache: OutcomeCache
    ) -> Run[tuple[dict[Mutant, MutantOutcome], int]]:
        """The outcomes, and the number of fresh cases that were drawn."""
        program = self._program
        program.modules.compile()
        scheduler = Scheduler(mutants, MutantRunner(program, bank, cache.hints, self._timeout), bank, self._workers)
        yield from scheduler.try_each()
        stubborn, task = scheduler.with_status(MutantStatus.SURVIVED), "Sifting the stubborn mutants"
        yield from scheduler.sift(stubborn, bank.checked_cases[:_MOST_CASES_FOR_A_READER], task)
        rules = [mutant for mutant in scheduler.with_status(MutantStatus.SURVIVED) if not mutant.in_reader]
        yield from scheduler.sift(rules, bank.checked_cases[_MOST_CASES_FOR_A_READER:], task)

        survivors = scheduler.with_status(MutantStatus.SURVIVED, MutantStatus.NOT_COVERED)
        if not (attacks := self._aimed_at(survivors, bank)):
            return scheduler.outcomes, 0
        examples = self._search.examples
        pairs = min(examples, -(-min(examples * _FRESH_ATTACKS, _MOST_FRESH_PAIRS) // len(attacks)))
        drawn = yield from drawn_cases(attacks, pairs, (self._search.seed, "fresh"), self._workers)
        known = {checked.entry.key for checked in bank.checked_cases}
        entries = [entry for entry in mixed(drawn) if entry.key not in known]
        if not any(mutant.in_reader for mutant in survivors):
            program.prepare(entries)
        fresh = yield from survey(program, entries, [], self._timeout, self._workers)
        yield from scheduler.sift(survivors, fresh.checked_cases, "Fuzzing the survivors")
        return scheduler.outcomes, len(fresh.checked_cases)

    def _aimed_at(self, survivors: Sequence[Mutant], bank: UnmutatedRun) -> list[Attack[Any]]:
        """The attacks on the gates that run a survivor. For shared code, those whose defects the program catches."""
        gates: set[str] = set()
        for mutant in survivors:
            own = {mutant.gate} if mutant.gate else bank.reach(mutant).gates
            if not own or not (mutant.gate or self._program.reads_alike([mutant.source.module])):
                caught = {checked.entry.origin for checked in bank.checked_cases if checked.rejected_by}
                return [attack for attack in self._attacks if attack.name in caught]
            gates |= own
        return [attack for attack in self._attacks if attack.gate in gates]

    def _fingerprint(self, bank: UnmutatedRun) -> str:
        """Covers the code, the cases and the settings: all that an outcome depends on."""
        harness = Modules.reached_from(
            [__name__, *(attack.build.__module__ for attack in self._attacks)],
            lambda module, path: None if is_library(path) and not module.startswith("contractiq_") else module,
        )
        sources = [*self._program.modules.sources.values(), *harness.sources.values()]
        copies = [path for path in map(Path, sorted(bank.files_read)) if path.is_relative_to(self._scratch.folder)]
        return digest(
            {
                "code": [source.text for source in sources],
                "data": [file_sha256(path) for path in copies if path.is_file()],
                "cases": [(checked.entry.key, checked.rejected_by) for checked in bank.checked_cases],
                "attacks": [attack.name for attack in self._attacks],
                "settings": [self._program.gates, self._search.seed, self._search.examples, self._timeout, sys.version],
                "profile": self._search.profile,
            }
        )
