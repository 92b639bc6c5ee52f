"""Gives each end of a range the unit, the scale or the month that is written only once."""

from dataclasses import replace
from decimal import Decimal
from itertools import pairwise

from contractiq_eval.prose.cursor import Cursor
from contractiq_eval.prose.lexicons.mentions import RANGE_JOINERS
from contractiq_eval.prose.measures import Measure
from contractiq_eval.prose.numbers import numeral, read_number
from contractiq_eval.prose.tokens import Span
from contractiq_eval.prose.values import Date, Duration, MoneyValue, Number, Percentage, Value

_LAST_DAY = 31
_LISTING = (" and ", " or ", " e ", " ou ")


def with_ranges_filled(
    found: list[tuple[Value | Measure, Span]], cursor: Cursor
) -> list[tuple[Value | Measure, Span, bool]]:
    """Each value with its span, and whether it is an end of a range."""
    filled = [(value, span, False) for value, span in found]
    for place, ((low, left), (high, right)) in enumerate(pairwise(found)):
        joiner = cursor.tokens.text[left.end : right.start].lower()
        if joiner in RANGE_JOINERS:
            start = _start(low, high, right, cursor) or low
            end = _end(low, joiner, high) or high
            is_a_range = type(start) is type(end) and (joiner not in _LISTING or (start, end) != (low, high))
            filled[place : place + 2] = (start, left, is_a_range), (end, right, is_a_range)
    return filled


def _start(low: Value | Measure, high: Value | Measure, span: Span, cursor: Cursor) -> Value | Measure | None:
    """The 3 of "3-5 business days", "3 to 5 March" or "$3-5 million" is to the 5 as its value is to the end's."""
    cursor.place = span.first
    upper = numeral(cursor.peek(), cursor.conventions.group_mark) or read_number(cursor)
    if isinstance(low, Date) and low.day and not low.month:
        low = Number(Decimal(low.day))
    if not isinstance(low, Number | MoneyValue) or not upper or not low.amount < upper:
        return None
    match low, high:
        case MoneyValue(), Number(amount):
            return replace(low, amount=low.amount * amount / upper)
        case Number(), Date():
            return replace(high, day=int(low.amount)) if high.day == upper else None
        case Number(), Percentage():
            return Percentage(low.amount)
        case Number(), Duration():
            return replace(high, length=low.amount * high.length / upper)
        case Number(), MoneyValue() | Measure() | Number():
            return replace(high, amount=low.amount * high.amount / upper)
    return None


def _end(low: Value | Measure, joiner: str, high: Value | Measure) -> Value | None:
    """The 20 of "$10-20", and the 5 of "March 3 to 5"."""
    match low, high:
        case MoneyValue() as money, Number(amount) if joiner == "-":
            return replace(money, amount=amount)
        case Date(day=int(day)) as date, Number(amount) if Decimal(day) < amount <= _LAST_DAY:
            return replace(date, day=int(amount))
    return None
