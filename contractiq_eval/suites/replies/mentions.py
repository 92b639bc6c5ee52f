"""Everything in a text that has a value: its identifiers, its times of day and its quantities."""

import re
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Generic, TypeVar

from contractiq_eval.prose.document import Document
from contractiq_eval.prose.folding import fold
from contractiq_eval.prose.quantities import Quantity
from contractiq_eval.prose.values import Date, Money, Number, Value
from contractiq_eval.suites.replies.identifiers import take_identifiers
from contractiq_eval.suites.replies.times import take_times

ValueT = TypeVar("ValueT", covariant=True)

_INNER_UNDERSCORE = re.compile(r"(?<=[^\W_])_(?=[^\W_])")
_ONE_OPENING_A_RANGE = re.compile(r"(?<!ty[ -])\bone(?=[ -](?:to|or|and(?! a| one))\b)", re.IGNORECASE)
"""By itself, "one" is read as a pronoun."""
_RANGE_JOINER = re.compile(r"(?:st|nd|rd|th)?[ -]*(?:-|to|and|or)[ -]*", re.IGNORECASE)
_BEFORE_A_DAY = re.compile(r"\b(?:on|by|until|before|after) the $", re.IGNORECASE)
_AFTER_A_DAY = re.compile(r"(?:st|nd|rd|th)(?! (?!(?:of|at|and|or|so|to)\b)[a-z])")
_LONGEST_CUE = 12
_LAST_DAY = 31
_IDIOMS = ("a minute", "a min")


@dataclass(frozen=True, slots=True)
class Mention(Generic[ValueT]):
    value: ValueT
    words: str

    def __str__(self) -> str:
        return self.words


def read_mentions(text: str) -> list[Mention[object]]:
    # Folding takes an underscore for emphasis, which inside sub_1Nx82 it is not.
    plain = "_".join(map(fold, _INNER_UNDERSCORE.split(text)))
    times, rest = take_times(plain)
    identifiers, rest = take_identifiers(rest)
    rest = _ONE_OPENING_A_RANGE.sub("1", rest)
    quantities = Document(rest).quantities
    values = [_day_of_the_month(quantity, rest) or quantity.value for quantity in quantities]
    for place, (low, high) in enumerate(pairwise(quantities)):
        if _RANGE_JOINER.fullmatch(joiner := rest[low.span.end : high.span.start]):
            values[place] = _start_of_a_range(low, high) or values[place]
            values[place + 1] = _end_of_a_range(low.value, joiner, high.value) or values[place + 1]
    read = zip(values, (str(quantity.span) for quantity in quantities), strict=True)
    return [Mention(value, words) for value, words in (*identifiers, *times, *read) if words.lower() not in _IDIOMS]


def _day_of_the_month(quantity: Quantity, text: str) -> Date | None:
    """As in "on the 15th", but not "on the 2nd attempt"."""
    if not isinstance(quantity.value, Number):
        return None
    start, end = quantity.span.start, quantity.span.end
    is_a_day = _AFTER_A_DAY.match(text, end) and _BEFORE_A_DAY.search(text, max(0, start - _LONGEST_CUE), start)
    return Date(None, None, int(quantity.value.amount)) if is_a_day else None


def _start_of_a_range(low: Quantity, high: Quantity) -> Value | None:
    """The 3 of "3-5 business days" or of "3 to 5 March", read again with the words that follow the 5."""
    if not isinstance(low.value, Number):
        return None
    tokens = high.span.tokens
    cut = tokens.end_of(high.span.first)
    first_word, unit = tokens.text[high.span.start : cut], tokens.text[cut : high.span.end]
    match Document(first_word).quantities, Document(f"{low.span}{unit}").quantities:
        case [Quantity(Number(upper))], [Quantity(value)] if low.value.amount < upper:
            return value
    return None


def _end_of_a_range(low: Value, joiner: str, high: Value) -> Value | None:
    """The 20 of "$10-20", and the 5 of "March 3 to 5"."""
    match low, high:
        case Money() as money, Number(amount) if joiner == "-":
            return replace(money, amount=amount)
        case Date(day=int(day)) as date, Number(amount) if day < amount <= _LAST_DAY:
            return replace(date, day=int(amount))
    return None
