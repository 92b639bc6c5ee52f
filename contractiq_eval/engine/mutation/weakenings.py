"""Turns a suite's named weakenings into mutants."""

import re
from typing import Any

from contractiq_eval.core.errors import InputError, unknown_name
from contractiq_eval.core.suite import Suite
from contractiq_eval.core.weakening import Weakening
from contractiq_eval.engine.mutation.mutant import Mutant, MutantKind
from contractiq_eval.engine.mutation.source import Edit, SourceFile, defined_names, edited

SWITCHED_OFF = "gate switched off"


def weakening_mutant(weakening: Weakening, suite: Suite[Any], source: SourceFile) -> Mutant:
    """A weakening that no longer fits the code is an error, never a weakening less."""
    place = f"weakening {weakening.name!r} of {weakening.gate}"
    if weakening.gate not in suite.gate_names:
        raise InputError(f"{place}: {unknown_name('gate', weakening.gate, suite.gate_names)}")
    if sum((other.gate, other.name) == (weakening.gate, weakening.name) for other in suite.mutation.weakenings) > 1:
        raise InputError(f"{place} is declared twice. Rename one.")
    # Any run of white space matches any other, so that reformatting the code does not break its weakenings.
    matches = list(re.finditer(r"\s+".join(map(re.escape, weakening.old.split())), source.text))
    if len(matches) != 1:
        raise InputError(
            f"{place}: {weakening.old!r} occurs {len(matches)} times in {source.name}, not once. "
            "Bring the weakening up to date with the code."
        )
    edit = Edit(*matches[0].span(), weakening.new.strip())
    try:
        compile(edited(source.text, [edit]), source.name, "exec", dont_inherit=True)
    except SyntaxError as error:
        raise InputError(f"{place}: it leaves {source.name} invalid ({error.msg}). Mend its new text.") from None
    return Mutant(
        f"{weakening.gate}: {weakening.name}", MutantKind.WEAKENING, weakening.name, source, edit, gate=weakening.gate
    )


def switched_off(gate: str, home: SourceFile, suite_name: str) -> Mutant:
    """Every gate gets this one. Its edit is a comment at the suite's definition, for reports to show."""
    line = next((statement.lineno for statement in home.tree.body if suite_name in defined_names(statement)), 1)
    edit = Edit(home.offset(line), home.offset(line), f"# None of the rules of {gate} is run.\n")
    return Mutant(
        f"{gate}: {SWITCHED_OFF}", MutantKind.WEAKENING, SWITCHED_OFF, home, edit, gate=gate, switches_off=True
    )
