"""Makes the mutants of source files."""

import ast
from collections.abc import Sequence
from importlib import import_module

from contractiq_eval.core.errors import InputError
from contractiq_eval.core.events import Progress, Run
from contractiq_eval.engine.mutation.exclusions import exclusions
from contractiq_eval.engine.mutation.isolation import IsolatedWorkers, WorkerFailure, split
from contractiq_eval.engine.mutation.mutant import ProposedEdit
from contractiq_eval.engine.mutation.pattern_changes import pattern_changes
from contractiq_eval.engine.mutation.source import SourceFile

Changes = dict[ProposedEdit, str | None]
"""Each edit of a file, with the reason why it can change no verdict, if there is one."""


def _is_python(source: SourceFile, change: ProposedEdit) -> bool:
    statement = source.statements_at(change.edit.end - 1)[:1]
    try:
        return bool(statement and ast.parse(source.edited_statement(statement[0], change.edit)))
    except SyntaxError:
        return False


def changes_in(source: SourceFile, *, in_suite: bool) -> Changes:
    from contractiq_eval.engine.mutation.code_changes import code_changes

    excluded = list(exclusions(source, prints_offenders=in_suite))
    return {
        change: next((exclusion.reason for exclusion in excluded if exclusion.covers(source, change)), None)
        for change in (*code_changes(source), *pattern_changes(source))
        if _is_python(source, change)
    }


def generate(
    sources: Sequence[SourceFile], workers: IsolatedWorkers, *, in_suite: bool
) -> Run[dict[SourceFile, Changes]]:
    import_module("contractiq_eval.engine.mutation.code_changes")  # Slow, so it is done once and not in each worker.
    found = {}
    batches = split(sources, workers.count)
    for source, changes in workers.run(lambda batch: (changes_in(each, in_suite=in_suite) for each in batch), batches):
        if isinstance(changes, WorkerFailure):
            raise InputError(f"{source.name}: cannot be mutated ({changes.reason}). Simplify its syntax.")
        found[source] = changes
        yield Progress("Making mutants", len(found), len(sources))
    return found
