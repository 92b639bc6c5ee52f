"""Runs the unmutated program, to learn which cases it gets right, whether it always does, and what it runs."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import chdir, suppress
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path

from contractiq_eval.core.errors import InputError
from contractiq_eval.core.events import Progress, Run, finish
from contractiq_eval.engine.mutation.bank import BankCase
from contractiq_eval.engine.mutation.checked_case import CheckedCase, fault_of
from contractiq_eval.engine.mutation.coverage import LineCoverage
from contractiq_eval.engine.mutation.file_access import Dependencies
from contractiq_eval.engine.mutation.isolation import IsolatedWorkers, WorkerFailure, split
from contractiq_eval.engine.mutation.observing import ChunkReport, Observation, Observer, observe
from contractiq_eval.engine.mutation.program import Focus, Program
from contractiq_eval.engine.mutation.timing import IMPORT_LIMIT, Seconds
from contractiq_eval.engine.target import GateFault

_TASK = "Checking the unmutated gates"
_CHUNK = 50
_TRACING_SLOWS_BY = 3
_SLOW_SECONDS = 1.0
_VERDICTS_WANTED, _MOST_REPEATS = 1000, 10
_MOST_HANGS = 5
_CRASHES_TRIED_AGAIN = 5


class NothingToMeasureError(InputError):
    """There is no mutant, or no case that could kill one."""


@dataclass(frozen=True)
class VerdictChanges:
    """How flaky the unmutated gate is: `unstable` of the `repeated` cases got differing verdicts.

    `rate` is the share of its verdicts on those cases that went against the majority.
    """

    unstable: int
    repeated: int
    rate: float


class UnmutatedRun:
    """All that is known of the unmutated program, which grows as it is given more cases.

    faults:   for each case, how it was wrong the first time, or None.
    unstable: the cases on which it was both right and wrong.
    cases:    those that were traced or added, and that it always got right.
    modules:  the user's files that it loaded, with their modules' names.
    """

    def __init__(self, program: Program, timeout: float, workers: IsolatedWorkers) -> None:
        self._program, self._workers = program, workers
        self.case_limit = Seconds(timeout, timeout).times(_TRACING_SLOWS_BY)
        self.faults: dict[BankCase, GateFault | None] = {}
        self.unstable: set[BankCase] = set()
        self._verdicts: defaultdict[BankCase, Counter[GateFault | None]] = defaultdict(Counter)
        self.cases: list[CheckedCase] = []
        self.rejecting_gates: set[str] = set()
        self.coverage, self.dependencies = LineCoverage(program), Dependencies()
        self.modules: dict[Path, str] = {}
        self.load = self.slowest_case = self.slowest_first_use = Seconds()
        self.memory = 0
        self._libraries: list[str] = []
        self._in_parent: dict[BankCase, Observation] = {}

    def check(self, entries: Sequence[BankCase]) -> Run[None]:
        """Get a verdict on each case, in an order that no other pass has, and with no tracing."""
        program, entries = self._program, sorted(entries, key=lambda entry: entry.key[::-1])
        program.prepare(entries)
        if program.is_bundled:  # In this process, so that the workers inherit the reading of each case.
            evaluate = program.evaluator(Focus())
            for done, entry in enumerate(entries, 1):
                self._in_parent[entry] = observe(entry, evaluate)
                self._note(entry, self._in_parent[entry])
                if not done % _CHUNK:
                    yield Progress(_TASK, done, len(entries))
            return
        for entry, seen in (yield from self._observe_with_enough_files(entries)).items():
            self._note(entry, seen)
        self._import_libraries()

    def try_out(self, entries: Sequence[BankCase]) -> Run[None]:
        """Learn what the program needs in order to run, and keep no verdict."""
        if not self._program.is_bundled:
            yield from self._observe_with_enough_files(entries)
            self._import_libraries()

    def _import_libraries(self) -> None:
        self._workers.folder.mkdir(parents=True, exist_ok=True)
        with chdir(self._workers.folder):  # Some libraries write to the working folder when they are imported.
            for library in self._libraries:  # Once here, and not in every worker.
                with suppress(Exception):
                    import_module(library)
        self._program.note_users_modules()

    def add(self, entries: Sequence[BankCase], *, traces: bool) -> Run[list[CheckedCase]]:
        """Run a round of cases. Gives those of them that can kill a mutant."""
        new = [entry for entry in entries if entry not in self.faults]
        if not self._program.is_bundled:
            self._program.prepare(new)
        elif traces or not self._program.readers:  # Where only the mutants of readers are left, no reading is reused.
            yield from self.check(new)
        if is_known := not traces and all(entry in self._in_parent for entry in entries):
            observations = self._in_parent
        else:
            observations = yield from self._observe(entries, traces=traces)
        checked_cases, coverage = [], self.coverage
        coverage.start_round(is_traced=traces)
        for entry in entries:
            seen = observations[entry]
            coverage.judging |= seen.lines
            coverage.first_use |= seen.first_use
            if not is_known:
                self._note(entry, seen)
            if seen.is_bound and self.faults[entry] is None and entry not in self.unstable:
                checked_cases.append(CheckedCase.of(entry, seen.failures, self._program.gates, seen.slips))
                coverage.add(checked_cases[-1], seen.lines_by_gate)
                self.slowest_case = self.slowest_case.longest(Seconds() if is_known else seen.duration)
                self.slowest_first_use = self.slowest_first_use.longest(seen.first_duration)
        self.cases += checked_cases
        return checked_cases

    @property
    def is_slow_to_load(self) -> bool:
        """Whether a worker costs so much that it should be given all the cases at once."""
        return not self._program.is_bundled and self.load.longest(self.slowest_first_use).clock > _SLOW_SECONDS

    @property
    def flakiness(self) -> VerdictChanges:
        repeated = [faults for faults in self._verdicts.values() if faults.total() > 1]
        against = max(sum(faults.total() - max(faults.values()) for faults in repeated), len(self.unstable))
        return VerdictChanges(len(self.unstable), len(repeated), against / max(sum(map(Counter.total, repeated)), 1))

    def _note(self, entry: BankCase, seen: Observation) -> None:
        if not seen.is_bound:
            return
        fault = GateFault.ERROR if seen.crashed else fault_of(seen.failures, entry.label, self._program.gates)
        self._verdicts[entry][fault] += 1
        if self.faults.setdefault(entry, fault) is not fault:
            self.unstable.add(entry)
        if fault is None:
            self.rejecting_gates.update(seen.failures)
        for repeat in seen.repeats:
            self._note(entry, repeat)

    def _observe_with_enough_files(self, entries: Sequence[BankCase]) -> Run[dict[BankCase, Observation]]:
        """Native code opens files unseen. So a gate that fails is tried on a copy that is made beforehand."""
        program = self._program
        try:
            observations = yield from self._observe(entries, traces=False)
        except NothingToMeasureError:
            raise
        except InputError:
            program.needs_whole_copy = True
            return (yield from self._observe(entries, traces=False))
        crashed = [entry for entry in entries if observations[entry].crashed][:_CRASHES_TRIED_AGAIN]
        if len(crashed) < min(len(entries), _CRASHES_TRIED_AGAIN) or program.needs_whole_copy:
            return observations
        program.needs_whole_copy, was_complete = True, self.dependencies.is_complete
        if any(seen.crashed for seen in finish(self._observe(crashed, traces=False)).values()):
            program.needs_whole_copy, self.dependencies.is_complete = False, was_complete
            return observations
        return (yield from self._observe(entries, traces=False))

    def _observe(self, entries: Sequence[BankCase], *, traces: bool) -> Run[dict[BankCase, Observation]]:
        """Cases go in chunks. Those of a chunk that ends its worker then go one at a time."""

        def work(chunks: Sequence[Sequence[BankCase]]) -> Iterator[ChunkReport | InputError]:
            folder = self._workers.own_folder
            return Observer(self._program, folder, self.case_limit, traces=traces, repeats=repeats).reports(chunks)

        observations: dict[BankCase, Observation] = {}
        repeats = 0 if traces or self.faults else min(_VERDICTS_WANTED // max(len(entries), 1), _MOST_REPEATS)
        chunks = [entries[start : start + _CHUNK] for start in range(0, len(entries), _CHUNK)]
        while chunks:
            batches, chunks, hangs = [[(), *batch] for batch in split(chunks, self._workers.count) if batch], [], 0
            for chunk, report in self._workers.run(work, batches):
                if isinstance(report, ChunkReport):
                    self._absorb(report)
                    observations.update(zip(chunk, report.observations, strict=True))
                elif isinstance(report, InputError) or not chunk:
                    raise self._load_error(report)
                elif (hangs := hangs + report.timed_out) == _MOST_HANGS:
                    problem = f"the unmutated gate gave no verdict in time on {hangs} cases. Mend that first."
                    raise NothingToMeasureError(problem)
                elif len(chunk) > 1:
                    chunks += [[entry] for entry in chunk]
                else:
                    observations[chunk[0]] = Observation(crashed=True)
                yield Progress(_TASK, len(observations), len(entries))
        return observations

    def _load_error(self, failure: InputError | WorkerFailure) -> InputError:
        if isinstance(failure, InputError):
            return failure
        if failure.timed_out:
            return NothingToMeasureError(f"{self._program}: importing it took over {IMPORT_LIMIT.clock:g} s.")
        return InputError(f"{self._program}: importing it failed ({failure.reason}). Mend that first.")

    def _absorb(self, report: ChunkReport) -> None:
        self.dependencies.update(report.dependencies)
        self.modules |= {path: name for path, name in report.modules.items() if not self.modules.get(path)}
        self._libraries += report.libraries
        self.memory = max(self.memory, report.growth)
        self.coverage.on_import |= report.load_lines
        self.load = self.load.longest(report.load_duration)
        if report.description is not None:
            self._program.learn(report.description)
