"""Runs the unmutated program, to learn which cases it gets right and which lines each of them reaches."""

import ast
import os
import sys
import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property
from types import FrameType
from typing import Any

from contractiq_eval.core.errors import InputError
from contractiq_eval.core.events import Progress, Run
from contractiq_eval.engine.mutation.bank import BankCase
from contractiq_eval.engine.mutation.checked_case import CheckedCase
from contractiq_eval.engine.mutation.isolation import IsolatedWorkers, Watchdog, WorkerFailure, split
from contractiq_eval.engine.mutation.mutant import Mutant
from contractiq_eval.engine.mutation.program import Evaluate, Focus, Program
from contractiq_eval.engine.mutation.source import SourceFile, defined_names, inner_statements

Line = tuple[str, int]
"""A file's path, and a line number."""
Lines = set[Line]

_IMPORT_SECONDS = 120.0
_TRACING_SLOWS_BY = 3
_MOST_HANGS = 5


class NothingToMeasureError(InputError):
    """There is no mutant, or no case that could kill one."""


class _Tracer:
    """Gathers the lines that run in some files."""

    def __init__(self, sources: Sequence[SourceFile]) -> None:
        self._seen: dict[str, set[int]] = {source.path: set() for source in sources}
        self._tracers = {path: self._line_tracer(lines.add) for path, lines in self._seen.items()}

    @staticmethod
    def _line_tracer(note: Callable[[int], None]) -> Any:
        def trace(frame: FrameType, _event: str, _argument: object) -> Any:
            note(frame.f_lineno)
            return trace

        return trace

    @contextmanager
    def running(self) -> Iterator[None]:
        tracer_for = self._tracers.get
        sys.settrace((lambda frame, _event, _argument: tracer_for(frame.f_code.co_filename)) if self._seen else None)
        try:
            yield
        finally:
            sys.settrace(None)

    def take(self) -> Lines:
        taken = {(path, line) for path, lines in self._seen.items() for line in lines}
        for lines in self._seen.values():
            lines.clear()
        return taken


@dataclass
class _Visit:
    """One case's passage through the program. `set_up` holds the lines that ran only to fill a cache."""

    failures: list[str] = field(default_factory=list)
    crashed: bool = False
    lines_by_gate: dict[str, Lines] = field(default_factory=dict)
    seconds: float = 0.0
    set_up: Lines = field(default_factory=set)
    set_up_seconds: float = 0.0
    files_read: set[str] = field(default_factory=set)

    @property
    def lines(self) -> Lines:
        return set().union(*self.lines_by_gate.values())


@dataclass(frozen=True)
class Reach:
    """The checked_cases that run a mutant's code, in the bank's order, and the gates under which they do.

    `on_import` marks code that runs on import or to fill a cache. `feeds_import` marks all of that but a
    constant that only the cases use.
    """

    checked_cases: list[CheckedCase]
    gates: frozenset[str]
    on_import: bool
    feeds_import: bool

    @property
    def is_covered(self) -> bool:
        return self.on_import or bool(self.checked_cases)


@dataclass
class UnmutatedRun:
    traced: set[str]
    set_up: Lines
    """The lines that run on import, or to fill a cache."""
    import_seconds: float
    slowest_case: float = 0.0
    slowest_set_up: float = 0.0
    uncounted: int = 0
    """The cases that the unmutated program gets wrong."""
    files_read: set[str] = field(default_factory=set)
    _by_place: dict[int, CheckedCase] = field(default_factory=dict)
    _places: defaultdict[Line, list[int]] = field(default_factory=lambda: defaultdict(list))
    _lines_by_gate: defaultdict[str, Lines] = field(default_factory=lambda: defaultdict(set))
    _reaches: dict[ast.stmt, Reach] = field(default_factory=dict)

    def add(self, place: int, entry: BankCase, visit: _Visit | WorkerFailure, gates: Sequence[str]) -> None:
        """`place` is the case's in the bank. Visits arrive in any order."""
        checked = None
        if isinstance(visit, _Visit):
            self.set_up |= visit.set_up
            self.files_read |= visit.files_read
            self.slowest_case = max(self.slowest_case, visit.seconds)
            self.slowest_set_up = max(self.slowest_set_up, visit.set_up_seconds)
            if not visit.crashed and (checked := CheckedCase.of(entry, visit.failures, gates)):
                self._by_place[place] = checked
                for line in visit.lines:
                    self._places[line].append(place)
                for gate, lines in visit.lines_by_gate.items():
                    self._lines_by_gate[gate] |= lines
        self.uncounted += checked is None

    @cached_property
    def checked_cases(self) -> list[CheckedCase]:
        return [checked for _, checked in sorted(self._by_place.items())]

    def ran(self, source: SourceFile) -> bool:
        """Whether any case runs any of its lines."""
        return any(path == source.path for path, _ in self._places)

    def reach(self, mutant: Mutant) -> Reach:
        if mutant.source.path not in self.traced or mutant.switches_off or not mutant.statements:
            return Reach(self.checked_cases, frozenset(), mutant.function is None, mutant.function is None)
        statement = mutant.statements[-1]
        if statement not in self._reaches:
            self._reaches[statement] = self._reach_of(mutant.source, statement)
        return self._reaches[statement]

    def _reach_of(self, source: SourceFile, statement: ast.stmt) -> Reach:
        own = lines = _own_lines(statement)
        on_import = feeds_import = any((source.path, line) in self.set_up for line in own)
        if on_import:  # A constant matters where it is used. Other set-up may matter anywhere.
            names = defined_names(statement) if statement in source.tree.body else []
            lines = [node.lineno for node in ast.walk(source.tree) if isinstance(node, ast.Name) and node.id in names]
            feeds_import = not names or any((source.path, line) in self.set_up for line in lines if line not in own)
        keys = [key for line in lines if (key := (source.path, line)) in self._places]
        checked_cases = [
            self._by_place[place] for place in sorted({place for key in keys for place in self._places[key]})
        ]
        gates = frozenset(gate for gate, run in self._lines_by_gate.items() if not run.isdisjoint(keys))
        return Reach(checked_cases or (self.checked_cases if on_import else []), gates, on_import, feeds_import)


