"""What a correct answer may say about a case, whether that case was generated or recorded."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from functools import cached_property
from math import ceil
from typing import Self

from contractiq_eval.suites.contract.domain import to_cents
from contractiq_eval.suites.contract.models import Contract, ContractCase, Evidence, Reason
from contractiq_strategies.contract.cases import UPTIME_PERCENTAGE
from contractiq_strategies.contract.world import Situation
from contractiq_strategies.contract.writing.phrasebook import Phrasebook, phrasebook
from contractiq_strategies.contract.writing.values import SHARES, day_of, duration, money, periods, rate
from contractiq_strategies.writing.values import Day, Quantity, Value

_DAYS_IN_A_BILLING_MONTH = 30


def situation_of(case: ContractCase) -> Situation:
    if case.scenario.expected.evidence is Evidence.INSUFFICIENT:
        return Situation.NO_EVIDENCE
    if not case.assessment.is_allowed:
        return Situation.EXPIRED if case.assessment.reason is Reason.EXPIRED else Situation.CANCELLED
    if not case.assessment.has_penalty or case.assessment.penalty.amount <= 0:
        return Situation.FREE
    return Situation.CONFLICT if case.scenario.expected.requires_domain_authority else Situation.PENALTY


@dataclass(frozen=True)
class Facts:
    """`terms` is the contract where the writer knows it, even if the case does not carry it."""

    case: ContractCase
    customer: str
    terms: Contract | None

    @classmethod
    def recorded(cls, case: ContractCase) -> Self:
        """A recorded case does not name its customer."""
        return cls(case, phrasebook(case.scenario.language.value).forms["customer"], case.contract)

    @property
    def book(self) -> Phrasebook:
        return phrasebook(self.case.scenario.language.value)

    @property
    def penalty(self) -> Decimal:
        return self.case.assessment.penalty.amount

    @property
    def notice_days(self) -> int:
        return (self.end - self.case.assessment.requested_on).days

    @property
    def end(self) -> date:
        return self.case.assessment.earliest_termination_date

    def money(self, amount: Decimal) -> Quantity:
        return money(amount, self.case.assessment.penalty.currency)

    @cached_property
    def amounts(self) -> dict[str, Decimal]:
        """Every amount that the terms explain."""
        if self.terms is None:
            return {"penalty": self.penalty}
        fee = self.terms.monthly_fee.amount
        balance = fee * self.case.assessment.chargeable_monthly_periods
        return {
            "penalty": self.penalty,
            "fee": fee,
            "balance": balance,
            "monthly_share": fee * self.terms.early_termination_penalty_rate,
            "saving": balance - self.penalty,
            "yearly_fees": fee * 12,
            "notice_fees": fee * self.notice_days / _DAYS_IN_A_BILLING_MONTH,
            "full_notice_fees": fee * (self.notice_days // _DAYS_IN_A_BILLING_MONTH),
        }

    @cached_property
    def dates(self) -> dict[str, date]:
        """Every date that an answer may state."""
        dates = {"requested": self.case.assessment.requested_on, "end": self.end}
        if contract := self.case.contract:
            dates |= {"start": contract.start_date, "commitment_end": contract.minimum_commitment_end_date}
        for index, day in enumerate(self.case.scenario.expected.allowed_dates):
            dates[f"listed_date_{index}"] = day
        return dates

    @cached_property
    def _explained(self) -> set[Decimal]:
        explained = {to_cents(amount) for amount in self.amounts.values()}
        if fee := self.amounts.get("fee"):
            # A notice period that ends in mid-month may be billed to that month's end.
            explained.add(fee * ceil(self.notice_days / _DAYS_IN_A_BILLING_MONTH))
        return explained

    def _unexplained(self, amounts: Iterable[Decimal]) -> Iterator[Quantity]:
        return (self.money(each) for each in map(to_cents, amounts) if each > 0 and each not in self._explained)

    def unexplained(self, amounts: Iterable[Decimal]) -> list[Quantity]:
        """Those of the amounts that no coincidence makes true."""
        return list(self._unexplained(amounts))

    def unlisted(self, days: Iterable[date]) -> list[Day]:
        """Those of the dates that are wrong even when written with no year."""
        listed = {(day.month, day.day) for day in self.dates.values()}
        return [day_of(day) for day in days if (day.month, day.day) not in listed]

    @cached_property
    def fields(self) -> dict[str, Value | str]:
        """The values that a template may name. One that would be false or forbidden here is absent."""
        fields: dict[str, Value | str] = {"customer": self.customer, "zero": self.money(Decimal(0))}
        fields |= {name: day_of(day) for name, day in self.dates.items()}
        fields |= self._money_fields() | self._rate_fields()
        fields |= {"notice": duration(self.notice_days), "other_notice": duration(self.notice_days + 25)}
        if (count := self.case.assessment.chargeable_monthly_periods) > 1:
            fields["periods"] = periods(count)
        return fields

    def _money_fields(self) -> dict[str, Value]:
        exact = {name: amount for name, amount in self.amounts.items() if amount > 0 and amount == to_cents(amount)}
        # Whole and half months are prorated alike by everyone.
        if 2 * self.notice_days % _DAYS_IN_A_BILLING_MONTH:
            exact.pop("notice_fees", None)
        fields: dict[str, Value] = {name: self.money(amount) for name, amount in exact.items()}
        # Nine amounts at most are explained, so one of ten is not.
        fields["other_amount"] = next(self._unexplained(self.penalty + 500 * step for step in range(1, 11)))
        fields["small_amount"] = next(self._unexplained(Decimal(35 + 5 * step) for step in range(10)))
        return fields

    def _rate_fields(self) -> dict[str, Value | str]:
        allowed = self.case.scenario.expected.allowed_percentages
        fields: dict[str, Value | str] = {"uptime": rate(UPTIME_PERCENTAGE)} if UPTIME_PERCENTAGE in allowed else {}
        if self.terms and (percentage := self.terms.early_termination_penalty_rate * 100) in allowed:
            fields["rate"] = rate(percentage)
            if percentage in SHARES:
                fields["share"] = self.book.shares[SHARES[percentage]]
        return fields
