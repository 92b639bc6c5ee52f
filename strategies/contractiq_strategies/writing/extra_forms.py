"""Further forms of a value, from legal, financial and casual writing. Each gives None for one that it does not suit."""

from dataclasses import replace
from decimal import Decimal

from contractiq_eval.core.feature import Feature
from contractiq_strategies.writing.forms import Form, as_amount, in_words, symbol_template, vary
from contractiq_strategies.writing.locales import Locale
from contractiq_strategies.writing.values import Clock, Day, Quantity, Value, ValueKind

_SWAP_MARKS = str.maketrans(",.", ".,")
_THOUSAND, _LAKH, _MILLION, _CRORE = 10**3, 10**5, 10**6, 10**7
_SMALLER_UNITS = {"hour": (60, "minute"), "day": (24, "hour"), "week": (7, "day"), "year": (12, "month")}
_MOST_DAYS_IN_HOURS = 6


def _of_kind(value: Value, kind: ValueKind) -> Quantity | None:
    return value if isinstance(value, Quantity) and value.kind is kind and not value.is_in_words else None


def _with_cents(value: Value, locale: Locale) -> tuple[str, str] | None:
    """An amount's code, and its digits with two decimals, which show what each separator is."""
    amount = as_amount(value)
    return (amount.unit, locale.digits(round(amount.total, 2))) if amount and amount.total >= 0 else None


def spaced_thousands(value: Value, locale: Locale, variation: int) -> str | None:
    if not (parts := _with_cents(value, locale)) or locale.group_mark not in parts[1]:
        return None
    return " ".join(parts).replace(locale.group_mark, "\N{NARROW NO-BREAK SPACE}")


def foreign_separators(value: Value, locale: Locale, variation: int) -> str | None:
    return " ".join(parts).translate(_SWAP_MARKS) if (parts := _with_cents(value, locale)) else None


def closed_up(value: Value, locale: Locale, variation: int) -> str | None:
    """`USD4800` and `R$4800`."""
    if not (amount := as_amount(value)) or amount.scale > 1:
        return None
    sign = amount.unit if locale.is_english else locale.symbol(amount.unit)
    return replace(amount, template=sign + "{number}", is_grouped=False, is_in_words=False).write(locale)


def _scaled(amount: Quantity, scale: int, template: str, locale: Locale) -> str:
    return Quantity(amount.kind, (amount.total / scale).normalize(), amount.unit, scale, template).write(locale)


def scale_letter(value: Value, locale: Locale, variation: int) -> str | None:
    amount = as_amount(value)
    if not (amount and locale.is_english and _THOUSAND <= amount.total < _MILLION and amount.total % 100 == 0):
        return None
    return _scaled(amount, _THOUSAND, symbol_template(amount.unit, locale).replace("{scale}", "k"), locale)


def indian_scale(value: Value, locale: Locale, variation: int) -> str | None:
    amount = as_amount(value)
    if not (amount and locale.is_english and amount.total >= _LAKH and amount.total % _THOUSAND == 0):
        return None
    return _scaled(amount, _CRORE if amount.total >= _CRORE else _LAKH, amount.unit + " {number}{scale}", locale)


def digits_and_words(value: Value, locale: Locale, variation: int) -> str | None:
    """`thirty (30) days`, as in a contract. Portuguese puts the digits first, and so does an amount."""
    if not isinstance(value, Quantity) or value.is_in_words or not (words := in_words(value, locale, variation)):
        return None
    if value.kind is ValueKind.AMOUNT:
        return f"{value.write(locale)} ({words})"
    both = "{words} ({digits})" if locale.is_english else "{digits} ({words})"
    if value.kind is ValueKind.RATE:
        return both.format(words=words, digits=f"{locale.digits(value.number)}%")
    number = both.format(words=locale.in_words(value.number, value.unit), digits="{number}")
    return replace(value, template=value.template.replace("{number}-", "{number} ").replace("{number}", number)).write(
        locale
    )


