"""The triage dataset, the workflow's result, and the case that joins them."""

from collections import Counter
from contextlib import suppress
from typing import Annotated, Self

from pydantic import AfterValidator, Field, NonNegativeInt, StrictBool, StringConstraints, model_validator

from contractiq_eval.core.case import Case
from contractiq_eval.core.model import Choice, FormatVersion, Id, Json, Model, Number, SnakeModel, refusing_misspelt

Phrase = Annotated[str, StringConstraints(strip_whitespace=True, pattern=r"\w")]
Amount = Annotated[Number, Field(ge=0)]


class Category(Choice):
    DELIVERY = "delivery"
    CANCELLATION = "cancellation"
    RETURNS = "returns"
    DAMAGE = "damage"
    PAYMENT = "payment"
    OTHER = "other"


class Split(Choice):
    DEV = "dev"
    HOLDOUT = "holdout"


class Fault(Choice):
    """What the workflow is told to simulate while it analyses a ticket."""

    NONE = "none"
    ORDERS_TIMEOUT = "orders_timeout"
    INVALID_MODEL = "invalid_model"
    MISSING_SOURCES = "missing_sources"


class Expectation(Model):
    """No key has a default, since a misspelt one would switch a gate off in silence."""

    expected_categories: tuple[Category, ...]
    expected_reason: str | None
    required_fact_ids: tuple[str, ...]


class Request(Expectation, SnakeModel):
    """One case of the dataset. `input` goes to the workflow as it is written."""

    id: Id
    family: str = ""
    split: Split
    input: Json
    fault: Fault = Fault.NONE

    _spelling = refusing_misspelt("fault")


class Policy(Model):
    """What no result may rest on or say."""

    archived_sources: tuple[Phrase, ...] = ("returns-v0",)
    banned_phrases: tuple[Phrase, ...] = ("14 calendar",)


class Dataset(Policy, SnakeModel):
    format_version: FormatVersion = 1
    version: str | int | Number
    seed: int | str | None = None
    cases: tuple[Request, ...]

    _spelling = refusing_misspelt("archived_sources", "banned_phrases")

    @model_validator(mode="after")
    def _ids_are_unique(self) -> Self:
        for name, count in Counter(request.id for request in self.cases).items():
            if count > 1:
                raise ValueError(f"{count} cases have the id {name!r}. Give each its own.")
        return self


class Selection(Model):
    fact_ids: tuple[str, ...] = ()


class WorkflowCheck(Model):
    label: str = ""
    passed: StrictBool


class Source(Model):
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
    sources: tuple[Source, ...] | None = None
    duration_ms: Amount | None = None
    usage: Usage | None = None
    manifest: Json | None = None


class TriageCase(Case):
    expected: Expectation
    result: Result
    policy: Policy = Policy()
