"""An extraction task, its documents, and the case that joins one of them with a model's reply."""

from collections import Counter
from typing import Annotated, Any, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from contractiq_eval.core.case import Case
from contractiq_eval.core.errors import unknown_name
from contractiq_eval.core.model import Choice, FormatVersion, Id, Json, Model, Number, refusing_misspelt


class Match(Choice):
    """A field's rule. `enum` is another name for `exact`."""

    IDENTIFIER = "identifier"
    NUMERIC = "numeric"
    ISO_DATE = "iso-date"
    EXACT = "exact"
    LENIENT_CONTAINS = "lenient-contains"
    TOKEN_OVERLAP = "token-overlap"
    MISSING = "missing"


def _match(name: object) -> Match:
    try:
        return Match("exact" if str(name).strip().casefold() == "enum" else str(name))
    except ValueError:
        raise ValueError(unknown_name("rule", str(name), [*(match.value for match in Match), "enum"])) from None


class FieldSpec(Model):
    """`tolerance` is the largest difference for `numeric`, and the least overlap for `token-overlap`."""

    name: str = Field(min_length=1)
    rule: Annotated[Match, BeforeValidator(_match)]
    tolerance: Annotated[Number, Field(ge=0)] | None = None

    _spelling = refusing_misspelt("tolerance")

    @model_validator(mode="after")
    def _tolerance_fits_the_rule(self) -> Self:
        if self.tolerance and self.rule not in (Match.NUMERIC, Match.TOKEN_OVERLAP):
            raise ValueError(f"the rule {self.rule} has no tolerance; only numeric and token-overlap do. Remove it.")
        if self.rule is Match.TOKEN_OVERLAP and self.tolerance is not None and not 0 < self.tolerance <= 1:
            raise ValueError("the tolerance of token-overlap is the least overlap. Give one above 0 and up to 1.")
        return self


def _named_once(fields: tuple[FieldSpec, ...]) -> tuple[FieldSpec, ...]:
    [(name, count)] = Counter(field.name for field in fields).most_common(1)
    if count > 1:
        raise ValueError(f"{count} fields are named {name!r}. Keep one.")
    return fields


def _has_an_input_slot(prompt: str) -> str:
    if "{input}" not in prompt:
        raise ValueError("no model would see the document. Add {input} where it belongs.")
    return prompt


def _listed(renderings: object) -> object:
    return renderings if isinstance(renderings, list | tuple) else [renderings]


FieldSpecs = Annotated[tuple[FieldSpec, ...], Field(min_length=1), AfterValidator(_named_once)]
Renderings = dict[str, Annotated[tuple[Any, ...], BeforeValidator(_listed)]]


class Task(Model):
    format_version: FormatVersion = 1
    name: str
    models: tuple[str, ...] = ()
    prompt: Annotated[str, AfterValidator(_has_an_input_slot)]
    fields: FieldSpecs


class ExtractionExample(Model):
    """One file of `cases/`: a document and what should be extracted from it."""

    format_version: FormatVersion = 1
    id: Id
    input: str | Json | list[Any]
    expected: Json
    accept: Renderings | None = None

    _spelling = refusing_misspelt("accept")


class FieldsCase(Case):
    """`reply` is the model's text as it came."""

    fields: FieldSpecs
    expected: Json
    accept: Renderings = Field(default_factory=dict)
    reply: str
