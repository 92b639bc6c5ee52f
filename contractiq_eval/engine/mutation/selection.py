"""Chooses the mutants that count, and says why each of the others does not."""

import ast
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field

from contractiq_eval.core.events import Run
from contractiq_eval.engine.mutation.definitions import Definition
from contractiq_eval.engine.mutation.generation import generate
from contractiq_eval.engine.mutation.isolation import IsolatedWorkers
from contractiq_eval.engine.mutation.mutant import Mutant, ProposedEdit, identify
from contractiq_eval.engine.mutation.program import Program
from contractiq_eval.engine.mutation.reachability import NameGraph, Reachable
from contractiq_eval.engine.mutation.source import Function, SourceFile
from contractiq_eval.engine.mutation.unmutated import UnmutatedRun

UNREACHABLE = "The gates under test cannot reach it."
_SET_UP = "It sets up a library, or something else that the gates do not name."


@dataclass
class MutantSelection:
    """The mutants of a run, and what it leaves out.

    ignored:      mutants that do not count, each with the reason.
    left_out:     files that the gates use and that are not mutated, each with the reason.
    unreached:    files of the user's that are imported, and of which the gates use nothing.
    out_of_reach: the user's scripts that the gates hand to another program, or read and run as a string.
    data:         the user's other files that they open.
    borrowed:     the gates that hold no code of the user's, such as a library's grader.
    """

    mutants: list[Mutant]
    ignored: dict[Mutant, str] = field(default_factory=dict)
    left_out: dict[SourceFile, str] = field(default_factory=dict)
    unreached: list[SourceFile] = field(default_factory=list)
    out_of_reach: list[str] = field(default_factory=list)
    data: list[str] = field(default_factory=list)
    borrowed: list[str] = field(default_factory=list)


class Selector:
    """Chooses the mutants anew after each round, since a later case may run code that no earlier one did."""

    def __init__(self, program: Program, unmutated: UnmutatedRun, workers: IsolatedWorkers) -> None:
        self._program, self._unmutated, self._workers = program, unmutated, workers
        self._made: dict[SourceFile, dict[Mutant, str | None]] = {}
        self._graph = NameGraph([])

    def select(self) -> Run[MutantSelection]:
        program = self._program
        users = [program.source(name, path) for path, name in sorted(self._unmutated.modules.items())]
        sources = list(dict.fromkeys([*program.rules, *program.readers, *users]))
        # A module that a suite of ours declares counts whole, unless only some of its gates are under test.
        searched = sources if program.is_partial else users
        if self._graph.definitions.keys() != set(searched):
            self._graph = NameGraph(searched)
        reached = self._reached()
        in_use = {definition.source for definition in reached}
        selection = MutantSelection(
            list(program.weakenings), left_out=dict(program.left_out), borrowed=self._borrowed()
        )
        sources = [source for source in sources if source not in program.left_out]
        selection.unreached = [source for source in sources if source in searched and source not in in_use]
        sources = [source for source in sources if source not in selection.unreached]
        if new := [source for source in sources if source not in self._made]:
            for source, changes in (yield from generate(new, self._workers, in_suite=program.is_suite)).items():
                self._made[source] = self._identified(source, changes)
        for source in sources:
            for mutant, reason in self._made[source].items():
                if reason := reason or self._why_unreached(mutant, reached):
                    selection.ignored[mutant] = reason
                else:
                    selection.mutants.append(mutant)
        selection.out_of_reach, selection.data = self._other_files()
        return selection

    def _other_files(self) -> tuple[list[str], list[str]]:
        """The user's scripts and data files that the gates use, by name."""
        used, program = self._unmutated.dependencies, self._program
        files = sorted((used.opened - self._unmutated.modules.keys()) | used.scripts)
        names = {path: program.name_of("", path) for path in files if program.user_code.holds(path) and path.is_file()}
        scripts = [name for path, name in names.items() if path in used.scripts or path.suffix == ".py"]
        return scripts, [name for name in names.values() if name not in scripts]

    def _identified(self, source: SourceFile, changes: dict[ProposedEdit, str | None]) -> dict[Mutant, str | None]:
        # Those that can count come first, since the ids of identical lines are numbered.
        ordered = sorted(changes, key=lambda change: (changes[change] is not None, change.edit))
        mutants = identify(source, ordered, in_reader=source in self._program.readers)
        return {mutant: changes[change] for mutant, change in zip(mutants, ordered, strict=True)}

    def _reached(self) -> Collection[Definition]:
        program, coverage, reachable = self._program, self._unmutated.coverage, Reachable(self._graph)
        reachable.add_lines(coverage.judging, coverage.first_use)
        homes = [program.home_of(entry, self._unmutated.modules) for entry in program.entries]
        for home, entry in zip(homes, program.entries, strict=True):
            if home and not program.is_partial:
                reachable.add_name(home, entry.rpartition(":")[2])
        for source, definitions in self._graph.definitions.items():
            if (
                program.user_code.holds(source.path)
                and source.path not in homes
                and not self._graph.is_imported(source)
            ):
                reachable.add(each for each in definitions if isinstance(each.node, ast.Assign | ast.AnnAssign))
        return reachable.reached

    def _borrowed(self) -> list[str]:
        def holds_code(entry: str) -> bool:
            reachable = Reachable(self._graph)
            if home := self._program.home_of(entry, self._unmutated.modules):
                reachable.add_name(home, entry.rpartition(":")[2])
            nodes = (node for definition in reachable.reached for node in ast.walk(definition.node))
            return any(isinstance(node, Function | ast.Lambda) for node in nodes)

        return [entry for entry in self._program.entries if len(self._program.entries) > 1 and not holds_code(entry)]

    def _why_unreached(self, mutant: Mutant, reached: Collection[Definition]) -> str | None:
        if mutant.source not in self._graph.definitions:
            return None
        *_, innermost = None, *_holders(self._graph.definitions[mutant.source], mutant.difference.start)
        if innermost in reached:
            return None
        return _SET_UP if innermost and not innermost.names else UNREACHABLE


def _holders(definitions: Collection[Definition], offset: int) -> Iterator[Definition]:
    for definition in definitions:
        start, end = definition.span
        if start <= offset <= end:
            yield definition
            yield from _holders(definition.members, offset)
