"""The replies suite, as the engine finds it."""

from collections.abc import Mapping
from typing import Any

from contractiq_eval.adapters.local_models.entailment import DEFAULT_NLI_MODEL, load_nli
from contractiq_eval.core.drill import Drill
from contractiq_eval.core.errors import InputError
from contractiq_eval.core.events import Run
from contractiq_eval.core.model import ClosedModel
from contractiq_eval.core.report import Section
from contractiq_eval.core.suite import Suite
from contractiq_eval.core.verdict import Judge
from contractiq_eval.evaluators.correct_cases import all_must_pass
from contractiq_eval.evaluators.replies import dataset
from contractiq_eval.files.parsing import validate
from contractiq_eval.suites.replies.faithfulness import Faithfulness, Strictness
from contractiq_eval.suites.replies.gates import FACT_GATE, faithfulness_gate
from contractiq_eval.suites.replies.models import FAITHFULNESS, ReplyCase
from contractiq_eval.suites.replies.subject import ReplySubject
from contractiq_eval.suites.replies.weakenings import MUTATION

_HOW_TO_ADD_A_MODEL = 'It needs an NLI model: pip install ".[models]", and add --set model=default.'


class _RepliesSettings(ClosedModel):
    model: str | None = None
    lenient: bool = False
    strict: bool = False


def _configure(values: Mapping[str, str]) -> Suite[ReplyCase]:
    settings = validate(dict(values), _RepliesSettings, "--set")
    if not settings.model:
        raise InputError("--set: the faithfulness gate has no model. Add --set model=default, or name one.")
    strictness = Strictness.chosen(lenient=settings.lenient, strict=settings.strict)
    nli = load_nli(DEFAULT_NLI_MODEL if settings.model == "default" else settings.model)
    return replies_suite(Faithfulness.probed(nli, strictness))


def _scenarios(judge: Judge) -> Run[Section]:
    threads = dataset.read_threads(dataset.BUNDLED_THREADS)
    acceptable = [reply for reply in dataset.read_replies(dataset.BUNDLED_REPLIES, threads) if reply.acceptable]
    return all_must_pass(list(dataset.labelled_cases(acceptable, threads)), judge)


def _drills() -> list[Drill[Any]]:
    from contractiq_eval.drills.provider_outages import provider_drill  # It imports Hypothesis and respx.

    return [provider_drill()]


def replies_suite(faithfulness: Faithfulness | None, why_idle: str = _HOW_TO_ADD_A_MODEL) -> Suite[ReplyCase]:
    return Suite(
        name="replies",
        case_model=ReplyCase,
        gates=(FACT_GATE, faithfulness_gate(faithfulness)),
        subject=ReplySubject,
        text=lambda case: case.reply,
        data=dataset.DATA,
        mutation=MUTATION,
        scenarios=_scenarios,
        drills=_drills,
        configure=_configure,
        caveat=f"Faithfulness was judged by {faithfulness}." if faithfulness else "",
        idle_gates={} if faithfulness else {FAITHFULNESS: why_idle},
    )


SUITE = replies_suite(None)
"""With no model, whatever is installed, so that one seed gives one verdict on any machine."""
