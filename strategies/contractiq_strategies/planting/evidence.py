"""What a record's sources settle, and what they could give. A planted value must be provably neither."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import date
from decimal import Decimal
from functools import cached_property, lru_cache
from itertools import combinations
from math import isclose

from contractiq_strategies.planting.finding import find_pieces, numbers_in, values_in
from contractiq_strategies.planting.spellings import SYMBOLS
from contractiq_strategies.writing.locales import BUSINESS_DAY, Locale
from contractiq_strategies.writing.values import Clock, Code, Day, Quantity, Value, ValueKind

_MINUTES = {"second": 1 / 60, "minute": 1, "hour": 60, "day": 1440, "week": 10_080, "month": 43_200, "year": 518_400}
_SMALL_MULTIPLES = (2, 3, 4)
_MOST_FOR_TRIPLES = 12
_CALENDAR_TOLERANCE = 0.07


class Contents:
    """The values and the numbers of one text."""

    def __init__(self, text: str, locale: Locale) -> None:
        # In JSON, a line break is written as a letter that would join the word after it.
        plain = re.sub(r"\\[nt]|(?<=\d)T(?=\d\d:)", " ", text.replace("\N{NO-BREAK SPACE}", " "))
        self.values = values_in(find_pieces(plain, locale))
        self.numbers = numbers_in(plain, locale) | {v.total for v in self.values if isinstance(v, Quantity)}
        self.text = plain.casefold()


contents = lru_cache(maxsize=4096)(Contents)


def _rounded(number: float) -> float:
    return round(number, 4)


class KnownValues:
    """`texts` are the sources. `stated` are the values of the correct answer, on which arithmetic may build too."""

    def __init__(self, texts: Iterable[str], locale: Locale, stated: Sequence[Value] = ()) -> None:
        self._locale, self._stated = locale, stated
        self._contents = [contents(text, locale) for text in texts]
        self.values = [value for each in self._contents for value in each.values]
        self._numbers = set[Decimal]().union(*(each.numbers for each in self._contents))
        self._operands: dict[ValueKind, set[float]] = {}

    def contains(self, text: str) -> bool:
        return any(text in each.text for each in self._contents)

    def mentions(self, text: str) -> bool:
        """Whether the text stands in a source as a whole word, in any letter case."""
        text = text.casefold()
        whole = rf"(?<![^\W_]){re.escape(text)}(?![^\W_])"
        return any(text in each.text and re.search(whole, each.text) for each in self._contents)

    def settles(self, value: Value) -> bool:
        """Whether a source holds the value."""
        match value:
            case Quantity():
                return abs(value.total) in self._numbers
            case Day(year, None):
                return year in self._numbers
            case Day():
                return any(value.fits(day) and day.month and (day.day or not value.day) for day in self._days)
            case Clock():
                halves = 720 if value.is_ambiguous else 1440
                return any(
                    _apart(value, clock) % (720 if clock.is_ambiguous else halves) == 0 for clock in self._clocks
                )
        return self.mentions(_bare(value))

    def could_give(self, wrong: Value, right: Value | None = None) -> bool:
        """Whether a source holds the value, or simple arithmetic or rounding leads to it. In doubt, it could.

        `right` is the value that it replaces. Where only the sign or the unit differs, the number proves nothing.
        """
        match wrong, right:
            case Quantity(), Quantity() if abs(wrong.total) == abs(right.total):
                return self._could_give_in_that_unit(wrong, right)
            case Quantity(), _:
                return self.settles(wrong) or self._is_computable(wrong) or self._is_converted(wrong)
            case Day(), Day() if wrong.year != right.year:
                return wrong.year in self._numbers
            case Day(), _:
                return self.settles(wrong) or self._is_a_day_offset(wrong)
            case Clock(), Clock() if _apart(wrong, right) == 720:
                return (
                    wrong.is_ambiguous
                    or wrong in self._clocks
                    or all(c != right or c.is_ambiguous for c in self._clocks)
                )
            case Clock(), _:
                return self.settles(wrong) or any(_apart(wrong, clock) in self._minutes for clock in self._clocks)
        return self.settles(wrong)

    @cached_property
    def _days(self) -> list[Day]:
        return [value for value in self.values if isinstance(value, Day)]

    @cached_property
    def _clocks(self) -> list[Clock]:
        return [value for value in self.values if isinstance(value, Clock)]

    @cached_property
    def _quantities(self) -> list[Quantity]:
        return [value for value in {*self.values, *self._stated} if isinstance(value, Quantity)]

    @cached_property
    def _minutes(self) -> set[float]:
        return {_in_minutes(quantity) for quantity in self._quantities if quantity.kind is ValueKind.DURATION}

    def _could_give_in_that_unit(self, wrong: Quantity, right: Quantity) -> bool:
        if wrong.unit == right.unit:
            negative = rf"[-−(]\W{{0,3}}{int(abs(wrong.total))}"
            return any(re.search(negative, each.text.replace(self._locale.group_mark, "")) for each in self._contents)
        if wrong.kind is not ValueKind.AMOUNT:
            held = [value for value in self.values if isinstance(value, Quantity)]
            return right not in held or wrong in held or self._is_converted(wrong)
        # Where the sources name no currency, any may be right.
        return not self._names_currency(right.unit) or self._names_currency(wrong.unit)

    def _names_currency(self, code: str) -> bool:
        names = [code, *self._locale.words["currencies"].get(code, [])[1:2]]
        symbols = [symbol for symbol, currency in SYMBOLS.items() if currency == code and symbol != "$"]
        held = any(isinstance(value, Quantity) and value.unit == code for value in self.values)
        return held or any(map(self.mentions, names + symbols))

    def _is_converted(self, wrong: Quantity) -> bool:
        """Whether it is a known length of time in another unit. Months differ in length, so it need not be exact."""
        others = (q for q in self._quantities if q.kind is wrong.kind is ValueKind.DURATION and q.unit != wrong.unit)
        # A business day is no calendar day, though both are a day long.
        lengths = (_in_minutes(q) for q in others if BUSINESS_DAY not in (q.unit, wrong.unit))
        return any(isclose(_in_minutes(wrong), length, rel_tol=_CALENDAR_TOLERANCE) for length in lengths)

    def _of_kind(self, kind: ValueKind) -> set[float]:
        """A bare number may be an amount, as the 146 of `"price": 146` is. No sum of prices is a length of time."""
        if kind not in self._operands:
            kinds = {ValueKind.AMOUNT, ValueKind.NUMBER} if kind in (ValueKind.AMOUNT, ValueKind.NUMBER) else {kind}
            alike = (quantity for quantity in self._quantities if quantity.kind in kinds)
            self._operands[kind] = {_rounded(float(quantity.total)) for quantity in alike} - {0}
        return self._operands[kind]

    @cached_property
    def _factors(self) -> set[float]:
        """Counts and lengths of time, and each rate as a share, as a mark-up and as a discount."""
        shares = [float(q.total) / 100 for q in self._quantities if q.kind is ValueKind.RATE]
        counts = (float(q.total) for q in self._quantities if q.kind in (ValueKind.NUMBER, ValueKind.DURATION))
        return {*_SMALL_MULTIPLES, *counts, *(factor for s in shares for factor in (s, 1 + s, 1 - s))} - {0}

    def _is_computable(self, wrong: Quantity) -> bool:
        total, terms = float(abs(wrong.total)), self._of_kind(wrong.kind)
        if any(_is_rounded(wrong, quantity.total) for quantity in self._quantities):
            return True
        if any(_rounded(total - term) in terms or _rounded(total + term) in terms for term in terms):
            return True
        factors = self._factors if wrong.kind in (ValueKind.AMOUNT, ValueKind.NUMBER) else _SMALL_MULTIPLES
        if any(round(total / f, 2) in terms or _rounded(total * f) in terms for f in factors):
            return True
        pairs = combinations(terms, 2) if len(terms) <= _MOST_FOR_TRIPLES else ()
        return any(_rounded(abs(total - a - b)) in terms or _rounded(total + a - b) in terms for a, b in pairs)

    def _is_a_day_offset(self, wrong: Day) -> bool:
        """Whether it lies a known length of time from a known date, or is a known date with day and month exchanged."""
        for day in self._days:
            if (day.month, day.day) == (wrong.day, wrong.month):
                return True
            with suppress(ValueError):
                dates = [date(each.year or day.year or 2000, each.month or 1, each.day or 1) for each in (wrong, day)]
                apart = abs(dates[0] - dates[1]).days * _MINUTES["day"]
                if day.day and any(isclose(apart, minutes, rel_tol=_CALENDAR_TOLERANCE) for minutes in self._minutes):
                    return True
        return False


def _is_rounded(wrong: Quantity, known: Decimal) -> bool:
    """Whether it is `known` rounded or cut off at its own last digit that is not zero, as 2,500 is for 2,480."""
    if abs(wrong.total - known) * 10 > known:
        return False
    step = Decimal(wrong.scale).scaleb(int(wrong.number.normalize().as_tuple().exponent))
    return -step / 2 <= known - wrong.total < step


def _in_minutes(duration: Quantity) -> float:
    return float(duration.total) * _MINUTES["day" if duration.unit == BUSINESS_DAY else duration.unit]


def _apart(one: Clock, other: Clock) -> int:
    return abs((one.hour - other.hour) * 60 + one.minute - other.minute)


def _bare(code: Code) -> str:
    return re.sub(r"^(?:https?://)?(?:www\.)?#?|/$", "", code.text)
