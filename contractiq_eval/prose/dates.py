"""Reads a date, whole or partial, in digits or in words."""

from contractiq_eval.prose.cursor import Cursor
from contractiq_eval.prose.numbers import read_number
from contractiq_eval.prose.values import Date

_YEARS = range(1900, 2200)
_CENTURY = 2000
_MONTHS_IN_A_YEAR = 12
_MOST_DAYS = 31


def read_date(cursor: Cursor) -> Date | None:
    start = cursor.place
    word = cursor.peek()
    if word in cursor.conventions.months and (date := _month_first(cursor)):
        return date
    cursor.place = start
    form = _in_digits if not word.isalnum() else _lone_year if len(word) == 4 and word.isdecimal() else _day_first
    if date := form(cursor):
        return date
    cursor.place = start
    return None


def _in_digits(cursor: Cursor) -> Date | None:
    """Goes by the lengths of the parts. With only two, a dot makes a number: 2026.09 is no month."""
    word = cursor.peek()
    cursor.place += 1
    parts = word.replace("-", "/").replace(".", "/").split("/")
    if not all(map(str.isdecimal, parts)) or ("." in word and len(parts) == 2):
        return None
    match [len(part) for part in parts]:
        case [4, 1 | 2, 1 | 2]:
            return Date(*map(int, parts))
        case [1 | 2, 1 | 2, 4]:
            return _in_order(cursor, int(parts[2]), *map(int, parts[:2]))
        case [1 | 2, 1 | 2, 2]:
            return _in_order(cursor, _CENTURY + int(parts[2]), *map(int, parts[:2]))
        case [4, 1 | 2]:
            return Date(int(parts[0]), int(parts[1]), None)
        case [1 | 2, 4]:
            return Date(int(parts[1]), int(parts[0]), None)
        case [1 | 2, 2] if max(map(int, parts)) <= _MOST_DAYS:
            return _in_order(cursor, None, *map(int, parts))
    return None


def _in_order(cursor: Cursor, year: int | None, first: int, second: int) -> Date:
    """The language decides only where both orders are possible."""
    month, day = (first, second) if cursor.conventions.month_first else (second, first)
    return Date(year, day, month) if month > _MONTHS_IN_A_YEAR else Date(year, month, day)


def _month_first(cursor: Cursor) -> Date | None:
    start = cursor.place
    month = cursor.take(cursor.conventions.months)
    day = _day_after_a_month(cursor) if cursor.conventions.month_first else None
    year = _year(cursor)
    if year or day:
        return Date(year, month, day)
    is_dated = _follows_a_date_opener(cursor, start)
    return Date(None, month, None) if is_dated and _is_surely_a_month(cursor, start) else None


def _day_after_a_month(cursor: Cursor) -> int | None:
    start = cursor.place
    cursor.skip(cursor.conventions.day_articles)
    day = _day(cursor)
    if day is None or cursor.peek() in cursor.conventions.units:
        cursor.place = start
        return None
    return day


def _day_first(cursor: Cursor) -> Date | None:
    day = _day(cursor)
    if day is None:
        return None
    is_joined = cursor.take_phrase(cursor.conventions.date_joiners)
    place = cursor.place
    month = cursor.take(cursor.conventions.months)
    if month is None:
        return None
    year = _year(cursor)
    return Date(year, month, day) if year or is_joined or _is_surely_a_month(cursor, place) else None


def _lone_year(cursor: Cursor) -> Date | None:
    word, conventions = cursor.peek(), cursor.conventions
    if not _follows_a_date_opener(cursor, cursor.place):
        return None
    cursor.place += 1
    has_unit = cursor.peek() in conventions.units or cursor.peek() in conventions.currencies
    return Date(int(word), None, None) if int(word) in _YEARS and not has_unit else None


def _follows_a_date_opener(cursor: Cursor, place: int) -> bool:
    last = cursor.words[place - 1]
    return not cursor.conventions.date_openers.isdisjoint((last, f"{cursor.words[place - 2]} {last}"))


def _is_surely_a_month(cursor: Cursor, place: int) -> bool:
    """ "May" is a month and "may" is not."""
    tokens = cursor.tokens
    return (
        tokens.words[place] not in cursor.conventions.doubtful_months or tokens.text[tokens.start_of(place)].isupper()
    )


def _day(cursor: Cursor) -> int | None:
    word = cursor.peek()
    if word.isdecimal() and len(word) <= 2:
        cursor.place += 1
        cursor.skip(cursor.conventions.ordinal_endings)
        return int(word)
    return cursor.take_phrase(cursor.conventions.days)


def _year(cursor: Cursor) -> int | None:
    start = cursor.place
    has_comma = cursor.skip((",",))
    if cursor.peek().startswith("'") and cursor.peek()[1:].isdecimal():
        cursor.place += 1
        return _CENTURY + int(cursor.peek(-1)[1:])
    is_joined = not has_comma and cursor.take_phrase(cursor.conventions.date_joiners)
    # Words need the joiner: "dez mil novecentos e trinta" is no December.
    year = read_number(cursor) if cursor.peek().isdecimal() or (is_joined and cursor.peek().isalpha()) else None
    if year is not None and _YEARS.start <= year < _YEARS.stop:
        return int(year)
    cursor.place = start
    return None
