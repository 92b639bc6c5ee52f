"""Scores each answer against its target."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from math import isfinite
from statistics import fmean

from contractiq_eval.adapters.http.outage import OutageError
from contractiq_eval.adapters.providers.chat import ChatReply, Stop
from contractiq_eval.core.events import Progress, Run
from contractiq_eval.core.report import Check, Figure, Note, Section, Status, Table
from contractiq_eval.evaluators.similarity.files import one_line
from contractiq_eval.suites.similarity import rules
from contractiq_eval.suites.similarity.gates import LIMIT
from contractiq_eval.suites.similarity.measures import Embed, SimilarityMeasure
from contractiq_eval.suites.similarity.models import Benchmark, SimilarityCase
from contractiq_eval.suites.similarity.subject import SimilaritySubject

_BATCH_SIZE = 16
_LOWEST_SCORE = -1.0


@dataclass(frozen=True)
class UnscoredAnswer:
    """This stands for an answer that cannot be scored. `reason` is in our own words, and fit for any report."""

    reason: str


AnswerText = str | UnscoredAnswer


@dataclass(frozen=True)
class Score:
    """A score is the cosine of an answer and its target. `threshold` is None where it is only measured."""

    value: float
    threshold: float | None
    passed: bool


def _answer(text: str | None) -> AnswerText:
    return text if text and text.strip() else UnscoredAnswer("The answer is blank, or the model refused.")


def recorded(benchmarks: Sequence[Benchmark], answers: Mapping[str, str | None]) -> list[AnswerText]:
    questions = (one_line(benchmark.question) for benchmark in benchmarks)
    return [_answer(answers[q]) if q in answers else UnscoredAnswer("The file has no answer to it.") for q in questions]


def answer_in(reply: ChatReply | OutageError) -> AnswerText:
    if isinstance(reply, OutageError):
        return UnscoredAnswer(f"No answer came ({reply})")
    if reply.stop is Stop.TRUNCATED:
        return UnscoredAnswer("The answer was cut off.")
    return _answer(reply.text if reply.stop is Stop.COMPLETE else None)


def _score(case: SimilarityCase, embed: Embed, threshold: float | None) -> Score | UnscoredAnswer:
    subject = SimilaritySubject(case, embed, _LOWEST_SCORE if threshold is None else threshold)
    cosine = rules.cosine(*subject.vectors)
    if not (isfinite(cosine) and all(map(any, subject.vectors))):
        return UnscoredAnswer("An embedding is all zeros or not a number, so there is no cosine.")
    # Rounding can carry a cosine just past its bounds.
    value = min(1.0, max(_LOWEST_SCORE, cosine))
    if threshold is None and case.threshold is None:
        return Score(value, None, passed=True)
    return Score(value, rules.threshold(subject), passed=not rules.falls_short(subject))


def _score_batch(
    cases: Sequence[SimilarityCase], measure: SimilarityMeasure, threshold: float | None
) -> Iterator[Score | UnscoredAnswer]:
    texts = list(dict.fromkeys(text for case in cases for text in (case.answer, case.target_answer)))
    try:
        vectors = dict(zip(texts, measure.embed(texts), strict=True))
    except OutageError as outage:
        yield from (UnscoredAnswer(f"No embedding came ({outage})") for _ in cases)
        return
    for case in cases:
        yield _score(case, lambda pair: [vectors[text] for text in pair], threshold)


def score_all(
    benchmarks: Sequence[Benchmark], answers: Sequence[AnswerText], measure: SimilarityMeasure, threshold: float | None
) -> Run[list[Score | UnscoredAnswer]]:
    pairs = zip(benchmarks, answers, strict=True)
    cases = [benchmark.case(answer) for benchmark, answer in pairs if isinstance(answer, str)]
    scores: list[Score | UnscoredAnswer] = []
    for start in range(0, len(cases), _BATCH_SIZE):
        scores += _score_batch(cases[start : start + _BATCH_SIZE], measure, threshold)
        yield Progress("Scoring answers", len(scores), len(cases))
    in_order = iter(scores)
    return [next(in_order) if isinstance(answer, str) else answer for answer in answers]


def _check(name: str, result: Score | UnscoredAnswer) -> Check:
    if isinstance(result, UnscoredAnswer):
        return Check(name, Status.ERROR, f"Unscored. {result.reason}")
    against = "no threshold" if result.threshold is None else f"a threshold of {result.threshold}"
    return Check(name, Status.of(result.passed), f"Scored {result.value:.4f} against {against}.")


def similarity_section(
    benchmarks: Sequence[Benchmark], results: Sequence[Score | UnscoredAnswer], caveats: Sequence[str]
) -> Section:
    checks = [_check(benchmark.name, result) for benchmark, result in zip(benchmarks, results, strict=True)]
    values = [result.value if isinstance(result, Score) else None for result in results]
    scores = [result for result in results if isinstance(result, Score)]
    mean = fmean(score.value for score in scores) if scores else None
    summary = [f"{len(scores)} of {len(results)} scored", *([] if mean is None else [f"mean {mean:.4f}"])]
    if any(score.threshold is not None for score in scores):
        summary.append(f"{sum(not score.passed for score in scores)} below the threshold")
    rows = [
        ("unscored" if value is None else f"{value:.4f}", check.name, one_line(benchmark.question))
        for value, check, benchmark in zip(values, checks, benchmarks, strict=True)
    ]
    return Section(
        "similarity",
        ", ".join(summary),
        checks,
        blocks=[Table("Scores", ("Similarity", "Id", "Question"), rows, private=True), *map(Note, [*caveats, LIMIT])],
        figures=[] if mean is None else [Figure("mean similarity", mean, higher_is_better=True)],
        data={
            "total": len(results),
            "scored": len(scores),
            "mean": mean,
            "caveats": list(caveats),
            "questions": [
                {"id": check.name, "score": value, "status": check.status, "message": check.message}
                for check, value in zip(checks, values, strict=True)
            ],
        },
    )
