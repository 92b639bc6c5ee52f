"""Makes the mutants of a program."""

import ast
from collections.abc import Sequence
from importlib import import_module

from contractiq_eval.core.errors import InputError
from contractiq_eval.core.events import Progress, Run
from contractiq_eval.engine.mutation.exclusions import excluded_spans
from contractiq_eval.engine.mutation.isolation import IsolatedWorkers, WorkerFailure
from contractiq_eval.engine.mutation.mutant import Kind, Mutant, ProposedEdit, identify
from contractiq_eval.engine.mutation.pattern_changes import pattern_changes
from contractiq_eval.engine.mutation.source import SourceFile, changed_part


def _is_python(source: SourceFile, change: ProposedEdit) -> bool:
    statement = source.statements_at(change.edit.end - 1)[:1]
    try:
        return bool(statement and ast.parse(source.edited_statement(statement[0], change.edit)))
    except SyntaxError:
        return False


def changes_in(source: SourceFile) -> list[ProposedEdit]:
    from contractiq_eval.engine.mutation.code_changes import code_changes

    excluded = excluded_spans(source)

    def decides_verdicts(change: ProposedEdit) -> bool:
        start = (
            change.edit.start + changed_part(source.text[change.edit.start : change.edit.end], change.edit.text).start
        )
        is_inside = any(first <= change.edit.start and change.edit.end <= last for first, last in excluded)
        return not is_inside and not (
            change.kind is Kind.CODE and any(first <= start < last for first, last in excluded)
        )

    changes = [*code_changes(source), *pattern_changes(source)]
    return [change for change in changes if decides_verdicts(change) and _is_python(source, change)]


def generate(rules: Sequence[SourceFile], readers: Sequence[SourceFile], workers: IsolatedWorkers) -> Run[list[Mutant]]:
    import_module("contractiq_eval.engine.mutation.code_changes")  # Slow, so it is done once and not in each worker.
    sources, found = [*rules, *readers], {}
    for source, changes in workers.each(changes_in, sources):
        if isinstance(changes, WorkerFailure):
            raise InputError(f"{source.name}: cannot be mutated ({changes.reason}). Simplify its syntax.")
        found[source] = changes
        yield Progress("Making mutants", len(found), len(sources))
    return [mutant for source in sources for mutant in identify(source, found[source], in_reader=source in readers)]
