"""The ways to spoil a value. Each edit gives its wrong values, the smallest change first, if it fits."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from decimal import Decimal
from itertools import islice
from typing import TypeAlias

from contractiq_eval.core.feature import Feature, defect, subject
from contractiq_strategies.planting.evidence import KnownValues
from contractiq_strategies.planting.spellings import MEASURES, SYMBOLS
from contractiq_strategies.writing.amount_forms import symbol_template
from contractiq_strategies.writing.locales import BUSINESS_DAY, Locale
from contractiq_strategies.writing.pieces import Piece, Qualifier
from contractiq_strategies.writing.values import Clock, Code, Day, Quantity, Value, ValueKind

Edit: TypeAlias = Callable[[Value, Locale], Iterator[Value]]

_OTHER_TIME_UNITS = {
    "second": ["minute"],
    "minute": ["hour", "second"],
    "hour": ["day", "minute"],
    "day": [BUSINESS_DAY, "week", "hour"],
    BUSINESS_DAY: ["day", "week"],
    "week": ["month", "day"],
    "month": ["week", "year"],
    "year": ["month"],
}
_CURRENCIES = ("EUR", "USD", "GBP", "BRL")
_SCALES = (10**3, 10**6, 10**9)
_INDIAN_SCALES = (10**5, 10**7)
_LOOSE = Decimal("0.25")


def _with_digits(value: Value, change: Callable[[str], list[str]]) -> Iterator[Value]:
    """Changes the digits of a quantity's whole part, or the last digits of an identifier."""
    if isinstance(value, Quantity):
        whole, point, decimals = f"{value.number:f}".partition(".")
        usable = (digits for digits in change(whole) if digits and (digits[0] != "0" or digits == "0"))
        yield from (value.of(Decimal(digits + point + decimals)) for digits in usable)
    elif isinstance(value, Code) and value.kind is ValueKind.IDENTIFIER and (runs := re.findall(r"\d+", value.text)):
        before, run, after = value.text.rpartition(runs[-1])
        yield from (replace(value, text=before + digits + after) for digits in change(run) if digits)


