"""What the report of a triage run says."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from pydantic.alias_generators import to_camel, to_snake

from contractiq_eval.core.model import Json
from contractiq_eval.core.report import Block, Check, Figure, Note, Section, Status, Table
from contractiq_eval.core.statistics import Rate
from contractiq_eval.evaluators.triage.results import UnscoredTicket
from contractiq_eval.evaluators.triage.scoring import JudgedTicket, TriageMetrics, measure
from contractiq_eval.suites.triage.models import Category

SIMULATED = "These results are simulated: no workflow or model produced them, and their times and tokens are made up."


@dataclass(frozen=True)
class _MetricRow:
    """This is a row of the table. The metrics with a threshold are those of quality, where more is better."""

    key: str
    title: str
    measured: Rate | float | None
    form: str = "{:,.0f}"
    threshold: float | None = None

    @property
    def value(self) -> float | None:
        return self.measured.value if isinstance(self.measured, Rate) else self.measured

    def row(self) -> list[str]:
        if self.value is None:
            return [self.title, "not measured", f"{self.threshold or ''}", ""]
        shown = str(self.measured) if isinstance(self.measured, Rate) else self.form.format(self.value)
        if self.threshold is None:
            return [self.title, shown, "", ""]
        return [self.title, shown, f"{self.threshold}", "met" if self.value >= self.threshold else "not met"]


def _measures(metrics: TriageMetrics) -> list[_MetricRow]:
    cost = None if metrics.cost_usd is None else float(metrics.cost_usd)
    return [
        _MetricRow("classificationAccuracy", "classification accuracy", metrics.classification_accuracy, threshold=1.0),
        _MetricRow("macroF1", "macro-F1", metrics.macro_f1, "{:.3f}", threshold=0.95),
        _MetricRow("factualAccuracy", "factual accuracy", metrics.factual_accuracy, threshold=1.0),
        _MetricRow("escalationRecall", "escalation recall", metrics.escalation_recall, threshold=1.0),
        _MetricRow("p50Ms", "p50 latency", metrics.p50_ms, "{:,.0f} ms"),
        _MetricRow("p95Ms", "p95 latency", metrics.p95_ms, "{:,.0f} ms"),
        _MetricRow("inputTokens", "input tokens", metrics.input_tokens),
        _MetricRow("outputTokens", "output tokens", metrics.output_tokens),
        _MetricRow("costUsd", "cost", cost, "${:,.4f}"),
    ]


def _manifest(case: JudgedTicket) -> Json:
    """With its keys in snake case, however the workflow wrote them."""
    manifest = (case.result and case.result.manifest) or {}
    return {to_snake(key): value for key, value in manifest.items()}


def versions(cases: Sequence[JudgedTicket]) -> Json:
    """The model, prompt and code that the manifests name. A run that mixed several lists them all."""

    def named(key: str) -> str | None:
        # SupportOps writes `prompt` and `code`.
        values = (manifest.get(key, manifest.get(key.removesuffix("_version"))) for manifest in map(_manifest, cases))
        return ", ".join(sorted({str(value) for value in values if value is not None})) or None

    return {to_camel(key): named(key) for key in ("model", "prompt_version", "code_version")}


def _check(case: JudgedTicket) -> Check:
    verdict = case.verdict
    if verdict.error is not None:
        return Check(case.request.id, Status.ERROR, verdict.error)
    message = " ".join(f"{finding.metric}: {finding.message}" for finding in verdict.failures)
    return Check(case.request.id, Status.of(verdict.passed), message)


def _details(cases: Sequence[JudgedTicket]) -> Iterator[list[str]]:
    for case in cases:
        if isinstance(case.outcome, UnscoredTicket) and case.outcome.detail:
            yield [case.request.id, "unscored", case.outcome.detail]
        yield from ([case.request.id, f.metric, f.detail] for f in case.verdict.failures if f.detail)


def _notes(cases: Sequence[JudgedTicket]) -> Iterator[Block]:
    if details := list(_details(cases)):
        yield Table("What decided each failure", ["case", "gate", "detail"], details, private=True)
    seen = {name for case in cases for names in case.categories for name in names}
    if absent := [category for category in Category if category not in seen]:
        yield Note(f"Macro-F1 counts as 0 each category that never occurs: {', '.join(absent)}.")
    if not all(case.is_scored for case in cases):
        yield Note("A case that was not scored counts as wrong in every rate.")


def _case_json(case: JudgedTicket) -> Json:
    manifest = case.result.manifest if case.result else None
    return case.verdict.to_json() | {"id": case.request.id, "family": case.request.family, "manifest": manifest}


def triage_section(name: str, cases: Sequence[JudgedTicket]) -> Section:
    """The thresholds are shown and decide nothing: the section passes only if every case does."""
    measures = _measures(measure(cases))
    scored, passed = sum(case.is_scored for case in cases), sum(case.verdict.passed for case in cases)
    is_simulated = any(_manifest(case).get("simulated") is True for case in cases)
    table = Table("Metrics", ["metric", "value", "threshold", ""], [item.row() for item in measures])
    return Section(
        name,
        f"{scored} of {len(cases)} scored, {passed} passed" + (" (simulated results)" if is_simulated else ""),
        checks=[_check(case) for case in cases],
        blocks=[table, *_notes(cases), *([Note(SIMULATED)] if is_simulated else [])],
        figures=[Figure(m.title, m.value, m.threshold is not None) for m in measures if m.value is not None],
        data={
            "simulated": is_simulated,
            "totalCases": len(cases),
            "scoredCases": scored,
            "passedCases": passed,
            "metrics": {item.key: item.value for item in measures},
            "thresholds": {item.key: item.threshold for item in measures if item.threshold is not None},
            "cases": [_case_json(case) for case in cases],
        },
    )
