"""The similarity suite, as the engine finds it."""

from collections.abc import Mapping, Sequence
from typing import Any

from contractiq_eval.core.drill import Drill
from contractiq_eval.core.errors import InputError
from contractiq_eval.core.events import Run
from contractiq_eval.core.model import ClosedModel
from contractiq_eval.core.report import Section
from contractiq_eval.core.suite import Suite
from contractiq_eval.core.verdict import Judge
from contractiq_eval.core.weakening import MutationScope
from contractiq_eval.evaluators.correct_cases import all_must_pass
from contractiq_eval.evaluators.similarity import files
from contractiq_eval.files.parsing import validate
from contractiq_eval.suites.similarity import rules
from contractiq_eval.suites.similarity.gates import GATE, LIMIT
from contractiq_eval.suites.similarity.measures import STAND_IN, SimilarityMeasure, Vector, local_measure
from contractiq_eval.suites.similarity.models import SimilarityCase, Threshold
from contractiq_eval.suites.similarity.subject import SimilaritySubject
from contractiq_eval.suites.similarity.weakenings import WEAKENINGS

DEFAULT_THRESHOLD = 0.8


class _SimilaritySettings(ClosedModel):
    threshold: Threshold = DEFAULT_THRESHOLD
    model: str | None = None
    api_model: str | None = None


def _served_measure(name: str) -> SimilarityMeasure:
    """The address comes from the environment, since reports repeat all that is set."""
    from contractiq_eval.adapters.providers.connect import open_embedder  # httpx is slow to import.

    def embed(texts: Sequence[str]) -> Sequence[Vector]:
        # A connection cannot be shared with a forked worker, so none is kept.
        with open_embedder(name) as embedder:
            return embedder.embed(texts)

    with open_embedder(name) as embedder:
        return SimilarityMeasure(f"{name} at {embedder.endpoint}", embed)


def _configure(values: Mapping[str, str]) -> Suite[SimilarityCase]:
    settings = validate(dict(values), _SimilaritySettings, "--set")
    if settings.model and settings.api_model:
        raise InputError("--set: model and api-model each name the embedding model. Give one.")
    measure = (
        _served_measure(settings.api_model) if settings.api_model else local_measure(settings.model or STAND_IN.name)
    )
    return similarity_suite(measure, settings.threshold)


def _scenarios(judge: Judge) -> Run[Section]:
    benchmarks = files.read_benchmarks(files.BUNDLED_BENCHMARKS)
    answers = files.read_answers(files.SIMULATED_ANSWERS, benchmarks)
    return all_must_pass([b.case(answers[b.question] or "") for b in benchmarks], judge)


def _drills() -> list[Drill[Any]]:
    from contractiq_eval.drills.provider_outages import provider_drill  # It imports Hypothesis and respx.

    return [provider_drill()]


def similarity_suite(measure: SimilarityMeasure, threshold: float) -> Suite[SimilarityCase]:
    source = (
        f"{measure.caveat} Add --set model=default for a real one." if measure.caveat else f"Model: {measure.name}."
    )
    return Suite(
        name="similarity",
        case_model=SimilarityCase,
        gates=(GATE,),
        subject=lambda case: SimilaritySubject(case, measure.embed, threshold),
        text=lambda case: case.answer,
        data=files.DATA,
        mutation=MutationScope(rules=[rules.__name__], weakenings=WEAKENINGS),
        scenarios=_scenarios,
        drills=_drills,
        configure=_configure,
        caveat=f"Threshold: {threshold}. {source} {LIMIT}",
    )


SUITE = similarity_suite(STAND_IN, DEFAULT_THRESHOLD)
"""With the stand-in, whatever is installed, so that one seed gives one verdict on any machine."""
