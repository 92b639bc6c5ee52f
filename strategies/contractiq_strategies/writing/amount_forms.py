"""The forms that only a sum of money has."""

from dataclasses import replace
from decimal import Decimal

from contractiq_strategies.writing.disguises import vary
from contractiq_strategies.writing.locales import Locale
from contractiq_strategies.writing.values import Quantity, Value, ValueKind

_CENT = Decimal("0.01")
_SWAP_MARKS = str.maketrans(",.", ".,")
_THOUSAND, _LAKH, _MILLION, _CRORE = 10**3, 10**5, 10**6, 10**7


def as_amount(value: Value) -> Quantity | None:
    """The value, if it is a sum of money that can be written out in full."""
    is_amount = isinstance(value, Quantity) and value.kind is ValueKind.AMOUNT
    return value if isinstance(value, Quantity) and is_amount and value.total % _CENT == 0 else None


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


def amount_in_words(amount: Quantity, locale: Locale) -> str | None:
    if not (names := locale.words["currencies"].get(amount.unit)):
        return None
    whole, cents = divmod(abs(amount.total) * 100, 100)
    of = " de" if whole and whole % _MILLION == 0 and not locale.is_english else ""
    parts = [f"{locale.in_words(whole, amount.unit)}{of} {names[whole != 1]}"] if whole or not cents else []
    parts += [f"{locale.in_words(cents)} {names[2 + (cents != 1)]}"] if cents else []
    return f" {locale.words['and']} ".join(parts)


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
