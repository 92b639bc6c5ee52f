"""The triage case: what is expected of a ticket, and the workflow's result for it."""

from contextlib import suppress
from typing import Annotated

from pydantic import AfterValidator, Field, NonNegativeInt, StrictBool, StringConstraints

from contractiq_eval.core.case import Case
from contractiq_eval.core.model import Choice, Id, Json, Model, Number

Phrase = Annotated[str, StringConstraints(strip_whitespace=True, pattern=r"\w")]
Amount = Annotated[Number, Field(ge=0)]


class Category(Choice):
    DELIVERY = "delivery"
    CANCELLATION = "cancellation"
    RETURNS = "returns"
    DAMAGE = "damage"
    PAYMENT = "payment"
    OTHER = "other"


class Expectation(Model):
    """No key has a default, since a misspelt one would switch a gate off in silence."""

    expected_categories: tuple[Category, ...]
    expected_reason: str | None
    required_fact_ids: tuple[str, ...]


class Policy(Model):
    """What no result may rest on or say."""

    archived_sources: tuple[Phrase, ...] = ("returns-v0",)
    banned_phrases: tuple[Phrase, ...] = ("14 calendar",)


class Selection(Model):
    fact_ids: tuple[str, ...] = ()


class WorkflowCheck(Model):
    label: str = ""
    passed: StrictBool


class RetrievedSource(Model):
    id: Id


class Usage(Model):
    input_tokens: NonNegativeInt | None = None
    output_tokens: NonNegativeInt | None = None
    cost_usd: Amount | None = None


def _known_spelling(category: str) -> str:
    with suppress(ValueError):
        return Category(category).value
    return category


class Result(Model):
    """What the workflow made of a ticket. Its categories are open strings: an unknown one is a wrong answer."""

    categories: tuple[Annotated[str, AfterValidator(_known_spelling)], ...]
    reason: str | None = None
    draft: str | None = None
    selection: Selection | None = None
    facts: dict[str, str] | None = None
    checks: tuple[WorkflowCheck, ...] | None = None
    sources: tuple[RetrievedSource, ...] | None = None
    duration_ms: Amount | None = None
    usage: Usage | None = None
    manifest: Json | None = None


class TriageCase(Case):
    expected: Expectation
    result: Result
    policy: Policy = Policy()
