"""What a worker sees as it runs the unmutated program: findings, lines, times and files."""

import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from contractiq_eval.core.errors import CallLimitError, InputError
from contractiq_eval.engine.mutation.bank import BankCase
from contractiq_eval.engine.mutation.file_access import Dependencies
from contractiq_eval.engine.mutation.isolation import address_space
from contractiq_eval.engine.mutation.modules import python_file
from contractiq_eval.engine.mutation.program import Evaluate, Focus, Program, UnboundCaseError
from contractiq_eval.engine.mutation.timing import IMPORT_LIMIT, Seconds, Stopwatch, Watchdog
from contractiq_eval.engine.mutation.tracing import Line, LineTracer

_SECONDS_FOR_REPEATS = 0.1


@dataclass
class Observation:
    """One judging of one case. `first_use` holds the lines that a second judging did not run again."""

    failures: list[str] = field(default_factory=list)
    crashed: bool = False
    slips: int = 0
    is_bound: bool = True
    lines_by_gate: dict[str, set[Line]] = field(default_factory=dict)
    first_use: set[Line] = field(default_factory=set)
    duration: Seconds = field(default_factory=Seconds)
    first_duration: Seconds = field(default_factory=Seconds)
    repeats: list["Observation"] = field(default_factory=list)

    @property
    def lines(self) -> set[Line]:
        return set().union(*self.lines_by_gate.values())


@dataclass
class ChunkReport:
    """The observations of some cases, and what else is new in the worker since its last report.

    `modules` are the user's files with their modules' names. `growth` is the memory taken, in bytes.
    """

    observations: list[Observation]
    dependencies: Dependencies
    modules: dict[Path, str]
    libraries: list[str]
    growth: int
    load_lines: set[Line] = field(default_factory=set)
    load_duration: Seconds = field(default_factory=Seconds)
    description: Any = None


def observe(entry: BankCase, evaluate: Evaluate, tracer: LineTracer | None = None) -> Observation:
    seen, stopwatch, slips = Observation(), Stopwatch(), tracer.slips if tracer else 0
    try:
        for gate, finding in evaluate(entry):
            if tracer and (lines := tracer.take()):
                seen.lines_by_gate.setdefault(gate, set()).update(lines)
            if finding and not finding.passed:
                seen.failures.append(gate)
                seen.crashed |= finding.crashed
    except UnboundCaseError:
        seen.is_bound = False
    except CallLimitError:
        raise
    except Exception:
        seen.crashed, seen.lines_by_gate[""] = True, tracer.take() if tracer else set()
    seen.slips = tracer.slips - slips if tracer else 0
    seen.duration = seen.first_duration = stopwatch.elapsed()
    return seen


class Observer:
    """Loads the program in this worker, and runs chunks of cases on it with `limit` for each case.

    A chunk is run up to `repeats` more times, while that is quick, to give a flaky gate its chance to show.
    """

    def __init__(self, program: Program, folder: Path, limit: Seconds, *, traces: bool, repeats: int) -> None:
        self._program, self._limit, self._repeats = program, limit, repeats
        self._size, self._known_modules = address_space(), dict(sys.modules)
        self._known_lines: set[Line] = set()
        program.enter(folder)
        self._tracer = LineTracer(program.traced_file) if traces else None

    def reports(self, chunks: Sequence[Sequence[BankCase]]) -> Iterator[ChunkReport | InputError]:
        """An empty chunk asks for the report on the loading, or for what went wrong with it."""
        program, tracer, stopwatch = self._program, self._tracer, Stopwatch()
        changed = [source.module for source in (*program.rules, *program.readers)] if tracer else []
        if tracer:
            tracer.start()
        try:
            with Watchdog(IMPORT_LIMIT):
                program.load(changed)  # Anew, so that no cache hides a line from the cases.
                evaluate = program.evaluator(Focus(changed))
        except InputError as error:
            yield InputError(str(error).replace(str(program.scratch.folder), ""))
            return
        load = tracer.take() if tracer else set(), stopwatch.elapsed(), program.description
        for chunk in chunks:
            with Watchdog(self._limit) as watchdog:
                report = self._report(self._observe_all(chunk, evaluate, watchdog))
            if not chunk:
                report.load_lines, report.load_duration, report.description = load
            yield report

    def _observe_all(self, chunk: Sequence[BankCase], evaluate: Evaluate, watchdog: Watchdog) -> list[Observation]:
        stopwatch = Stopwatch()
        observations = [self._observe(entry, evaluate, watchdog) for entry in chunk]
        for _ in range(self._repeats):
            if stopwatch.elapsed().clock < _SECONDS_FOR_REPEATS:
                for entry, seen in zip(chunk, observations, strict=True):
                    seen.repeats.append(self._observe(entry, evaluate, watchdog))
        return observations

    def _observe(self, entry: BankCase, evaluate: Evaluate, watchdog: Watchdog) -> Observation:
        watchdog.restart()
        seen = observe(entry, evaluate, self._tracer)
        if not (lines := seen.lines) <= self._known_lines:  # New lines may be set-up, which would not be repeated.
            watchdog.restart()
            first, seen = seen, observe(entry, evaluate, self._tracer)
            seen.first_use, seen.first_duration = lines - seen.lines, first.duration
            self._known_lines |= lines
        return seen

    def _report(self, observations: list[Observation]) -> ChunkReport:
        importer, files = self._program.importer, self._program.files
        new = {
            name: module for name, module in sys.modules.copy().items() if self._known_modules.get(name) is not module
        }
        self._known_modules |= new
        libraries = []
        for name, module in new.items():
            if (file := python_file(module)) and (path := importer.original(str(file))):
                if path in importer.loaded:
                    importer.loaded[path] = importer.loaded[path] or name
                else:
                    libraries.append(name)
            elif isinstance(compiled := getattr(module, "__dict__", {}).get("__file__"), str):
                files.dependencies.opened.add(self._program.scratch.original_of(Path(compiled)))
        dependencies, files.dependencies = files.dependencies, Dependencies()
        return ChunkReport(observations, dependencies, dict(importer.loaded), libraries, address_space() - self._size)