def digit_changed(value: Value, locale: Locale) -> Iterator[Value]:
    def change(digits: str) -> list[str]:
        places = dict.fromkeys([len(digits) - 1, len(digits) // 2, 0])
        return [f"{digits[:at]}{(int(digits[at]) + by) % 10}{digits[at + 1 :]}" for at in places for by in (1, 3, 8)]

    return _with_digits(value, change)


def digit_appended(value: Value, locale: Locale) -> Iterator[Value]:
    if isinstance(value, Quantity) and value.number % 1 and value.kind is not ValueKind.AMOUNT:
        yield from (value.of(Decimal(f"{value.number:f}{digit}")) for digit in "58")
    yield from _with_digits(value, lambda digits: [digits + digit for digit in "0173"])


def digit_prepended(value: Value, locale: Locale) -> Iterator[Value]:
    return _with_digits(value, lambda digits: [digit + digits for digit in "1279"])


def digit_dropped(value: Value, locale: Locale) -> Iterator[Value]:
    def change(digits: str) -> list[str]:
        return list(dict.fromkeys([digits[:-1], digits[1:], digits[:1] + digits[2:]]))

    return _with_digits(value, change)


def digits_swapped(value: Value, locale: Locale) -> Iterator[Value]:
    def change(digits: str) -> list[str]:
        return [
            digits[: at - 1] + digits[at] + digits[at - 1] + digits[at + 1 :] for at in range(len(digits) - 1, 0, -1)
        ]

    return _with_digits(value, change)


def decimals_changed(value: Value, locale: Locale) -> Iterator[Value]:
    if isinstance(value, Quantity) and not value.is_in_words:
        has_cents = value.kind is ValueKind.AMOUNT and value.scale == 1
        step = Decimal("0.01") if has_cents else Decimal(1).scaleb(int(value.number.as_tuple().exponent))
        wrong = (value.number + step * by for by in (1, 9, 4, -2, 36, 99)) if step < 1 else ()
        yield from (value.of(number) for number in wrong if number > 0 and int(number) == int(value.number))


def barely_changed(value: Value, locale: Locale) -> Iterator[Value]:
    """By less than one part in a thousand, which a relative tolerance lets through."""
    if isinstance(value, Quantity) and not value.is_in_words and value.scale == 1:
        is_money = value.kind is ValueKind.AMOUNT
        step = Decimal("0.01") if is_money else Decimal(1).scaleb(int(value.number.as_tuple().exponent))
        yield from (value.of(value.number + step * by) for by in (1, 9, 4, -1) if step * abs(by) * 1000 < value.number)


def separator_moved(value: Value, locale: Locale) -> Iterator[Value]:
    """The digits stay, and the decimal mark moves, goes, or takes the place of the thousands separator."""
    if not isinstance(value, Quantity) or value.is_in_words or "{ordinal}" in value.template:
        return
    decimals = -int(value.number.as_tuple().exponent)
    if decimals:
        yield value.of(value.number.scaleb(decimals))
    elif value.is_grouped and 1000 <= value.number < 10**6:
        yield value.of(value.number.scaleb(-3))
    elif value.number >= 100 and value.kind is ValueKind.AMOUNT:
        yield value.of(value.number.scaleb(-2))
    elif value.number >= 10 and value.number % 10 and value.kind in (ValueKind.RATE, ValueKind.MEASURE):
        yield value.of(value.number.scaleb(-1))


def sign_changed(value: Value, locale: Locale) -> Iterator[Value]:
    if isinstance(value, Quantity) and value.kind in (ValueKind.AMOUNT, ValueKind.RATE) and not value.is_in_words:
        yield value.of(-value.number)


def scale_changed(value: Value, locale: Locale) -> Iterator[Value]:
    """Another scale word, none, or one where there was none."""
    if isinstance(value, Quantity) and "{scale}" in value.template:
        could_take_one = value.kind is ValueKind.AMOUNT and value.number < 1000 and "." not in str(value.number)
        scales = (*_SCALES[::-1], 1) if value.scale > 1 else _SCALES[1:] if could_take_one else ()
        yield from (replace(value, scale=scale) for scale in scales if scale != value.scale)


def indian_scale_changed(value: Value, locale: Locale) -> Iterator[Value]:
    """Crore for lakh, and the other way round."""
    if isinstance(value, Quantity) and "{scale}" in value.template and value.scale in _INDIAN_SCALES:
        yield from (replace(value, scale=scale) for scale in _INDIAN_SCALES if scale != value.scale)


def currency_changed(value: Value, locale: Locale) -> Iterator[Value]:
    if not isinstance(value, Quantity) or value.kind is not ValueKind.AMOUNT:
        return
    names, has_symbol = locale.words["currencies"], any(symbol in value.template for symbol in SYMBOLS)
    for code in (code for code in _CURRENCIES if code != value.unit):
        if has_symbol and (value.scale == 1 or "{scale}" in value.template):
            yield replace(value, unit=code, template=symbol_template(code, locale))
        elif value.unit in value.template and not has_symbol:
            yield replace(value, unit=code, template=value.template.replace(value.unit, code))
        elif value.unit in names and value.template.endswith(names[value.unit][1]):
            yield replace(value, unit=code, template=value.template.replace(names[value.unit][1], names[code][1]))


def unit_changed(value: Value, locale: Locale) -> Iterator[Value]:
    if isinstance(value, Quantity) and value.kind is ValueKind.DURATION and "{unit}" in value.template:
        yield from (replace(value, unit=unit) for unit in _OTHER_TIME_UNITS[value.unit])
    elif isinstance(value, Quantity) and value.kind is ValueKind.MEASURE and value.template.endswith(value.unit):
        others = (pair[pair[0] == value.unit] for pair in MEASURES if value.unit in pair)
        yield from (replace(value, unit=u, template=value.template.removesuffix(value.unit) + u) for u in others)


def year_changed(value: Value, locale: Locale) -> Iterator[Value]:
    if isinstance(value, Day) and value.year and (value.month, value.day) != (2, 29):
        yield from (replace(value, year=value.year + by) for by in (1, -1, 3, -10, -23))


def date_changed(value: Value, locale: Locale) -> Iterator[Value]:
    """The day or the month. Only days that every month has are used."""
    if isinstance(value, Day) and value.month:
        days = [value.day + 1, value.day - 1, value.day + 10, value.day // 10, value.day - 7] if value.day else []
        yield from (replace(value, day=day) for day in days if 1 <= day <= 28)
        if (value.day or 1) <= 28:
            yield from (replace(value, month=(value.month + by - 1) % 12 + 1) for by in (1, -1, 5))


def time_changed(value: Value, locale: Locale) -> Iterator[Value]:
    if isinstance(value, Clock):
        yield from (replace(value, minute=(value.minute + by) % 60) for by in (15, 30))
        hours = (value.hour + by for by in (1, -1, 2, -3))
        yield from (replace(value, hour=hour) for hour in hours if hour > 0 and hour // 12 == value.hour // 12)


def half_of_day_changed(value: Value, locale: Locale) -> Iterator[Value]:
    if isinstance(value, Clock) and not value.is_ambiguous:
        yield replace(value, hour=(value.hour + 12) % 24, template=value.template.replace("{H}:", "{H:02}:"))


def identifier_extended(value: Value, locale: Locale) -> Iterator[Value]:
    """It starts like the real one, and goes on or stops short."""
    if isinstance(value, Code) and value.kind is ValueKind.IDENTIFIER:
        endings = ["7", "0", "-2"] if value.text[-1].isdigit() else ["7", value.text[-1]]
        yield from (replace(value, text=value.text + ending) for ending in endings)
        if len(value.text) > 4 and value.text[-2].isalnum() and re.search(r"\d", value.text[:-1]):
            yield replace(value, text=value.text[:-1])


def link_extended(value: Value, locale: Locale) -> Iterator[Value]:
    """A longer path, or a host that only starts like the real one. The new hosts are reserved for examples."""
    if isinstance(value, Code) and value.kind is ValueKind.LINK:
        start, host, rest = re.split(r"(?:(?<=://)|(?<=@)|^(?=www\.))([\w.-]+)", value.text, maxsplit=1)
        texts = [f"{start}{host}.example.net{rest}"]
        if start.endswith("@"):
            texts.append(f"{start[:-1]}-team@{host}")
        else:
            path = value.text.rstrip("/")
            texts = [f"{path}/new", *([f"{path}-help"] if rest.strip("/") else []), *texts]
        yield from (replace(value, text=text) for text in texts)


def any_change(value: Value, locale: Locale) -> Iterator[Value]:
    """The nearest wrong values of any kind."""
    if isinstance(value, Quantity) and value.number % 1 and value.kind is not ValueKind.AMOUNT:
        yield from decimals_changed(value, locale)
    for edit in (digit_changed, date_changed, time_changed, link_extended, year_changed):
        yield from edit(value, locale)


def far_change(value: Value, locale: Locale) -> Iterator[Value]:
    """For a value of which rich sources can give all that is near."""
    yield from digit_prepended(value, locale)
    yield from _with_digits(value, lambda digits: [digits + more for more in ("7", "13", "79", "173", "397")])


def restated(piece: Piece, wrong: Value, locale: Locale) -> Piece | None:
    """Another value of its kind in the piece's own spelling, if that spelling can hold it."""
    right = piece.value
    if isinstance(right, Day) and isinstance(wrong, Day):
        return piece.stating(replace(wrong, template=right.template), locale)
    if not (isinstance(right, Quantity) and isinstance(wrong, Quantity)):
        return None
    number = wrong.total / right.scale
    if number == round(number, places := -int(right.number.as_tuple().exponent)):
        number = round(number, places)
    spellings = (
        right,
        *currency_changed(right, locale),
        *([replace(right, unit=wrong.unit)] * ("{unit}" in right.template)),
    )
    alike = (each for each in spellings if isinstance(each, Quantity) and each.unit == wrong.unit)
    return next((piece.stating(each.of(number), locale) for each in alike), None)


def is_provably_wrong(piece: Piece, wrong: Value, evidence: KnownValues) -> bool:
    """Whether `wrong`, said in that piece's place, is false and still reads as a value."""
    right = piece.value
    if wrong == right:
        return False
    if isinstance(right, Quantity) and isinstance(wrong, Quantity) and wrong.total != right.total:
        is_near = abs(wrong.total - right.total) <= right.total * _LOOSE
        still_holds = (piece.bound is Qualifier.ABOUT and is_near) or (
            piece.bound is Qualifier.AT_LEAST and wrong.total < right.total
        )
        breaks_its_range = not (piece.floor or -(10**30)) < wrong.number < (piece.ceiling or 10**30)
        # "1 tickets" would give the edit away, and a count of nothing is no value.
        breaks_the_grammar = wrong.number == 0 or (
            wrong.number == 1 and (wrong.kind is ValueKind.NUMBER or wrong.is_in_words)
        )
        if still_holds or breaks_its_range or breaks_the_grammar or (wrong.number < 0 and piece.is_embedded):
            return False
    return not evidence.could_give(wrong, right)


WRONG_VALUE = subject("wrong-value", "a wrong value")
SUBJECTS = {kind: subject(kind, f"a wrong {kind}") for kind in ValueKind}
_PART_OF_THE_REAL = defect("part-of-the-real", "that is a part of the real one")
HOLDS_THE_REAL = defect("holds-the-real", "that has the real one inside it")
_SAME_DIGITS = defect("same-digits", "that has the real one's digits")
_DIGITS_FOUND = defect("known-digits", "whose runs of digits each stand somewhere in the sources")
_NUMERALS_FOUND = defect("substring", "whose number is a substring of the sources")
_NUMERALS_HELD = defect("known-numerals", "made of numbers that the sources hold")
_CLOSE = defect("close", "within 1% of the real one")
_OTHER_UNIT = defect("other-unit", "in another currency or unit")
_OTHER_DECIMALS = defect("other-decimals", "whose cents or decimals differ")
_OTHER_YEAR = defect("other-year", "in another year")


@dataclass(frozen=True)
class WrongValue:
    """A wrong value in the place of a right one."""

    right: Piece
    wrong: Piece

    @property
    def features(self) -> tuple[Feature, ...]:
        """Its kind, and each likeness to the right value that a careless comparison would fall for."""
        right, wrong = self.right.value, self.wrong.value
        assert wrong is not None, "it was made from a value"
        real, fake = (re.sub(r"\W" if isinstance(wrong, Code) else r"\D", "", p.text) for p in (self.right, self.wrong))
        is_close = (
            isinstance(right, Quantity)
            and isinstance(wrong, Quantity)
            and 0 < abs(wrong.total - right.total) * 100 < right.total
        )
        likenesses = {
            _SAME_DIGITS: real and real == fake,
            _PART_OF_THE_REAL: real != fake and fake in real,
            HOLDS_THE_REAL: real != fake and real in fake,
            _CLOSE: is_close,
        }
        return (SUBJECTS[wrong.kind], *(feature for feature, holds in likenesses.items() if holds))

    @property
    def differences(self) -> tuple[Feature, ...]:
        """The one part in which it differs, where a gate may leave that part unread."""
        right, wrong = self.right.value, self.wrong.value
        if isinstance(right, Quantity) and isinstance(wrong, Quantity):
            if right.total == wrong.total:
                return (_OTHER_UNIT,)
            return (_OTHER_DECIMALS,) if (right.total // 1, right.unit) == (wrong.total // 1, wrong.unit) else ()
        is_a_day = isinstance(right, Day) and isinstance(wrong, Day) and replace(wrong, year=right.year) == right
        return (_OTHER_YEAR,) if is_a_day else ()


def echoes(wrong: Piece, evidence: KnownValues) -> tuple[Feature, ...]:
    """How a wrong value's numerals stand in the sources, which a search of their text falls for."""
    numerals = re.findall(r"\d[\d,.]*\d|\d", wrong.text)
    likenesses = {
        _DIGITS_FOUND: map(evidence.contains, re.findall(r"\d+", wrong.text)),
        _NUMERALS_FOUND: map(evidence.contains, numerals),
        _NUMERALS_HELD: map(evidence.mentions, numerals),
    }
    return tuple(feature for feature, found in likenesses.items() if all(found))


def wrong_values(piece: Piece, edit: Edit, evidence: KnownValues, locale: Locale) -> Iterator[WrongValue]:
    """The edit's values that are provably wrong in that piece's place."""
    has_one = False
    for wrong in dict.fromkeys(edit(piece.value, locale)) if piece.value else ():
        if is_provably_wrong(piece, wrong, evidence):
            has_one = True
            yield WrongValue(piece, piece.stating(wrong, locale))
    if edit is any_change and not has_one:
        yield from islice(wrong_values(piece, far_change, evidence, locale), 1)
