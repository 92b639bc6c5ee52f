"""Which cases reach which statements of the unmutated program."""

import ast
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from contractiq_eval.engine.mutation.checked_case import CheckedCase
from contractiq_eval.engine.mutation.mutant import Mutant
from contractiq_eval.engine.mutation.program import Program
from contractiq_eval.engine.mutation.source import SourceFile, defined_names, inner_statements
from contractiq_eval.engine.mutation.tracing import Line


@dataclass(frozen=True)
class Reach:
    """The cases of the latest round that may run a mutant's code, and the gates under which any case has.

    `is_covered` holds for every round so far. `feeds_import` marks code that runs on import or to fill a cache,
    but for a constant that only the cases use.
    """

    cases: list[CheckedCase]
    gates: frozenset[str]
    is_covered: bool
    feeds_import: bool


class LineCoverage:
    """The lines that have run, gathered a round of cases at a time."""

    def __init__(self, program: Program) -> None:
        self.judging: set[Line] = set()
        """The lines that run each time that some case is judged, rightly or not."""
        self.first_use: set[Line] = set()
        """Those that ran only the first time: a late import, or the filling of a cache."""
        self.on_import: set[Line] = set()
        self._program = program
        self._lines_by_gate: defaultdict[str, set[Line]] = defaultdict(set)
        self.start_round(is_traced=False)

    def start_round(self, *, is_traced: bool) -> None:
        """In a round that is not traced, any case may reach any statement."""
        self._is_traced = is_traced
        self._round: list[CheckedCase] = []
        self._places: defaultdict[Line, list[int]] = defaultdict(list)
        self._reaches: dict[ast.stmt, Reach] = {}

    def add(self, checked: CheckedCase, lines_by_gate: Mapping[str, set[Line]]) -> None:
        for line in set().union(*lines_by_gate.values()):
            self._places[line].append(len(self._round))
        for gate, lines in lines_by_gate.items():
            self._lines_by_gate[gate] |= lines
        self._round.append(checked)

    def reach(self, mutant: Mutant) -> Reach:
        if mutant.switches_off or not mutant.statements or not self._program.is_traced(mutant.source.path):
            return Reach(self._round, frozenset(), is_covered=True, feeds_import=mutant.function is None)
        statement = mutant.statements[-1]
        if statement not in self._reaches:
            self._reaches[statement] = self._reach_of(mutant.source, statement)
        return self._reaches[statement]

    def _is_set_up(self, line: Line) -> bool:
        return line in self.on_import or line in self.first_use

    def _reach_of(self, source: SourceFile, statement: ast.stmt) -> Reach:
        path = str(source.path)
        own = lines = [(path, line) for line in _own_lines(statement)]
        is_set_up = feeds_import = any(map(self._is_set_up, own))
        if is_set_up:  # A constant matters where it is used. Other set-up may matter anywhere.
            names = defined_names(statement) if statement in source.tree.body else []
            lines = [(path, line) for name in names for line in source.lines_by_name[name]]
            feeds_import = not names or any(self._is_set_up(line) for line in lines if line not in own)
        cases = [self._round[at] for at in sorted({at for line in lines for at in self._places.get(line, ())})]
        gates = frozenset(gate for gate, run in self._lines_by_gate.items() if not run.isdisjoint(lines))
        if is_set_up:  # Those that are known to use it come first.
            cases = list(dict.fromkeys([*cases, *self._round]))
        return Reach(cases if self._is_traced else self._round, gates, is_set_up or bool(gates), feeds_import)


def _own_lines(statement: ast.stmt) -> Sequence[int]:
    """Of a compound statement, only the head."""
    last = statement.end_lineno or statement.lineno
    if isinstance(statement, ast.Match | ast.Try):  # Their heads are spread through them.
        return range(statement.lineno, last + 1)
    body = next((inner.lineno for inner in inner_statements(statement)), last + 1)
    return range(statement.lineno, max(body, statement.lineno + 1))
