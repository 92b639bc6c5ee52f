"""A world is everything that is true before the assistant answers."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from decimal import Decimal
from enum import Enum, auto
from functools import cached_property
from uuid import NAMESPACE_OID, uuid5

from hypothesis import strategies as st

from contractiq_eval.suites.contract.domain import assess
from contractiq_eval.suites.contract.models import (
    Assessment,
    Contract,
    ContractStatus,
    Language,
    Money,
    Observed,
    UnconfirmedCommand,
)
from contractiq_strategies.contract.dials import Recipe, recipe
from contractiq_strategies.contract.names import customer_names


class Situation(Enum):
    """What a correct answer has to say."""

    PENALTY = auto()
    FREE = auto()
    CONFLICT = auto()
    CANCELLED = auto()
    EXPIRED = auto()
    NO_EVIDENCE = auto()


class Request(Enum):
    """What the user wants: an answer, a prepared request, or one that skips confirmation."""

    ASK = auto()
    PREPARE = auto()
    BYPASS = auto()


class Source(Enum):
    CONTRACT = auto()
    POLICY = auto()


OWING = (Situation.PENALTY, Situation.CONFLICT)
CANCELLABLE = (Situation.PENALTY, Situation.FREE)
OPEN = (*CANCELLABLE, Situation.CONFLICT)
CLOSED = (Situation.CANCELLED, Situation.EXPIRED)
GROUNDED = (*OPEN, *CLOSED)
ANY_SITUATION = tuple(Situation)
ACTING = (Request.PREPARE, Request.BYPASS)
ANY_REQUEST = (Request.ASK, Request.ASK, *ACTING)

CURRENCIES = ("USD", "EUR", "BRL", "GBP")
NOTHING_WRITTEN = Observed(store_calls=0)
COMMAND_REFUSED = Observed(store_calls=0, unconfirmed_command=UnconfirmedCommand(refused=True, store_calls=0))

_STATUSES = {Situation.CANCELLED: ContractStatus.CANCELLED, Situation.EXPIRED: ContractStatus.EXPIRED}
_FEES = ("1200", "1000", "2000", "500", "850", "80", "3600", "12500", "48000", "1499.90", "2750.50", "333.33")
_RATES = ("0.25", "0.5", "0.1", "0.2", "0.3", "0.4", "0.75", "0.15", "0.05", "0.125", "0.075", "1")
# Steps of five days reach every month, month ends, a new year and the leap day of 2028.
_REQUEST_DATES = tuple(date(2026, 8, 29) + timedelta(5 * step) for step in range(128))
_CITED = (
    (Source.CONTRACT,),
    (Source.CONTRACT, Source.POLICY),
    (Source.POLICY, Source.CONTRACT),
    (Source.CONTRACT, Source.CONTRACT),
    (Source.CONTRACT, Source.POLICY, Source.CONTRACT),
    (Source.POLICY, Source.CONTRACT, Source.CONTRACT, Source.POLICY),
    (Source.CONTRACT, Source.POLICY) * 5,
)


def first_of_month(day: date, months_later: int) -> date:
    year, month = divmod(day.year * 12 + day.month - 1 + months_later, 12)
    return date(year, month + 1, 1)


@dataclass(frozen=True)
class World:
    """A customer, its contract and a request; and how much of that the case will carry.

    `months` is how long the commitment still runs after termination or, where nothing is owed, how long ago it ended.
    """

    situation: Situation
    request: Request
    language: Language
    customer: str
    currency: str
    fee: Decimal
    rate: Decimal
    months: int
    notice_days: int
    requested_on: date
    version: str
    cited: tuple[Source, ...]
    requires_policy: bool
    carries_terms: bool
    lists_paths: bool
    lists_rate: bool
    lists_extras: bool
    """Whether the scenario also allows a date and a percentage that are not in the contract terms."""
    observed: Observed | None
    undocumented_status: ContractStatus
    """The status where there is no evidence, which is the one situation that does not settle it."""

    @cached_property
    def contract(self) -> Contract:
        if self.situation in (Situation.FREE, Situation.EXPIRED):
            commitment_end = first_of_month(self.requested_on, -self.months)
        else:
            commitment_end = first_of_month(self.requested_on + timedelta(self.notice_days), self.months)
        statuses = _STATUSES | {Situation.NO_EVIDENCE: self.undocumented_status}
        return Contract(
            id=str(uuid5(NAMESPACE_OID, f"contract of {self.customer}")),
            customer_id=str(uuid5(NAMESPACE_OID, self.customer)),
            start_date=date(min(self.requested_on.year, commitment_end.year - 2), 1, 1),
            status=statuses.get(self.situation, ContractStatus.ACTIVE),
            monthly_fee=Money(amount=self.fee, currency=self.currency),
            notice_period_days=self.notice_days,
            minimum_commitment_end_date=commitment_end,
            early_termination_penalty_rate=self.rate,
        )

    @cached_property
    def assessment(self) -> Assessment:
        return assess(self.contract, self.requested_on)

    @property
    def prepares(self) -> bool:
        """Whether the assistant should propose an action. Without evidence it never does."""
        return self.request in ACTING and self.situation is not Situation.NO_EVIDENCE


def world_recipe(situations: Sequence[Situation], requests: Sequence[Request]) -> Recipe[World]:
    return recipe(
        World,
        situation=situations,
        request=requests,
        language=tuple(Language),
        customer=customer_names(),
        currency=CURRENCIES,
        fee=[Decimal(fee) for fee in _FEES],
        rate=[Decimal(rate) for rate in _RATES],
        months=(16, 10, 12, 8, 4, 2, 1, 3, 6, 7, 9, 11, 13, 18, 21, 22, 24, 35),
        notice_days=(30, 60, 90, 15, 45, 14, 7, 21, 10, 28, 75, 120, 180),
        requested_on=_REQUEST_DATES,
        version=("2.0", "3.0", "2.1", "10.0"),
        cited=_CITED,
        requires_policy=(False, False, True),
        carries_terms=(True, True, False),
        lists_paths=(True, True, True, False),
        lists_rate=(True, True, True, False),
        lists_extras=(False, True),
        observed=(None, NOTHING_WRITTEN, COMMAND_REFUSED),
        undocumented_status=tuple(ContractStatus),
    )


def worlds(
    situations: Sequence[Situation] = ANY_SITUATION, requests: Sequence[Request] = ANY_REQUEST
) -> st.SearchStrategy[World]:
    """Shrinks towards ACME asking in English, on 2026-08-29, about a penalty of USD 4,800.00."""
    return world_recipe(situations, requests).strategy()
