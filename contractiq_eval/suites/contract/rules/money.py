"""Rules on the amounts in the prose, and on the count of periods and the rate that lead to them."""

from collections.abc import Sequence
from decimal import Decimal
from math import ceil, floor

from contractiq_eval.prose.values import MoneyValue, Number
from contractiq_eval.suites.contract.domain import to_cents
from contractiq_eval.suites.contract.grammar.lexicons.schema import QuantityRole
from contractiq_eval.suites.contract.grammar.passage import Excerpt
from contractiq_eval.suites.contract.models import Contract
from contractiq_eval.suites.contract.rules.timing import notice_days
from contractiq_eval.suites.contract.subject import ContractSubject

_CENT = Decimal("0.01")
_DAYS_IN_A_MONTH = 30
_MONTHS_IN_A_YEAR = 12


def _states(value: MoneyValue | Number, amount: Decimal, currency: str) -> bool:
    return value.amount == amount and (isinstance(value, Number) or currency in value.currencies)


def requires_the_penalty(case: ContractSubject) -> bool:
    return case.expected.requires_penalty_mention


def omits_the_penalty(case: ContractSubject) -> bool:
    penalty = case.assessment.penalty
    return not any(
        isinstance(claim.value, MoneyValue) and _states(claim.value, penalty.amount, penalty.currency)
        for claim in case.prose.amounts
        if claim.role not in (QuantityRole.BOUND, QuantityRole.UNRELATED)
    )


def wrong_penalties(case: ContractSubject) -> Sequence[Excerpt]:
    penalty = case.assessment.penalty
    return [
        claim
        for claim in case.prose.amounts
        if claim.role is QuantityRole.PENALTY and not _states(claim.value, penalty.amount, penalty.currency)
    ]


def wrong_monthly_penalties(case: ContractSubject) -> Sequence[Excerpt]:
    """A month's share of the penalty is right to within rounding."""
    periods, penalty = case.assessment.chargeable_monthly_periods, case.assessment.penalty.amount
    return [
        claim
        for claim in case.prose.amounts
        if claim.role is QuantityRole.MONTHLY_PENALTY
        and periods
        and abs(claim.value.amount - penalty / periods) >= _CENT
    ]


def wrong_fees(case: ContractSubject) -> Sequence[Excerpt]:
    if case.contract is None:
        return []
    fee = case.contract.monthly_fee
    return [
        claim
        for claim in case.prose.amounts
        if claim.role is QuantityRole.FEE and not _states(claim.value, fee.amount, fee.currency)
    ]


def wrong_monthly_amounts(case: ContractSubject) -> Sequence[Excerpt]:
    if case.contract is None:
        return []
    fee = case.contract.monthly_fee
    share = fee.amount * case.contract.early_termination_penalty_rate
    return [
        claim
        for claim in case.prose.amounts
        if claim.role is QuantityRole.MONTHLY
        and not any(_states(claim.value, amount, fee.currency) for amount in (fee.amount, share, to_cents(share)))
    ]


def _explained_amounts(case: ContractSubject, contract: Contract) -> set[Decimal]:
    """The fees for the notice period may be pro rata, or for whole months."""
    fee, penalty = contract.monthly_fee.amount, case.assessment.penalty.amount
    balance = fee * case.assessment.chargeable_monthly_periods
    notice = Decimal(notice_days(case)) / _DAYS_IN_A_MONTH
    multiples = (
        1,
        contract.early_termination_penalty_rate,
        _MONTHS_IN_A_YEAR,
        notice,
        floor(notice) or 1,
        ceil(notice),
    )
    exact = {fee * multiple for multiple in multiples}
    return {penalty, balance, balance - penalty, *exact, *map(to_cents, exact)}


def unexplained_amounts(case: ContractSubject) -> Sequence[Excerpt]:
    if case.contract is None:
        return []
    currency = case.assessment.penalty.currency
    return [
        claim
        for claim in case.prose.amounts
        if claim.role in (QuantityRole.OTHER, QuantityRole.BOUND)
        and not any(_states(claim.value, amount, currency) for amount in _explained_amounts(case, case.contract))
    ]


def wrong_period_counts(case: ContractSubject) -> Sequence[Excerpt]:
    periods = case.assessment.chargeable_monthly_periods
    return [claim for claim in case.prose.period_counts if claim.value.amount != periods]


def unsupported_percentages(case: ContractSubject) -> Sequence[Excerpt]:
    return [claim for claim in case.prose.percentages if claim.value.percent not in case.expected.allowed_percentages]
