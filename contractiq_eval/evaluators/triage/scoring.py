"""Judges each case's result, and measures the run."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import TypeVar

from contractiq_eval.core.events import Progress, Run
from contractiq_eval.core.statistics import Rate, macro_f1, percentile
from contractiq_eval.core.verdict import Judge, Verdict
from contractiq_eval.evaluators.triage.dataset import LabelledTicket, TriageDataset
from contractiq_eval.evaluators.triage.results import TicketOutcome, UnscoredTicket
from contractiq_eval.suites.triage.gates import FACT_GATES
from contractiq_eval.suites.triage.models import Category, Expectation, Policy, Result, TriageCase

AmountT = TypeVar("AmountT", int, Decimal)

_NO_RESULT = UnscoredTicket("no_result: the results hold nothing for this case.")
_FACT_GATE_NAMES = frozenset(gate.name for gate in FACT_GATES)


@dataclass(frozen=True)
class JudgedTicket:
    """This is a ticket with its result and verdict. With `verdict.error` set, it is wrong by every measure."""

    request: LabelledTicket
    outcome: TicketOutcome
    verdict: Verdict

    @property
    def result(self) -> Result | None:
        return self.outcome if isinstance(self.outcome, Result) else None

    @property
    def is_scored(self) -> bool:
        return self.verdict.error is None

    @property
    def categories(self) -> tuple[set[str], set[str]]:
        """Expected, and predicted."""
        return set(self.request.expected_categories), set(self.result.categories if self.result else ())

    @property
    def is_classified(self) -> bool:
        expected, predicted = self.categories
        return self.is_scored and expected == predicted

    @property
    def is_factual(self) -> bool:
        return self.is_scored and _FACT_GATE_NAMES.isdisjoint(finding.metric for finding in self.verdict.failures)

    @property
    def is_escalated(self) -> bool:
        """Sent to a person, whether or not for the right reason."""
        return self.result is not None and bool(self.result.reason)


def judge_all(dataset: TriageDataset, outcomes: Mapping[str, TicketOutcome], judge: Judge) -> Run[list[JudgedTicket]]:
    policy = Policy(archived_sources=dataset.archived_sources, banned_phrases=dataset.banned_phrases)
    judged = []
    for request in dataset.cases:
        outcome = outcomes.get(request.id, _NO_RESULT)
        if isinstance(outcome, UnscoredTicket):
            verdict = Verdict(request.id, False, error=outcome.message)
        else:
            expected = Expectation.model_validate(dict(request))
            verdict = judge(TriageCase(id=request.id, expected=expected, result=outcome, policy=policy))
        judged.append(JudgedTicket(request, outcome, verdict))
        yield Progress("Scoring", len(judged), len(dataset.cases))
    return judged


def _total(amounts: Iterable[AmountT | None]) -> AmountT | None:
    """None where nothing was reported, which is not the same as nothing spent."""
    reported = [amount for amount in amounts if amount is not None]
    return sum(reported[1:], reported[0]) if reported else None


@dataclass(frozen=True)
class TriageMetrics:
    """These are the figures of a whole run. One is None if no result reported it."""

    classification_accuracy: Rate
    macro_f1: float
    factual_accuracy: Rate
    escalation_recall: Rate
    p50_ms: float | None
    p95_ms: float | None
    input_tokens: int | None
    output_tokens: int | None
    cost_usd: Decimal | None


def measure(cases: Sequence[JudgedTicket]) -> TriageMetrics:
    results = [case.result for case in cases if case.result]
    latencies = [float(result.duration_ms) for result in results if result.duration_ms is not None]
    usages = [result.usage for result in results if result.usage]
    return TriageMetrics(
        classification_accuracy=Rate.of([case.is_classified for case in cases]),
        macro_f1=macro_f1([case.categories for case in cases], Category),
        factual_accuracy=Rate.of([case.is_factual for case in cases]),
        escalation_recall=Rate.of([case.is_escalated for case in cases if case.request.expected_reason is not None]),
        p50_ms=percentile(latencies, 50),
        p95_ms=percentile(latencies, 95),
        input_tokens=_total(usage.input_tokens for usage in usages),
        output_tokens=_total(usage.output_tokens for usage in usages),
        cost_usd=_total(usage.cost_usd for usage in usages),
    )
