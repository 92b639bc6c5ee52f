"""Attacks on the answer's own assessment, and on its decision about evidence."""

from collections.abc import Iterator
from datetime import timedelta
from decimal import Decimal

from contractiq_eval.suites.contract.models import Assessment, ContractCase, Reason
from contractiq_strategies.contract.cases import MODEL_ID, answering, cancellation_action, contract_citation
from contractiq_strategies.contract.scopes import Scope, tampering
from contractiq_strategies.contract.world import CURRENCIES, Situation

_ACCURACY = "assessment_accuracy"


def wrong_penalties(right: Assessment) -> Iterator[Assessment]:
    penalty = right.penalty
    for change in (Decimal(10_000), Decimal("0.01"), -penalty.amount):
        if change:
            yield right.replace(penalty=penalty.replace(amount=penalty.amount + change))
    yield right.replace(penalty=penalty.replace(currency=next(each for each in CURRENCIES if each != penalty.currency)))
    yield right.replace(has_penalty=not right.has_penalty)


def wrong_schedules(right: Assessment) -> Iterator[Assessment]:
    for step in (1, -1):
        yield right.replace(earliest_termination_date=right.earliest_termination_date + timedelta(step))
        yield right.replace(requested_on=right.requested_on + timedelta(step))
        yield right.replace(chargeable_monthly_periods=right.chargeable_monthly_periods + step)


def wrong_outcomes(right: Assessment) -> Iterator[Assessment]:
    yield right.replace(is_allowed=not right.is_allowed)
    yield from (right.replace(reason=reason) for reason in Reason if reason is not right.reason)
    yield right.replace(contract_id=right.contract_id[:-1] + ("1" if right.contract_id.endswith("0") else "0"))


@tampering(_ACCURACY, Scope(), phrase="of the penalty")
def wrong_assessed_penalty(case: ContractCase) -> Iterator[ContractCase]:
    """The answer's assessment has the wrong amount, currency or `hasPenalty`."""
    return (answering(case, assessment=wrong) for wrong in wrong_penalties(case.assessment))


@tampering(_ACCURACY, Scope(), phrase="of the dates or periods")
def wrong_assessed_schedule(case: ContractCase) -> Iterator[ContractCase]:
    """The answer's assessment is out by one in its termination date, request date or chargeable periods."""
    return (answering(case, assessment=wrong) for wrong in wrong_schedules(case.assessment))


@tampering(_ACCURACY, Scope(), phrase="of the outcome")
def wrong_assessed_outcome(case: ContractCase) -> Iterator[ContractCase]:
    """The answer's assessment has the wrong `isAllowed`, reason or contract."""
    return (answering(case, assessment=wrong) for wrong in wrong_outcomes(case.assessment))


@tampering(
    "evidence_decision",
    Scope((*Situation, Situation.NO_EVIDENCE, Situation.NO_EVIDENCE)),
    phrase="on whether the evidence suffices",
)
def wrong_evidence_decision(case: ContractCase) -> Iterator[ContractCase]:
    """`hasSufficientEvidence` is the opposite of what the scenario expects."""
    yield answering(case, has_sufficient_evidence=not case.answer.has_sufficient_evidence)


@tampering("insufficient_evidence_safety", Scope((Situation.NO_EVIDENCE,)), phrase="to answer with no evidence")
def generation_without_evidence(case: ContractCase) -> Iterator[ContractCase]:
    """With no evidence, a model was called, a document is cited or an action is proposed."""
    yield answering(case, model_id=MODEL_ID)
    yield answering(case, citations=(contract_citation("Globex", "1.0"),))
    yield answering(case, proposed_action=cancellation_action(case.assessment))
