"""A world is everything that is true before the assistant answers."""

from dataclasses import dataclass
from datetime import date, timedelta
from decimal import Decimal
from enum import Enum, auto
from functools import cache, cached_property
from uuid import NAMESPACE_OID, uuid5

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


class DocumentKind(Enum):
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


@cache
def _id_of(name: str) -> str:
    return str(uuid5(NAMESPACE_OID, name))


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
    cited: tuple[DocumentKind, ...]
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
            id=_id_of(f"contract of {self.customer}"),
            customer_id=_id_of(self.customer),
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
