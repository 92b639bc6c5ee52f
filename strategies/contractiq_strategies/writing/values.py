"""The values that an answer can state. Each keeps the spelling that it was found in, so that an edit reads alike."""

from dataclasses import dataclass, field, replace
from decimal import Decimal
from enum import StrEnum
from typing import Self, TypeAlias

from contractiq_strategies.writing.locales import Locale


class ValueKind(StrEnum):
    AMOUNT = "amount"
    RATE = "rate"
    DURATION = "duration"
    MEASURE = "measure"
    NUMBER = "number"
    DATE = "date"
    TIME = "time"
    IDENTIFIER = "identifier"
    LINK = "link"


@dataclass(frozen=True)
class Quantity:
    """A number, times `scale`, of a `unit`: a currency's code, a unit of time, or a measure as it was written.

    In `template`, `{number}` stands for the number, `{scale}` for the scale's word and `{unit}` for a unit of time.
    """

    kind: ValueKind
    number: Decimal
    unit: str = ""
    scale: int = 1
    template: str = field(default="{number}{scale}", compare=False)
    is_grouped: bool = field(default=True, compare=False)
    is_in_words: bool = field(default=False, compare=False)

    @property
    def total(self) -> Decimal:
        return self.number * self.scale if self.scale > 1 else self.number

    def of(self, number: Decimal) -> Self:
        return replace(self, number=number)

    def write(self, locale: Locale) -> str:
        size = abs(self.number)
        number = locale.in_words(size, self.unit) if self.is_in_words else locale.digits(size, grouped=self.is_grouped)
        names = locale.time_units.get(self.unit, ["", ""])
        text = self.template.format(
            number=number,
            ordinal=locale.ordinal(int(size)) if "{ordinal}" in self.template else "",
            scale=f" {locale.scale_word(self.scale, size)}" if self.scale > 1 and "{scale}" in self.template else "",
            unit=names[self.total != 1],
            singular=names[0],
        )
        return f"-{text}" if self.number < 0 else text


@dataclass(frozen=True)
class Day:
    """A date, of which any part may be left out. In `template`, `{y}`, `{m}` and `{d}` are its numbers."""

    year: int | None
    month: int | None
    day: int | None
    template: str = field(default="{y}-{m:02}-{d:02}", compare=False)
    is_year_understood: bool = field(default=False, compare=False)
    """Whether it would be as right, or as wrong, with its year left out."""
    kind = ValueKind.DATE

    def fits(self, other: "Day") -> bool:
        """Whether no part that both give differs."""
        pairs = (self.year, other.year), (self.month, other.month), (self.day, other.day)
        return all(None in pair or pair[0] == pair[1] for pair in pairs)

    def write(self, locale: Locale) -> str:
        month = (self.month or 1) - 1
        names = {"name": locale.months[month], "short": locale.short_months[month]}
        return self.template.format(
            y=self.year, m=self.month, d=self.day, ordinal=locale.ordinal(self.day or 1), **names
        )


@dataclass(frozen=True)
class Clock:
    """A time of day. In `template`, `{H}` is the hour of 24, `{h}` that of 12, and `{half}` or `{HALF}` a or p."""

    hour: int
    minute: int
    template: str = field(default="{H:02}:{M:02}", compare=False)
    kind = ValueKind.TIME

    @property
    def is_ambiguous(self) -> bool:
        """Whether it was written so that it could be in either half of the day."""
        is_on_24_hours = "{H:02}" in self.template and self.hour < 10
        return "h" not in self.template and 0 < self.hour <= 12 and not is_on_24_hours

    def write(self, locale: Locale) -> str:
        half = "ap"[self.hour >= 12]
        minutes = f"{':' if locale.is_english else ''}{self.minute:02}" if self.minute else ""
        hours = {"H": self.hour, "h": (self.hour - 1) % 12 + 1}
        return self.template.format(M=self.minute, minutes=minutes, half=half, HALF=half.upper(), **hours)


@dataclass(frozen=True)
class Code:
    """An identifier or a link, which has one spelling."""

    kind: ValueKind
    text: str

    def write(self, locale: Locale) -> str:
        return self.text


Value: TypeAlias = Quantity | Day | Clock | Code