def calendar_days(value: Value, locale: Locale, variation: int) -> str | None:
    span = _of_kind(value, ValueKind.DURATION)
    if not span or span.unit != "day":
        return None
    one, many = locale.words["calendar_day"]
    template = span.template.replace("-{singular}", f" {one}").replace("{unit}", one if span.total == 1 else many)
    return replace(span, template=template).write(locale)


def other_time_unit(value: Value, locale: Locale, variation: int) -> str | None:
    """`two weeks` for `14 days`, and `120 minutes` for `2 hours`."""
    span = _of_kind(value, ValueKind.DURATION)
    if not span or span.number % 1 or span.number < 1:
        return None
    if span.unit == "day" and span.number % 7 == 0:
        weeks = replace(span, number=span.number / 7, unit="week", is_in_words=True).write(locale)
        return weeks.replace("week'", "week's")
    if span.unit not in _SMALLER_UNITS or (span.unit == "day" and span.number > _MOST_DAYS_IN_HOURS):
        return None
    size, unit = _SMALLER_UNITS[span.unit]
    return replace(span, number=span.number * size, unit=unit).write(locale)


def trailing_zero(value: Value, locale: Locale, variation: int) -> str | None:
    if not (rate := _of_kind(value, ValueKind.RATE)):
        return None
    digits = f"{rate.number:f}"
    return rate.of(Decimal(f"{digits}0" if "." in digits else f"{digits}.0")).write(locale)


def spaced_percent(value: Value, locale: Locale, variation: int) -> str | None:
    return replace(rate, template="{number} %").write(locale) if (rate := _of_kind(value, ValueKind.RATE)) else None


def numeric_date(value: Value, locale: Locale, variation: int) -> str | None:
    """In the order of the text's language, even where the day could be taken for the month."""
    if not (isinstance(value, Day) and value.year and value.day):
        return None
    return replace(value, template=vary(locale.words["numeric_dates"], variation)).write(locale)


def short_date(value: Value, locale: Locale, variation: int) -> str | None:
    if not (isinstance(value, Day) and value.year and value.day):
        return None
    return replace(value, template=vary(["{d} {short} {y}", "{d}-{short}-{y}"], variation)).write(locale)


def no_year(value: Value, locale: Locale, variation: int) -> str | None:
    if not (isinstance(value, Day) and value.is_year_understood):
        return None
    return replace(value, template=vary(locale.words["dates_with_no_year"], variation)).write(locale)


def loose_time(value: Value, locale: Locale, variation: int) -> str | None:
    """`5:30 p.m.`, `5.30pm` and `5:30 in the evening`."""
    if not isinstance(value, Clock) or value.is_ambiguous or not locale.is_english or value.hour % 12 == 0:
        return None
    part = "morning" if value.hour < 12 else "afternoon" if value.hour < 17 else "evening"
    spoken = "{h}{minutes}" + ("" if value.minute else " o'clock") + f" in the {part}"
    return replace(value, template=vary(["{h}:{M:02} {half}.m.", "{h}.{M:02}{half}m", spoken], variation)).write(locale)


NUMERIC_DATE = Feature("numeric-date", "with a date in digits alone")
EXTRA_FORMS: dict[Feature, Form] = {
    Feature("spaced-thousands", "with spaces between thousands"): spaced_thousands,
    Feature("foreign-separators", "with another language's separators"): foreign_separators,
    Feature("closed-up", "with a currency and its digits run together"): closed_up,
    Feature("scale-letter", "with k for a thousand"): scale_letter,
    Feature("indian-scale", "with an amount in lakh or crore"): indian_scale,
    Feature("digits-and-words", "with a value in both digits and words"): digits_and_words,
    Feature("calendar-days", "with days called calendar days"): calendar_days,
    Feature("time-unit", "with a duration in another unit"): other_time_unit,
    Feature("trailing-zero", "with a zero after a rate's decimal mark"): trailing_zero,
    Feature("spaced-percent", "with a space before a percent sign"): spaced_percent,
    NUMERIC_DATE: numeric_date,
    Feature("short-date", "with a date's day before its short month"): short_date,
    Feature("no-year", "with a date that leaves out its year"): no_year,
    Feature("loose-time", "with a time written loosely"): loose_time,
}
