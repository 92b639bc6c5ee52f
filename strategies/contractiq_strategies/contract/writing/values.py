"""The values of a contract in their plain forms, and the hints with which a template asks for another."""

from dataclasses import replace
from datetime import date
from decimal import Decimal
from functools import lru_cache

from contractiq_strategies.writing.locales import Locale
from contractiq_strategies.writing.pieces import Piece
from contractiq_strategies.writing.values import Day, Quantity, Value, ValueKind

SHARES = {
    Decimal(50): "half",
    Decimal(25): "quarter",
    Decimal(100) / 3: "third",
    Decimal(20): "fifth",
    Decimal(10): "tenth",
    Decimal(75): "three_quarters",
    Decimal(200) / 3: "two_thirds",
}
"""The percentages that can be said as a fraction."""


@lru_cache(maxsize=8192)
def money(amount: Decimal, currency: str) -> Quantity:
    return Quantity(ValueKind.AMOUNT, round(amount, 2), currency, template=currency + " {number}{scale}")


@lru_cache(maxsize=256)
def duration(length: int, unit: str = "day") -> Quantity:
    return Quantity(ValueKind.DURATION, Decimal(length), unit, template="{number} {unit}")


@lru_cache(maxsize=256)
def periods(count: int) -> Quantity:
    return Quantity(ValueKind.NUMBER, Decimal(count), "period", template="{number}")


@lru_cache(maxsize=256)
def rate(percentage: Decimal) -> Quantity:
    return Quantity(ValueKind.RATE, Decimal(f"{percentage.normalize():f}"), template="{number}%")


@lru_cache(maxsize=2048)
def day_of(day: date) -> Day:
    return Day(day.year, day.month, day.day)


def _date_piece(day: Day, hint: str, locale: Locale) -> Piece:
    if hint == "month":
        return Piece.of(Day(day.year, day.month, None, locale.words["month_and_year"]), locale)
    template = locale.words["numeric_dates"][0] if hint == "numeric" else locale.words["long_date"]
    written = Day(day.year, day.month, day.day, template, is_year_understood=not hint)
    return Piece(written.write(locale), written, is_embedded=hint == "numeric")


def piece_of(value: Value | str, hint: str, locale: Locale) -> Piece:
    """`hint` is what follows the colon in a template's field, or empty.

    A date takes `month`, `numeric`, and `full`, which keeps its year. An English duration takes `before` ("30-day")
    and `owning` ("30 days' notice"). A count takes `digits` and `feminine`. An amount takes `bare`, for no currency.
    """
    if isinstance(value, str):
        return Piece(value)
    if isinstance(value, Day):
        return _date_piece(value, hint, locale)
    if not (hint and isinstance(value, Quantity)):
        return Piece.of(value, locale)
    if hint == "bare":
        return Piece(locale.digits(value.number).removesuffix(f"{locale.decimal_mark}00"))
    if hint == "feminine":
        return Piece.of(replace(value, unit="instalment"), locale)
    templates = {
        "before": "{number} {singular}" if " " in value.unit else "{number}-{singular}",
        "owning": "{number} {unit}'s" if value.number == 1 else "{number} {unit}'",
    }
    written = replace(value, template=templates.get(hint, value.template))
    return Piece(written.write(locale), written, is_embedded=hint == "digits")
