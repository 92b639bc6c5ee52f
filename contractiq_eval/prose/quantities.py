"""Finds every amount of money, percentage, fraction, duration, date and bare number in a text."""

import re
from dataclasses import dataclass, replace
from decimal import Decimal

from contractiq_eval.prose.cursor import Cursor
from contractiq_eval.prose.dates import read_date
from contractiq_eval.prose.lexicons.schema import Conventions
from contractiq_eval.prose.numbers import read_number
from contractiq_eval.prose.tokens import MINUS, Span, Tokens
from contractiq_eval.prose.values import Duration, Fraction, MoneyValue, Number, Percentage, Value

_SIMPLE_FRACTION = re.compile(r"([1-9])/([2-9])")


@dataclass(slots=True)
class QuantityMatch:
    value: Value
    span: Span


def find_quantities(tokens: Tokens, conventions: Conventions) -> list[QuantityMatch]:
    """In the order of the text. "Sixty (90) days" gives two quantities with one span."""
    cursor, openers = Cursor(tokens, conventions), conventions.openers
    found: list[QuantityMatch] = []
    stop = 0
    for first in [place for place, word in enumerate(tokens.words) if word in openers or word[-1].isdecimal()]:
        if first < stop:
            continue
        cursor.place = first
        if values := _read(cursor, follows_a_quantity=first == stop + (cursor.words[stop] == ")")):
            stop = cursor.place
            for value in values:
                if isinstance(value, MoneyValue) and tokens.words[first - 1] == MINUS:
                    found.append(QuantityMatch(replace(value, amount=-value.amount), Span(tokens, first - 1, stop)))
                else:
                    found.append(QuantityMatch(value, Span(tokens, first, stop)))
    return found


def in_unit_at(place: int, number: Decimal, tokens: Tokens, conventions: Conventions) -> Value | None:
    """The number in the unit that is written at `place`, if one is."""
    cursor = Cursor(tokens, conventions, place, place + 1)
    return next(iter(_with_unit(cursor, [number])), None)


def _read(cursor: Cursor, follows_a_quantity: bool) -> list[Value]:
    conventions, word = cursor.conventions, cursor.peek()
    if word in conventions.currencies:
        return _money_after_its_sign(cursor)
    if word in conventions.fractions and (percent := cursor.take_phrase(conventions.fractions)):
        return [_fraction_of_a_unit(cursor, percent)]
    if word in conventions.unnumbered_durations and (duration := cursor.take_phrase(conventions.unnumbered_durations)):
        return [duration]
    if word in conventions.articles:
        # "$450 a month" holds no duration.
        return [] if follows_a_quantity else _after_an_article(cursor)
    if date := read_date(cursor):
        return [date]
    if match := _SIMPLE_FRACTION.fullmatch(word):
        cursor.place += 1
        return [Fraction(Decimal(match[1]) * 100 / Decimal(match[2]))]
    start = cursor.place
    numbers = _restated_number(cursor)
    if measures := numbers and _with_unit(cursor, numbers):
        return measures
    is_a_pronoun = cursor.place == start + 1 and word in conventions.pronouns
    return [] if is_a_pronoun else [Number(number) for number in numbers]


def _restated_number(cursor: Cursor) -> list[Decimal]:
    """A number, and the one in brackets after it where the two differ."""
    number = read_number(cursor)
    if number is None:
        return []
    end = cursor.place
    if cursor.skip(("(",)) and (again := read_number(cursor)) is not None and cursor.skip((")",)):
        return [number] if again == number else [number, again]
    cursor.place = end
    return [number]


def _money_after_its_sign(cursor: Cursor) -> list[Value]:
    currencies = cursor.take_phrase(cursor.conventions.currencies)
    if currencies is None:
        return []
    currencies = _narrowed(currencies, cursor.take_phrase(cursor.conventions.currencies))
    sign = -1 if cursor.skip((MINUS,)) else 1
    if (amount := read_number(cursor)) is None:
        return []
    return [MoneyValue(sign * amount, _narrowed(currencies, _currency_after_a_number(cursor)))]


def _narrowed(currencies: frozenset[str], second: frozenset[str] | None) -> frozenset[str]:
    """A second sign says which currency a vague one means, as in "USD $5" and "$5 CAD"."""
    return currencies if second is None else (second & currencies) or second


def _currency_after_a_number(cursor: Cursor) -> frozenset[str] | None:
    """A sign with digits after it belongs to those."""
    start = cursor.place
    is_bracketed = cursor.skip(("(",))
    currencies = cursor.take_phrase(cursor.conventions.currencies)
    if currencies and (cursor.skip((")",)) if is_bracketed else not cursor.peek()[:1].isdecimal()):
        return currencies
    cursor.place = start
    return None


def _after_an_article(cursor: Cursor) -> list[Value]:
    cursor.place += 1
    return _duration(cursor, [Decimal(1)])


def _fraction_of_a_unit(cursor: Cursor, percent: Decimal) -> Value:
    """ "Half a year" is a duration."""
    end = cursor.place
    cursor.skip(cursor.conventions.articles)
    if durations := _duration(cursor, [percent / 100]):
        return durations[0]
    cursor.place = end
    return Fraction(percent)


def _with_unit(cursor: Cursor, numbers: list[Decimal]) -> list[Value]:
    conventions = cursor.conventions
    if cursor.take_phrase(conventions.percent_signs):
        return [Percentage(number) for number in numbers]
    if currencies := _currency_after_a_number(cursor):
        cents = _cents(cursor)
        return [MoneyValue(number + cents, currencies) for number in numbers]
    # "Not one cent" names no amount.
    if numbers != [1] and (currencies := cursor.take(conventions.cents)):
        return [MoneyValue(number / 100, currencies) for number in numbers]
    return _duration(cursor, numbers)


def _cents(cursor: Cursor) -> Decimal:
    end = cursor.place
    cursor.skip(cursor.conventions.number_joiners)
    cents = read_number(cursor)
    if cents is not None and cursor.skip(cursor.conventions.cents):
        return cents / 100
    cursor.place = end
    return Decimal(0)


def _duration(cursor: Cursor, numbers: list[Decimal]) -> list[Value]:
    conventions, end = cursor.conventions, cursor.place
    cursor.skip(conventions.unit_adjectives)
    measure = cursor.take_phrase(conventions.units)
    if measure is None:
        cursor.place = end
        return []
    size, unit = measure
    half = cursor.take_phrase(conventions.halves) or 0
    return [Duration((number + half) * size, unit) for number in numbers]
