"""The price table: US dollars for a million tokens, as of a date."""

import re
from datetime import date
from decimal import Decimal
from typing import Annotated

from pydantic import Field

from contractiq_eval.core.model import ClosedModel, FormatVersion, Number
from contractiq_fixtures import ROOT

BUNDLED_PRICES = ROOT / "fields" / "prices.json"

_MILLION = 1_000_000
_SNAPSHOT = re.compile(r"-(?:\d{8}|\d{4}-\d\d-\d\d|latest)$")


class Price(ClosedModel):
    """A price is the US dollars charged for a million tokens, in and out."""

    input: Annotated[Number, Field(ge=0)]
    output: Annotated[Number, Field(ge=0)]

    def cost(self, input_tokens: int, output_tokens: int) -> Decimal:
        return (input_tokens * self.input + output_tokens * self.output) / _MILLION


class PriceTable(ClosedModel):
    """A price table gives each model's price as of one day, and a fallback for those that it lacks."""

    format_version: FormatVersion = 1
    as_of: date
    source: str = ""
    fallback: Price
    models: dict[str, Price]

    def listed(self, model: str) -> Price | None:
        """A dated snapshot takes its model's row. No other prefix does: gpt-4o-mini is not gpt-4o."""
        return self.models.get(model) or self.models.get(_SNAPSHOT.sub("", model))
