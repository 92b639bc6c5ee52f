"""The fields suite, as the engine finds it."""

from collections.abc import Iterable
from typing import Any

from contractiq_eval.core.drill import Drill
from contractiq_eval.core.events import Progress, Run
from contractiq_eval.core.report import Check, Note, Section, Status
from contractiq_eval.core.suite import Suite
from contractiq_eval.core.verdict import Judge
from contractiq_eval.core.weakening import MutationScope
from contractiq_eval.evaluators.fields.folder import BUNDLED_TASK, DATA, read_folder
from contractiq_eval.suites import wording
from contractiq_eval.suites.fields import placeholders, subject, values
from contractiq_eval.suites.fields.gates import GATES
from contractiq_eval.suites.fields.models import FieldsCase
from contractiq_eval.suites.fields.weakenings import RULES, WEAKENINGS

_ALWAYS_RIGHT = "scripted-careful"


def _scenarios(judge: Judge) -> Run[Section]:
    """The bundled task, as answered by the scripted model that makes no mistake."""
    folder, checks = read_folder(BUNDLED_TASK), []
    for example in folder.examples:
        verdict = judge(folder.case(example, folder.scripts[_ALWAYS_RIGHT][example.id]))
        status = Status.ERROR if verdict.error else Status.of(verdict.passed)
        checks.append(Check(example.id, status, verdict.error or " ".join(f.message for f in verdict.failures)))
        yield Progress("Scenarios", len(checks), len(folder.examples))
    passed = sum(check.status is Status.PASSED for check in checks)
    summary = f"{passed} of {len(checks)} scripted replies passed"
    return Section("scenarios", summary, checks, [Note(folder.scripted(_ALWAYS_RIGHT).caveat)], data={"scripted": True})


def _drills() -> Iterable[Drill[Any]]:
    from contractiq_eval.drills.provider_outages import provider_drill

    return [provider_drill()]


SUITE = Suite(
    name="fields",
    case_model=FieldsCase,
    gates=GATES,
    subject=subject.FieldsSubject,
    text=lambda case: case.reply,
    data=DATA,
    mutation=MutationScope(
        rules=[RULES, subject.__name__],
        readers=[values.__name__, wording.__name__],
        word_lists=[placeholders.__name__],
        weakenings=WEAKENINGS,
    ),
    scenarios=_scenarios,
    drills=_drills,
)
