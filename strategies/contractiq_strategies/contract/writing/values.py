"""Amounts, durations, dates, percentages and counts, each of which can write itself in every form."""

import re
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from enum import StrEnum, auto
from functools import lru_cache
from typing import Protocol, Self

from num2words import num2words  # type: ignore[import-untyped]

from contractiq_strategies.contract.writing.phrasebook import Phrasebook
from contractiq_strategies.contract.writing.style import DateForm, MoneyForm, RateForm, SpanForm, Style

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

_THOUSAND, _MILLION = 1000, 1_000_000
_SWAP_MARKS = str.maketrans(",.", ".,")
_FEMININE = {"um": "uma", "dois": "duas", "entos": "entas"}


class Value(Protocol):
    def write(self, book: Phrasebook, style: Style, hint: str) -> str:
        """`hint` is what follows the colon in the template's field, or empty."""


@lru_cache(maxsize=4096)
def _in_words(number: int | Decimal, speller: str, *, feminine: bool = False) -> str:
    words: str = num2words(number, lang=speller).replace(",", "")
    return re.sub(r"\bum\b|\bdois\b|entos\b", lambda word: _FEMININE[word[0]], words) if feminine else words


def _localised(digits: str, book: Phrasebook) -> str:
    return digits if book.decimal_mark == "." else digits.translate(_SWAP_MARKS)


def _shortest(number: Decimal) -> str:
    return f"{number.normalize():f}"


@dataclass(frozen=True)
class Amount:
    amount: Decimal
    currency: str

    def write(self, book: Phrasebook, style: Style, hint: str) -> str:
        full = _localised(f"{self.amount:,.2f}", book)
        short = full.removesuffix(f"{book.decimal_mark}00")
        group_mark = _localised(",", book)
        if hint == "bare":
            return short
        form = style.money if self._can_take(style.money, book) else MoneyForm.CODE
        currency = book.currencies.get(self.currency)
        return book.forms[f"money_{form}"].format(
            code=self.currency,
            symbol=currency and currency.symbol,
            name=currency and currency.name,
            full=full,
            short=short,
            ungrouped=short.replace(group_mark, ""),
            spaced=full.replace(group_mark, "\N{NARROW NO-BREAK SPACE}"),
            abroad=full.translate(_SWAP_MARKS),
            thousands=_localised(_shortest(self.amount / _THOUSAND), book),
            words=self._words(book) if form in (MoneyForm.WORDS, MoneyForm.LEGAL) else "",
        )

    def _can_take(self, form: MoneyForm, book: Phrasebook) -> bool:
        if self.currency not in book.currencies:
            return form in (MoneyForm.WHOLE, MoneyForm.CODE_LAST, MoneyForm.UNGROUPED)
        if form is MoneyForm.THOUSANDS:
            return _THOUSAND <= self.amount < _MILLION and self.amount % 100 == 0
        # One and a million take other grammar: "one dollar", "um milhão de reais".
        return form not in (MoneyForm.NAMED, MoneyForm.WORDS, MoneyForm.LEGAL) or 2 <= self.amount < _MILLION

    def _words(self, book: Phrasebook) -> str:
        currency = book.currencies[self.currency]
        whole, cents = divmod(int(self.amount * 100), 100)
        words = f"{_in_words(whole, book.speller, feminine=currency.feminine)} {currency.name}"
        if not cents:
            return words
        return book.forms["and"].format(words, f"{_in_words(cents, book.speller)} {currency.cent[cents > 1]}")


@dataclass(frozen=True)
class MisgroupedAmount:
    """A whole amount grouped with the decimal mark, which makes it a thousandth of itself: `USD 4.800` in English."""

    right: Amount

    def write(self, book: Phrasebook, style: Style, hint: str) -> str:
        has_no_cents = style.money in (MoneyForm.SYMBOL, MoneyForm.CODE_LAST, MoneyForm.NAMED)
        return self.right.write(book, style if has_no_cents else Style(money=MoneyForm.WHOLE), hint).translate(
            _SWAP_MARKS
        )


class Unit(StrEnum):
    DAY = auto()
    CALENDAR_DAY = auto()
    BUSINESS_DAY = auto()
    HOUR = auto()
    WEEK = auto()
    MONTH = auto()


@dataclass(frozen=True)
class Span:
    """Hints, for English: `before` a noun ("30-day"), and `owning` one ("30 days' notice")."""

    count: int
    unit: Unit = Unit.DAY

    def write(self, book: Phrasebook, style: Style, hint: str) -> str:
        count, unit = self.count, self.unit
        if unit is Unit.DAY and style.span is SpanForm.WEEKS and count % 7 == 0:
            count, unit = count // 7, Unit.WEEK
        elif unit is Unit.DAY and style.span is SpanForm.CALENDAR:
            unit = Unit.CALENDAR_DAY
        number = Count(count).write(book, style, "feminine" if unit in (Unit.WEEK, Unit.HOUR) else "")
        singular, plural = book.units[unit]
        if hint == "before":
            return f"{number} {singular}" if " " in number + singular else f"{number}-{singular}"
        if hint == "owning":
            return f"{number} {singular}'s" if count == 1 else f"{number} {plural}'"
        return f"{number} {singular if count == 1 else plural}"


@dataclass(frozen=True)
class Count:
    """Hints: `feminine`, for Portuguese, and `digits`, for a formula."""

    count: int

    def write(self, book: Phrasebook, style: Style, hint: str) -> str:
        if hint == "digits" or style.span in (SpanForm.DIGITS, SpanForm.CALENDAR):
            return str(self.count)
        words = _in_words(self.count, book.speller, feminine=hint == "feminine")
        return book.forms["legal"].format(digits=self.count, words=words) if style.span is SpanForm.LEGAL else words


@dataclass(frozen=True)
class Day:
    """Not a `date`, since it may be one that the calendar lacks. Hints: `month`, `numeric`, and `full` for the year."""

    year: int
    month: int
    day: int

    @classmethod
    def of(cls, day: date) -> Self:
        return cls(day.year, day.month, day.day)

    def write(self, book: Phrasebook, style: Style, hint: str) -> str:
        form = hint or style.date
        if hint == "full":
            form = DateForm.LONG if style.date is DateForm.NO_YEAR else style.date
        name = book.months[self.month - 1]
        ordinal = book.forms.get(f"ordinal_{self.day}", book.forms["ordinal"]).format(self.day)
        return book.forms[f"date_{form}"].format(y=self.year, m=self.month, d=self.day, name=name, ordinal=ordinal)


@dataclass(frozen=True)
class Rate:
    percentage: Decimal

    def write(self, book: Phrasebook, style: Style, hint: str) -> str:
        digits = _shortest(self.percentage)
        in_words = style.rate in (RateForm.WORDS, RateForm.LEGAL)
        return book.forms[f"rate_{style.rate}"].format(
            digits=_localised(digits, book),
            padded=_localised(f"{digits}0" if "." in digits else f"{digits}.0", book),
            words=_in_words(Decimal(digits) if "." in digits else int(digits), book.speller) if in_words else "",
        )


@dataclass(frozen=True)
class Share:
    """One of `SHARES`."""

    percentage: Decimal

    def write(self, book: Phrasebook, style: Style, hint: str) -> str:
        return book.shares[SHARES[self.percentage]]
