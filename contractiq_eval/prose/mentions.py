"""Everything in a sentence that has a value: its identifiers, its times of day and its quantities."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from decimal import Decimal
from enum import Enum, auto
from typing import Generic, TypeVar

from contractiq_eval.prose.cursor import Cursor
from contractiq_eval.prose.identifiers import find_addresses, find_codes, find_phone_numbers
from contractiq_eval.prose.lexicons import mentions as words
from contractiq_eval.prose.lexicons.schema import Conventions
from contractiq_eval.prose.measures import Measure
from contractiq_eval.prose.numbers import read_number
from contractiq_eval.prose.quantities import QuantityMatch, find_quantities
from contractiq_eval.prose.ranges import with_ranges_filled
from contractiq_eval.prose.times import TimeOfDay, find_times
from contractiq_eval.prose.tokens import MINUS, NAME, Span, Tokens
from contractiq_eval.prose.values import Date, Duration, Fraction, MoneyValue, Number, Percentage, Value

ValueT = TypeVar("ValueT", covariant=True)

_FINDERS: tuple[Callable[[str], Iterable[tuple[object, int, int]]], ...] = (
    find_addresses,
    find_times,
    find_phone_numbers,
    find_codes,
)
_LAST_WORDS = re.compile(r"(?:(\w+) )?(\w+)\.? ?$")
_LONGEST_BOUND = 24
_TIMESTAMP_JOINT = re.compile(r"(?<=\d)T(?=\d\d:)")
_ONE_OPENING_A_RANGE = re.compile(r"(?<!ty[ -])\bone(?=[ -](?:to|or|and(?! a| one))\b)", re.IGNORECASE)
"""By itself, "one" is read as a pronoun."""


class Bound(Enum):
    """What a word such as "over" makes of the value after it."""

    ABOVE = auto()
    BELOW = auto()
    ABOUT = auto()
    AT_LEAST = auto()
    AT_MOST = auto()


_BOUNDS = {
    **dict.fromkeys(words.ABOVE, Bound.ABOVE),
    **dict.fromkeys(words.BELOW, Bound.BELOW),
    **dict.fromkeys(words.ABOUT, Bound.ABOUT),
    **dict.fromkeys(words.AT_LEAST, Bound.AT_LEAST),
    **dict.fromkeys(words.AT_MOST, Bound.AT_MOST),
}


@dataclass(frozen=True, slots=True)
class Mention(Generic[ValueT]):
    """A value, and how its sentence puts it.

    figure:   the number as it is written, whatever its unit: 2 for "two weeks".
    noun:     the word after a bare number, unless that is a word such as "and".
    is_vague: whether the words may be no quantity at all, as "one" and "half" may.
    also:     what else the words may mean, as "2h30" may a duration and "5 pounds" a weight.
    """

    value: ValueT
    words: str
    start: int = 0
    figure: Decimal | None = None
    noun: str = ""
    bound: Bound | None = None
    is_in_a_range: bool = False
    is_vague: bool = False
    also: Duration | Measure | None = None

    def __str__(self) -> str:
        return self.words

    @property
    def end(self) -> int:
        return self.start + len(self.words)


def find_mentions(sentence: str, conventions: Conventions) -> list[Mention[object]]:
    """In the order of the sentence, which is folded. Each finder sees only what those before it left."""
    mentions: list[Mention[object]] = []
    rest = _TIMESTAMP_JOINT.sub(" ", sentence)
    for find in _FINDERS:
        letters = list(rest)
        for value, start, end in find(rest):
            also = value.duration if isinstance(value, TimeOfDay) else None
            mentions.append(Mention(value, sentence[start:end], start, bound=_bound(sentence, start), also=also))
            letters[start:end] = NAME.ljust(end - start)
        rest = "".join(letters)
    tokens = Tokens(_ONE_OPENING_A_RANGE.sub("  1", rest), conventions.abbreviations)
    mentions += _quantities(sentence, tokens, conventions)
    return _without_echoes(sorted(mentions, key=lambda mention: mention.start), sentence)


def _without_echoes(mentions: list[Mention[object]], sentence: str) -> list[Mention[object]]:
    """ "Over 3% (three percent)" states one value, and the word before it bounds both spellings."""
    kept = mentions[:1]
    for mention in mentions[1:]:
        first = kept[-1]
        if sentence[first.end : mention.end + 1] == f" ({mention})" and (value := _both(first.value, mention.value)):
            kept[-1] = replace(first, value=value, words=f"{first} ({mention})")
        else:
            kept.append(mention)
    return kept


def _both(one: object, other: object) -> object:
    """The value that both can mean, if there is one. "$" can mean more currencies than "dollars" can."""
    if isinstance(one, MoneyValue) and isinstance(other, MoneyValue) and (shared := one.currencies & other.currencies):
        one, other = replace(one, currencies=shared), replace(other, currencies=shared)
    return one if one == other else None


def _quantities(sentence: str, tokens: Tokens, conventions: Conventions) -> Iterator[Mention[object]]:
    cursor = Cursor(tokens, conventions)
    found = [_completed(quantity, cursor) for quantity in find_quantities(tokens, conventions)]
    has_pounds = "pounds" in tokens.words
    for place, (value, span, is_in_a_range) in enumerate(with_ranges_filled(found, cursor)):
        written, bound = sentence[span.start : span.end], _bound(sentence, span.start)
        noun = _noun(cursor.words[span.stop]) if isinstance(value, Number) else ""
        is_vague = written.lower() in words.IDIOMS or _is_vague(value, span, cursor, is_loose=bool(place or bound))
        is_a_weight = has_pounds and isinstance(value, MoneyValue) and "GBP" in value.currencies and "£" not in written
        also = Measure(value.amount * words.POUND, "gram") if is_a_weight and isinstance(value, MoneyValue) else None
        yield Mention(value, written, span.start, _figure(span, cursor), noun, bound, is_in_a_range, is_vague, also)
    taken = {place for _, span in found for place in range(span.first, span.stop)}
    for place, word in enumerate(tokens.words):
        if word in words.ONE and place not in taken and (noun := _noun(cursor.words[place + 1])):
            yield Mention(Number(Decimal(1)), word, tokens.start_of(place), Decimal(1), noun, is_vague=True)


def _completed(quantity: QuantityMatch, cursor: Cursor) -> tuple[Value | Measure, Span]:
    """Adds what the quantities of a document go without: a sign, a physical unit, and a day that stands alone."""
    value: Value | Measure = quantity.value
    first, stop = quantity.span.first, quantity.span.stop
    sign = -1 if cursor.words[first - 1] == MINUS else 1
    cursor.place = stop
    if isinstance(value, Percentage):
        value = Percentage(sign * value.percent)
    elif isinstance(value, Fraction) and (measure := cursor.take_phrase(words.MEASURES)):
        value = Measure(value.percent / 100 * measure[0], measure[1])
    elif not isinstance(value, Number):
        return value, quantity.span
    elif measure := cursor.take_phrase(words.MEASURES):
        value = Measure(sign * value.amount * measure[0], measure[1])
    else:
        is_a_day = _is_a_day_of_the_month(cursor.words[max(first - 2, 0) : stop + 2])
        value = Date(None, None, int(value.amount)) if is_a_day else Number(sign * value.amount)
    return value, Span(cursor.tokens, first - (sign < 0), cursor.place)


def _is_a_day_of_the_month(around: list[str]) -> bool:
    """As in "on the 15th", but not "on the 2nd attempt"."""
    match around:
        case [before, "the", _, ending, after] if ending in words.ORDINAL_ENDINGS:
            return before in words.BEFORE_A_DAY and (after in words.AFTER_A_DAY or not after.isalpha())
    return False


def _figure(span: Span, cursor: Cursor) -> Decimal | None:
    for place in range(span.first, span.stop):
        cursor.place = place
        if (number := read_number(cursor)) is not None:
            return -number if MINUS in cursor.words[span.first : place] else number
    return None


def _noun(word: str) -> str:
    return word.removesuffix("s") if word.isalpha() and word not in words.FUNCTION_WORDS else ""


def _is_vague(value: Value | Measure, span: Span, cursor: Cursor, *, is_loose: bool) -> bool:
    """ "Twice a day", "8 glasses a day" and "under a year" hold no exact duration, and "multi-billion" no amount."""
    before, first = cursor.words[span.first - 1], cursor.words[span.first]
    if first in cursor.conventions.articles and isinstance(value, Duration):
        return is_loose or before in words.BEFORE_A_RATE
    return isinstance(value, Fraction) or (first in cursor.conventions.scales and before in words.BEFORE_A_VAGUE_SCALE)


def _bound(sentence: str, start: int) -> Bound | None:
    last = _LAST_WORDS.search(sentence[max(start - _LONGEST_BOUND, 0) : start].lower())
    return last and (_BOUNDS.get(f"{last[1]} {last[2]}") or _BOUNDS.get(last[2]))
