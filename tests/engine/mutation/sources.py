from pathlib import Path
from textwrap import dedent

from contractiq_eval.engine.mutation.generation import changes_in
from contractiq_eval.engine.mutation.mutant import identify
from contractiq_eval.engine.mutation.source import SourceFile


def mutants_of(text):
    source = SourceFile("gate", Path("gate.py"), "gate.py", dedent(text).lstrip("\n"))
    changes = [change for change, reason in changes_in(source, in_suite=True).items() if reason is None]
    return list(identify(source, sorted(changes, key=lambda change: change.edit), in_reader=False))


def mutated_lines(text, kind=None):
    return {mutant.diff()[1].strip() for mutant in mutants_of(text) if kind in (None, mutant.kind)}
