"""The forms of any quantity, and those that only a rate or a duration has."""

from dataclasses import replace
from decimal import Decimal

from contractiq_strategies.writing.amount_forms import amount_in_words, as_amount, symbol_template
from contractiq_strategies.writing.disguises import vary
from contractiq_strategies.writing.locales import Locale
from contractiq_strategies.writing.values import Quantity, Value, ValueKind

_THOUSAND, _MILLION, _BILLION = 10**3, 10**6, 10**9
_SMALLER_UNITS = {"hour": (60, "minute"), "day": (24, "hour"), "week": (7, "day"), "year": (12, "month")}
_MOST_DAYS_IN_HOURS = 6


def _of_kind(value: Value, kind: ValueKind) -> Quantity | None:
    return value if isinstance(value, Quantity) and value.kind is kind and not value.is_in_words else None


def _in_full(quantity: Quantity, template: str) -> Quantity:
    total = quantity.total
    number = total.quantize(1) if total % 1 == 0 and quantity.scale > 1 else total
    return Quantity(quantity.kind, number, quantity.unit, template=template)


def other_grouping(value: Value, locale: Locale, variation: int) -> str | None:
    """`$2480.15` for `$2,480.15`, and the other way round. A bare number may be a name, so it gains no mark."""
    if not isinstance(value, Quantity) or (value.kind is ValueKind.NUMBER and not value.is_grouped):
        return None
    return replace(value, is_grouped=not value.is_grouped).write(locale)


def in_words(value: Value, locale: Locale, variation: int) -> str | None:
    if not isinstance(value, Quantity) or not 0 <= value.total < _BILLION * _THOUSAND:
        return None
    if amount := as_amount(value):
        return amount_in_words(amount, locale)
    if value.kind is ValueKind.RATE:
        return f"{locale.in_words(value.total)} {locale.words['percent'][0]}"
    if value.kind is ValueKind.DURATION:
        is_before_a_noun = value.template.endswith(("{singular}", "'"))  # "30-day" and "30 days'"
        template = value.template if is_before_a_noun else "{number} {unit}"
        return replace(_in_full(value, template), is_in_words=True).write(locale)
    if value.kind is ValueKind.NUMBER and value.unit:  # Only then is it known to be a count, and of what gender.
        return locale.in_words(value.total, value.unit)
    return None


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


def other_scale(value: Value, locale: Locale, variation: int) -> str | None:
    """`$1.2 million` for `$1,200,000`, and the other way round."""
    if not isinstance(value, Quantity) or value.kind not in (ValueKind.AMOUNT, ValueKind.NUMBER):
        return None
    template = symbol_template(value.unit, locale) if value.unit else "{number}{scale}"
    if value.scale > 1:
        return _in_full(value, template).write(locale)
    scale = next((scale for scale in (_BILLION, _MILLION, _THOUSAND) if value.number >= scale), None)
    if scale is None or value.number % (scale // 10) or not (value.unit or value.is_grouped):
        return None
    return Quantity(value.kind, Decimal(f"{(value.number / scale).normalize():f}"), value.unit, scale, template).write(
        locale
    )


def latex(value: Value, locale: Locale, variation: int) -> str | None:
    if not isinstance(value, Quantity) or value.kind not in (ValueKind.AMOUNT, ValueKind.RATE) or value.number < 0:
        return None
    number = locale.digits(_in_full(value, "").number).replace(",", "{,}")
    symbol = locale.symbol(value.unit).replace("$", r"\$") if value.unit else ""
    inner = f"{symbol}{number}" if symbol else rf"{number}\%"
    return vary([rf"\({inner}\)", rf"\(\boxed{{{inner}}}\)", rf"$\boxed{{{inner}}}$"], variation)


def percent_word(value: Value, locale: Locale, variation: int) -> str | None:
    """`15 percent` for `15%`, and the other way round."""
    if not isinstance(value, Quantity) or value.kind is not ValueKind.RATE:
        return None
    template = f"{{number}} {vary(locale.words['percent'], variation)}" if "%" in value.template else "{number}%"
    return replace(value, template=template, is_in_words=False).write(locale)


def trailing_zero(value: Value, locale: Locale, variation: int) -> str | None:
    if not (rate := _of_kind(value, ValueKind.RATE)):
        return None
    digits = f"{rate.number:f}"
    return rate.of(Decimal(f"{digits}0" if "." in digits else f"{digits}.0")).write(locale)


def spaced_percent(value: Value, locale: Locale, variation: int) -> str | None:
    return replace(rate, template="{number} %").write(locale) if (rate := _of_kind(value, ValueKind.RATE)) else None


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
