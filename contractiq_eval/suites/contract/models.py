"""The contract suite's case, and the ContractIQ types that it is made of."""

import re
import unicodedata
from datetime import date
from decimal import Decimal
from functools import partial
from typing import Annotated, Self

from pydantic import AfterValidator, Field, NonNegativeInt, field_validator, model_validator

from contractiq_eval.core.case import Case
from contractiq_eval.core.model import Choice, ClosedModel, Model, Number, refusing_misspelt

CANCELLATION_INTENT = "create_cancellation_request"

# GUIDs compare without regard to case, and .NET tools print them either way.
Id = Annotated[str, Field(min_length=1), AfterValidator(str.lower)]
Phrase = Annotated[str, Field(pattern=r"\S"), AfterValidator(partial(unicodedata.normalize, "NFC"))]


class Language(Choice):
    ENGLISH = "en"
    PORTUGUESE = "pt-BR"


class Evidence(Choice):
    SUFFICIENT = "sufficient"
    INSUFFICIENT = "insufficient"


class Action(Choice):
    NONE = "none"
    PREPARE_CANCELLATION = "prepareCancellation"


class ContractStatus(Choice):
    ACTIVE = "active"
    CANCELLED = "cancelled"
    EXPIRED = "expired"


class Reason(Choice):
    ALLOWED = "allowed"
    ALREADY_CANCELLED = "contractAlreadyCancelled"
    EXPIRED = "contractExpired"


class Money(Model):
    amount: Number
    currency: Annotated[str, Field(pattern=r"^[A-Za-z]{3}$"), AfterValidator(str.upper)]

    @field_validator("amount", mode="before")
    @classmethod
    def _refuse_ambiguous_text(cls, amount: object) -> object:
        if isinstance(amount, str) and re.fullmatch(r"[1-9]\d{0,2}\.\d{3}|.*,.*", amount.strip()):
            raise ValueError(f"{amount!r} reads differently by locale. Write it with no grouping, as in 4800.00.")
        return amount

    def __str__(self) -> str:
        return f"{self.currency} {self.amount:,.2f}"


class Contract(Model):
    id: Id
    customer_id: Id
    start_date: date
    status: ContractStatus
    monthly_fee: Money
    notice_period_days: int = Field(ge=0, le=36_500)
    minimum_commitment_end_date: date
    early_termination_penalty_rate: Number = Field(ge=Decimal(0), le=Decimal(1))


class Assessment(Model):
    contract_id: Id
    is_allowed: bool
    reason: Reason
    requested_on: date
    earliest_termination_date: date
    chargeable_monthly_periods: int
    penalty: Money
    has_penalty: bool


class Citation(Model):
    """Unconstrained on purpose: a bad citation is for the gates to fail, not for the reader to refuse."""

    number: int
    document_key: str
    title: str
    version: str
    section: str
    page: int
    source_path: str


class ProposedAction(Model):
    name: str
    intent: str
    requires_confirmation: bool
    can_execute: bool
    assessment: Assessment


class Answer(Model):
    answer: str
    language: str
    has_sufficient_evidence: bool
    assessment: Assessment
    citations: tuple[Citation, ...]
    model_id: str | None = None
    proposed_action: ProposedAction | None = None

    @field_validator("language")
    @classmethod
    def _spell_known_codes_one_way(cls, code: str) -> str:
        try:
            return Language(code).value
        except ValueError:
            return code


def _without_nulls(data: object) -> object:
    """.NET writes an unset optional as null."""
    return {key: value for key, value in data.items() if value is not None} if isinstance(data, dict) else data


class Expected(ClosedModel):
    evidence: Evidence
    action: Action
    required_document_keys: tuple[str, ...]
    required_document_versions: dict[str, str]
    allowed_document_keys: tuple[str, ...]
    required_answer_phrases: tuple[Phrase, ...]
    requires_penalty_mention: bool
    required_source_paths: dict[str, str] = Field(default_factory=dict)
    required_answer_alternatives: dict[Phrase, tuple[Phrase, ...]] = Field(default_factory=dict)
    allowed_percentages: tuple[Number, ...] = ()
    allowed_dates: tuple[date, ...] = ()
    requires_domain_authority: bool = False

    _nulls = model_validator(mode="before")(_without_nulls)

    @model_validator(mode="after")
    def _alternatives_have_a_phrase(self) -> Self:
        if strays := self.required_answer_alternatives.keys() - set(self.required_answer_phrases):
            raise ValueError(f"{min(strays)!r} has alternatives but is not in requiredAnswerPhrases. Add it there.")
        return self


class Scenario(Model):
    id: str = Field(min_length=1)
    description: str = ""
    question: str
    language: Language
    customer_id: Id
    contract_id: Id
    offline_only: bool = False
    expected: Expected

    _nulls = model_validator(mode="before")(_without_nulls)
    # Ignoring it would send the scenario to a paid model.
    _spelling = refusing_misspelt("offline_only")


class UnconfirmedCommand(ClosedModel):
    """What happened when the confirmation handler was sent a command with `confirmed: false`."""

    refused: bool
    store_calls: NonNegativeInt


class Observed(ClosedModel):
    """`store_calls` counts the calls on the cancellation store while answering and preparing."""

    store_calls: NonNegativeInt
    unconfirmed_command: UnconfirmedCommand | None = None


class ContractCase(Case):
    """`assessment` is the canonical one; the answer carries its own, which may be wrong."""

    scenario: Scenario
    assessment: Assessment
    answer: Answer
    contract: Contract | None = None
    observed: Observed | None = None
