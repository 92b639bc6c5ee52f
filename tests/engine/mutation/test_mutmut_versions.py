"""Each mutmut that may be installed makes the same mutants under the same ids, so that a waiver holds under both."""

from importlib.metadata import version

import pytest

from contractiq_eval.core.digest import digest
from contractiq_eval.engine.mutation.code_changes import code_changes
from contractiq_eval.engine.mutation.source import SourceFile

EVERY_OPERATOR = """
def check(case, limit=1e999):
    total = 2 * (not case.free) + len(case.name.lower().split("Ab", 1))
    total += 1
    options = dict(strict=True, key=lambda item: item)
    match case.kind:
        case "a":
            return total if total in options else limit
        case _:
            return total >= limit
"""


@pytest.mark.parametrize("install", ["plain", pytest.param("beside DeepEval", marks=pytest.mark.graders)])
def test_the_edits_and_their_operators_are_those_of_the_first_release(install):
    assert install == "plain" or version("mutmut") == "3.7.0"
    changes = code_changes(SourceFile("gate", "gate.py", "gate.py", EVERY_OPERATOR))
    edits = sorted((change.operator, change.edit.start, change.edit.text) for change in changes)
    assert (len(edits), len({operator for operator, *_ in edits}), digest(edits)[:12]) == (35, 16, "31fcba82424f")