def _own_lines(statement: ast.stmt) -> Sequence[int]:
    """Of a compound statement, only the head."""
    last = statement.end_lineno or statement.lineno
    if isinstance(statement, ast.Match | ast.Try):  # Their heads are spread through them.
        return range(statement.lineno, last + 1)
    body = next((inner.lineno for inner in inner_statements(statement)), last + 1)
    return range(statement.lineno, max(body, statement.lineno + 1))


def _watch_reads() -> set[str]:
    """From now on, gathers the files that this process reads: a gate's word list is as much its code as its text."""
    files: set[str] = set()

    def note(event: str, arguments: tuple[Any, ...]) -> None:
        if (
            event == "open"
            and isinstance(arguments[0], str | os.PathLike)
            and not arguments[2] & (os.O_WRONLY | os.O_RDWR)
        ):
            files.add(os.path.abspath(arguments[0]))  # noqa: PTH100  (`resolve` would follow a link out of the copy)

    sys.addaudithook(note)
    return files


def _visit(entry: BankCase, evaluate: Evaluate, tracer: _Tracer) -> _Visit:
    visit, started = _Visit(), time.process_time()
    try:
        with tracer.running():
            for gate, finding in evaluate(entry):
                visit.lines_by_gate.setdefault(gate, set()).update(tracer.take())
                if finding and not finding.passed:
                    visit.failures.append(gate)
                    visit.crashed |= finding.crashed
    except Exception:
        tracer.take()
        visit.crashed = True
    visit.seconds = time.process_time() - started
    return visit


def survey(
    program: Program,
    entries: Sequence[BankCase],
    traced: Sequence[SourceFile],
    timeout: float,
    workers: IsolatedWorkers,
) -> Run[UnmutatedRun]:
    modules = [source.module for source in traced]

    def load() -> tuple[Lines, float]:
        tracer = _Tracer(traced)
        with Watchdog(_IMPORT_SECONDS, _IMPORT_SECONDS):
            program.enter()
            started = time.process_time()
            with tracer.running():  # Run again, so that no cache hides a line from the cases.
                program.modules.run_again(modules)
        return tracer.take(), time.process_time() - started

    def visit_all(batch: Sequence[BankCase]) -> Iterator[_Visit]:
        files_read, tracer = _watch_reads(), _Tracer(traced)
        load()
        evaluate = program.evaluator(Focus(modules))
        known: Lines = set()
        for entry in batch:
            with Watchdog(timeout * _TRACING_SLOWS_BY, timeout * _TRACING_SLOWS_BY):
                visit = _visit(entry, evaluate, tracer)
                if not visit.lines <= known:  # New lines may be set-up, which a second visit would not repeat.
                    first, visit = visit, _visit(entry, evaluate, tracer)
                    visit.set_up, visit.set_up_seconds = first.lines - visit.lines, first.seconds
                    known |= first.lines
            visit.files_read = set(files_read)
            files_read.clear()
            yield visit

    loaded = workers.call(load)
    if isinstance(loaded, WorkerFailure):
        raise InputError(f"the gate's modules cannot be run a second time ({loaded.reason}), which mutation needs.")
    result = UnmutatedRun({source.path for source in traced}, *loaded)
    places, hangs = {entry: place for place, entry in enumerate(entries)}, 0
    for done, (entry, visit) in enumerate(workers.run(visit_all, split(entries, workers.count)), 1):
        result.add(places[entry], entry, visit, program.gates)
        if isinstance(visit, WorkerFailure) and (hangs := hangs + visit.timed_out) == _MOST_HANGS:
            raise NothingToMeasureError(
                f"the unmutated gate gave no verdict in time on {hangs} cases. Mend that first."
            )
        yield Progress("Checking the unmutated gates", done, len(entries))
    return result
