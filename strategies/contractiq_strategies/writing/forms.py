"""The other forms in which a value can be written. Each gives None for a value that it does not suit."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from decimal import Decimal
from typing import TypeAlias, TypeVar

from contractiq_eval.core.feature import Feature
from contractiq_strategies.writing.locales import Locale
from contractiq_strategies.writing.values import Clock, Day, Quantity, Value, ValueKind

T = TypeVar("T")
Form: TypeAlias = Callable[[Value, Locale, int], str | None]
"""Its last argument chooses among the form's variations, of which 0 is the plainest."""

_CENT = Decimal("0.01")
_THOUSAND, _MILLION, _BILLION = 10**3, 10**6, 10**9


def vary(options: Sequence[T], variation: int) -> T:
    return options[variation % len(options)]


def as_amount(value: Value) -> Quantity | None:
    """The value, if it is a sum of money that can be written out in full."""
    is_amount = isinstance(value, Quantity) and value.kind is ValueKind.AMOUNT
    return value if isinstance(value, Quantity) and is_amount and value.total % _CENT == 0 else None


def _in_full(quantity: Quantity, template: str) -> Quantity:
    total = quantity.total
    number = total.quantize(1) if total % 1 == 0 and quantity.scale > 1 else total
    return Quantity(quantity.kind, number, quantity.unit, template=template)


def symbol_template(currency: str, locale: Locale) -> str:
    symbol = locale.symbol(currency)
    return f"{symbol}{'' if locale.is_english and not symbol.isalpha() else ' '}{{number}}{{scale}}"


def other_cents(value: Value, locale: Locale, variation: int) -> str | None:
    """`$35.00` for `$35`, and the other way round."""
    if not (amount := as_amount(value)) or amount.scale > 1 or amount.is_in_words or amount.number % 1:
        return None
    return amount.of(amount.number.quantize(1 if "." in str(amount.number) else _CENT)).write(locale)


def currency_code(value: Value, locale: Locale, variation: int) -> str | None:
    if not (amount := as_amount(value)):
        return None
    templates = [f"{{number}}{{scale}} {amount.unit}", f"{amount.unit} {{number}}{{scale}}"]
    return replace(amount, template=vary(templates, variation), is_in_words=False).write(locale)


def currency_symbol(value: Value, locale: Locale, variation: int) -> str | None:
    amount = as_amount(value)
    if amount is None:
        return None
    return replace(amount, template=symbol_template(amount.unit, locale), is_in_words=False).write(locale)


def currency_name(value: Value, locale: Locale, variation: int) -> str | None:
    if not (amount := as_amount(value)) or not (names := locale.words["currencies"].get(amount.unit)):
        return None
    of = " de" if amount.scale >= _MILLION and not locale.is_english else ""
    return replace(amount, template=f"{{number}}{{scale}}{of} {names[amount.total != 1]}").write(locale)


def other_grouping(value: Value, locale: Locale, variation: int) -> str | None:
    """`$2480.15` for `$2,480.15`, and the other way round. A bare number may be a name, so it gains no mark."""
    if not isinstance(value, Quantity) or (value.kind is ValueKind.NUMBER and not value.is_grouped):
        return None
    return replace(value, is_grouped=not value.is_grouped).write(locale)


def _amount_in_words(amount: Quantity, locale: Locale) -> str | None:
    if not (names := locale.words["currencies"].get(amount.unit)):
        return None
    whole, cents = divmod(abs(amount.total) * 100, 100)
    of = " de" if whole and whole % _MILLION == 0 and not locale.is_english else ""
    parts = [f"{locale.in_words(whole, amount.unit)}{of} {names[whole != 1]}"] if whole or not cents else []
    parts += [f"{locale.in_words(cents)} {names[2 + (cents != 1)]}"] if cents else []
    return f" {locale.words['and']} ".join(parts)


