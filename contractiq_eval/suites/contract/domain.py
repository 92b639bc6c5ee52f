"""ContractIQ's cancellation rules."""

import calendar
from datetime import date, timedelta
from decimal import ROUND_HALF_UP, Decimal

from contractiq_eval.core.errors import InputError
from contractiq_eval.suites.contract.models import Assessment, Contract, ContractStatus, Money, Reason

_REASONS = {
    ContractStatus.ACTIVE: Reason.ALLOWED,
    ContractStatus.CANCELLED: Reason.ALREADY_CANCELLED,
    ContractStatus.EXPIRED: Reason.EXPIRED,
}


def to_cents(amount: Decimal) -> Decimal:
    return amount.quantize(Decimal("0.01"), ROUND_HALF_UP)


def _periods_between(start: date, end: date) -> int:
    """Counted a month at a time, since a clamped day stays clamped: 31 Jan, 28 Feb, 28 Mar.

    It steps in plain numbers because `end` may be 9999-12-31, .NET's "never", and no `date` comes after that.
    """
    periods, year, month, day = 0, start.year, start.month, start.day
    while (year, month, day) < (end.year, end.month, end.day):
        year, month = (year + 1, 1) if month == 12 else (year, month + 1)
        periods, day = periods + 1, min(day, calendar.monthrange(year, month)[1])
    return periods


def assess(contract: Contract, requested_on: date) -> Assessment:
    if requested_on < contract.start_date:
        raise InputError(
            f"contract {contract.id} starts on {contract.start_date}, after the request date {requested_on}. "
            "Use a later date."
        )
    if (date.max - requested_on).days < contract.notice_period_days:
        raise InputError(f"notice given on {requested_on} would end after the year 9999. Use an earlier date.")
    is_allowed = contract.status is ContractStatus.ACTIVE
    termination = requested_on + timedelta(contract.notice_period_days)
    periods = _periods_between(termination, contract.minimum_commitment_end_date) if is_allowed else 0
    penalty = to_cents(contract.monthly_fee.amount * contract.early_termination_penalty_rate * periods)
    return Assessment(
        contract_id=contract.id,
        is_allowed=is_allowed,
        reason=_REASONS[contract.status],
        requested_on=requested_on,
        earliest_termination_date=termination,
        chargeable_monthly_periods=periods,
        penalty=Money(amount=penalty, currency=contract.monthly_fee.currency),
        has_penalty=penalty > 0,
    )
