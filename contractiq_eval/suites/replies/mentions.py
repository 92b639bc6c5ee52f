"""Everything in a text that has a value: its identifiers, its times of day and its quantities."""

import re
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Generic, TypeVar

from contractiq_eval.prose.document import Document
from contractiq_eval.prose.folding import fold
from contractiq_eval.prose.quantities import Quantity
from contractiq_eval.prose.values import Date, Money, Number, Value
from contractiq_eval.suites.replies import words
from contractiq_eval.suites.replies.identifiers import take_identifiers
from contractiq_eval.suites.replies.times import take_times

ValueT = TypeVar("ValueT", covariant=True)

_INNER_UNDERSCORE = re.compile(r"(?<=[^\W_])_(?=[^\W_])")
_ONE_OPENING_A_RANGE = re.compile(r"(?<!ty[ -])\bone(?=[ -](?:to|or|and(?! a| one))\b)", re.IGNORECASE)
"""By itself, "one" is read as a pronoun."""
_LAST_DAY = 31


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
    document = Document(rest)
    quantities, rest = document.quantities, document.tokens.text
    mentions = [Mention(_day_of_the_month(quantity) or quantity.value, str(quantity.span)) for quantity in quantities]
    for place, (low, high) in enumerate(pairwise(quantities)):
        if (joiner := rest[low.span.end : high.span.start].lower()) in words.RANGE_JOINERS:
            if start := _start_of_a_range(low, high):
                mentions[place] = replace(mentions[place], value=start)
            if end := _end_of_a_range(low.value, joiner, high.value):
                mentions[place + 1] = replace(mentions[place + 1], value=end)
    taken = [Mention(value, written) for value, written in (*identifiers, *times)]
    return [*taken, *(mention for mention in mentions if mention.words.lower() not in words.IDIOMS)]


def _day_of_the_month(quantity: Quantity) -> Date | None:
    """As in "on the 15th", but not "on the 2nd attempt"."""
    span = quantity.span
    # The last sentence may have no full stop.
    around = [*span.tokens.words[span.first - 2 : span.stop + 2], "."]
    match quantity.value, around:
        case Number(day), [before, "the", _, ending, after, *_] if ending in words.ORDINAL_ENDINGS:
            if before in words.BEFORE_A_DAY and (after in words.AFTER_A_DAY or not after.isalpha()):
                return Date(None, None, int(day))
    return None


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