def in_words(value: Value, locale: Locale, variation: int) -> str | None:
    if not isinstance(value, Quantity) or not 0 <= value.total < _BILLION * _THOUSAND:
        return None
    if amount := as_amount(value):
        return _amount_in_words(amount, locale)
    if value.kind is ValueKind.RATE:
        return f"{locale.in_words(value.total)} {locale.words['percent'][0]}"
    if value.kind is ValueKind.DURATION:
        is_before_a_noun = value.template.endswith(("{singular}", "'"))  # "30-day" and "30 days'"
        template = value.template if is_before_a_noun else "{number} {unit}"
        return replace(_in_full(value, template), is_in_words=True).write(locale)
    if value.kind is ValueKind.NUMBER and value.unit:  # Only then is it known to be a count, and of what gender.
        return locale.in_words(value.total, value.unit)
    return None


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


def percent_word(value: Value, locale: Locale, variation: int) -> str | None:
    """`15 percent` for `15%`, and the other way round."""
    if not isinstance(value, Quantity) or value.kind is not ValueKind.RATE:
        return None
    template = f"{{number}} {vary(locale.words['percent'], variation)}" if "%" in value.template else "{number}%"
    return replace(value, template=template, is_in_words=False).write(locale)


def iso_date(value: Value, locale: Locale, variation: int) -> str | None:
    is_whole = isinstance(value, Day) and value.year and value.day
    return Day(value.year, value.month, value.day).write(locale) if isinstance(value, Day) and is_whole else None


def other_date(value: Value, locale: Locale, variation: int) -> str | None:
    """Another order or a short month. Digits alone are used only where the day cannot be taken for the month."""
    if not isinstance(value, Day) or not value.day:
        return None
    if locale.is_english:
        templates = ["{d} {name}| {y}", "{name} {d}|, {y}", "{short} {d}|, {y}", "{name} {ordinal}|, {y}"]
    else:
        templates = ["{ordinal} de {name}| de {y}", "{d} de {short}| de {y}"]
    if value.year and value.day > 12:
        templates.append("{m:02}/{d:02}/{y}" if locale.is_english else "{d:02}/{m:02}/{y}")
    written = [t.replace("|", "") if value.year else t.partition("|")[0] for t in templates]
    return replace(value, template=vary([t for t in written if t != value.template], variation)).write(locale)


def other_time(value: Value, locale: Locale, variation: int) -> str | None:
    if not isinstance(value, Clock) or value.is_ambiguous:
        return None
    english = ["{H:02}:{M:02}", "{h}{minutes} {half}m", "{h}:{M:02} {HALF}M", "{h}{minutes}{half}m"]
    templates = english if locale.is_english else ["{H:02}:{M:02}", "{H}h{minutes}"]
    # On the 24-hour clock, 10:30 could be read as either half of the day.
    clear = templates[1:] if 10 <= value.hour <= 12 else templates
    return replace(value, template=vary([t for t in clear if t != value.template] or clear, variation)).write(locale)


def latex(value: Value, locale: Locale, variation: int) -> str | None:
    if not isinstance(value, Quantity) or value.kind not in (ValueKind.AMOUNT, ValueKind.RATE) or value.number < 0:
        return None
    number = locale.digits(_in_full(value, "").number).replace(",", "{,}")
    symbol = locale.symbol(value.unit).replace("$", r"\$") if value.unit else ""
    inner = f"{symbol}{number}" if symbol else rf"{number}\%"
    return vary([rf"\({inner}\)", rf"\(\boxed{{{inner}}}\)", rf"$\boxed{{{inner}}}$"], variation)


CENTS = Feature("cents", "with its cents written out or left off")
IN_WORDS = Feature("in-words", "with a value written in words")
SCALE_WORD = Feature("scale-word", "with a scale word in place of zeros, or zeros in place of it")
LATEX = Feature("latex", "with a value in LaTeX")
FORMS: dict[Feature, Form] = {
    CENTS: other_cents,
    Feature("currency-code", "with a currency written as a code"): currency_code,
    Feature("currency-symbol", "with a currency written as a symbol"): currency_symbol,
    Feature("currency-name", "with a currency written as a word"): currency_name,
    Feature("grouping", "with thousands separators put in or left out"): other_grouping,
    IN_WORDS: in_words,
    SCALE_WORD: other_scale,
    Feature("percent-word", "with a percent sign and its word exchanged"): percent_word,
    Feature("iso-date", "with a date in ISO form"): iso_date,
    Feature("date-spelling", "with a date in another spelling"): other_date,
    Feature("time-spelling", "with a time in another spelling"): other_time,
    LATEX: latex,
}
