"""Reads a number, in digits or in words."""

import re
from decimal import Decimal

from contractiq_eval.prose.cursor import Cursor

_NUMERAL = re.compile(r"(?P<whole>\d*|[1-9]\d{0,2}(?P<group>[., '])\d{3}(?:(?P=group)\d{3})*)(?:[.,](?P<part>\d+))?")
_AMBIGUOUS = re.compile(r"[1-9]\d*[.,]\d{3}")
_HUNDRED = 100


def numeral(word: str, group_mark: str) -> Decimal | None:
    """Only a form like 4.800 depends on the language: 4,800.00 and 4.800,00 read the same in any."""
    if word.isdecimal():
        return Decimal(word)
    if not word[-1:].isdecimal():
        return None
    if _AMBIGUOUS.fullmatch(word):
        return Decimal(word.replace(group_mark, "").replace(",", "."))
    match = _NUMERAL.fullmatch(word)
    if match:
        return Decimal(f"0{match['whole'].replace(match['group'] or ' ', '')}.{match['part'] or ''}")
    # Oddly grouped digits, such as 4,80,000, are still a number that somebody must answer for.
    digits = word.replace(",", "").replace(".", "")
    return Decimal(digits) if digits.isdecimal() else None


def read_number(cursor: Cursor) -> Decimal | None:
    number = _in_digits(cursor) if cursor.peek()[-1:].isdecimal() else _in_words(cursor)
    if number is None:
        return None
    return number + (cursor.take_phrase(cursor.conventions.halves) or 0)


def _in_digits(cursor: Cursor) -> Decimal | None:
    number = numeral(cursor.peek(), cursor.conventions.group_mark)
    if number is None:
        return None
    cursor.place += 1
    scale = cursor.take(cursor.conventions.scales) or cursor.take(cursor.conventions.short_scales)
    return number * scale + _hundreds_after_a_scale(cursor) if scale else number


def _hundreds_after_a_scale(cursor: Cursor) -> Decimal:
    """The 800 of "4 mil e 800". A smaller number starts something else, as in "4 mil e 30 dias"."""
    start = cursor.place
    if cursor.skip(cursor.conventions.number_joiners):
        rest = numeral(cursor.peek(), cursor.conventions.group_mark)
        cursor.place += rest is not None
        rest = rest or _below_a_thousand(cursor)
        if rest is not None and _HUNDRED <= rest < 10 * _HUNDRED:
            return Decimal(rest)
    cursor.place = start
    return Decimal(0)


def _in_words(cursor: Cursor) -> Decimal | None:
    conventions = cursor.conventions
    total, end, largest = None, cursor.place, None
    while True:
        group = _below_a_thousand(cursor)
        scale = cursor.take(conventions.scales)
        if (group is None and scale is None) or (scale and largest and scale >= largest):
            break
        total = (total or 0) + (1 if group is None else group) * (scale or 1)
        end, largest = cursor.place, scale
        if scale is None:
            break
        cursor.skip((",",))
        cursor.skip(conventions.number_joiners)
    cursor.place = end
    return None if total is None else total + _decimals(cursor)


def _below_a_thousand(cursor: Cursor) -> Decimal | None:
    """Each word must fit in the zeros of the one before: "twenty five", but not "five twenty"."""
    conventions = cursor.conventions
    total = cursor.take(conventions.numbers)
    if total is None:
        return None
    if cursor.skip(conventions.hundreds):
        total *= _HUNDRED
    while total >= 20:
        joined = cursor.peek() in conventions.number_joiners
        addend = conventions.numbers.get(cursor.peek(joined))
        room = _HUNDRED if total % _HUNDRED == 0 else 10 if total % 10 == 0 else 0
        if not addend or addend >= room:
            break
        cursor.place += 1 + joined
        total += addend
        if total < _HUNDRED and cursor.skip(conventions.hundreds):
            total *= _HUNDRED
    return Decimal(total)


def _decimals(cursor: Cursor) -> Decimal:
    """The "point five" of "twelve point five"."""
    conventions = cursor.conventions
    digits = ""
    if cursor.peek(1) in conventions.numbers and cursor.skip(conventions.decimal_words):
        while (part := _below_a_thousand(cursor)) is not None:
            digits += str(part)
    return Decimal(f"0.{digits}")
