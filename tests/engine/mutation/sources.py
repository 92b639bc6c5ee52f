from textwrap import dedent

from contractiq_eval.engine.mutation.generation import changes_in
from contractiq_eval.engine.mutation.mutant import identify
from contractiq_eval.engine.mutation.source import SourceFile


def mutants_of(text):
    source = SourceFile("gate", "gate.py", "gate.py", dedent(text).lstrip("\n"))
    return list(identify(source, changes_in(source), in_reader=False))


def mutated_lines(text, kind=None):
    return {mutant.diff()[1].strip() for mutant in mutants_of(text) if kind in (None, mutant.kind)}
