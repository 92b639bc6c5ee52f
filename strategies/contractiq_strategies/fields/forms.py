"""Writes a field's amount or date: in the writer's forms, and in those that only a field has."""

from decimal import Decimal
from functools import partial

from contractiq_eval.core.feature import Feature
from contractiq_strategies.choices import Choices
from contractiq_strategies.writing import groups
from contractiq_strategies.writing.disguises import in_form, vary
from contractiq_strategies.writing.forms import NUMERIC_DATE
from contractiq_strategies.writing.locales import Locale, locale
from contractiq_strategies.writing.pieces import Piece
from contractiq_strategies.writing.values import Day, Quantity, Value, ValueKind

ENGLISH = locale("en")
_AS_TEXT = Feature("number-as-text", "with a number given as a string")


def dollars(amount: Decimal) -> Quantity:
    return Quantity(ValueKind.AMOUNT, amount, "USD", template="{number}", is_grouped=False)


def _number_notation(value: Value, locale: Locale, variation: int) -> str | None:
    forms = ["+{:,.2f}", "{:.11e}", "{:,.2f} dollars."]
    return vary(forms, variation).format(value.total) if isinstance(value, Quantity) else None


def _timestamp(value: Value, locale: Locale, variation: int) -> str | None:
    if not isinstance(value, Day):
        return None
    day = value.write(locale)
    return vary([f"{day}T09:30:00.000Z", f"{day} 23:15-03:00", day.replace("-", "/")], variation)


_OWN_FORMS = {
    Feature("number-notation", "with a plus sign, an exponent or a full stop"): partial(in_form, _number_notation),
    Feature("timestamp", "with a date as a program writes it"): partial(in_form, _timestamp),
}
# A field has no language to settle whether 03/04 is in March, and its value has no layout.
_GROUPS = (
    groups.DECIMALS,
    groups.VALUES.without([NUMERIC_DATE]).joined(_OWN_FORMS),
    groups.CHARACTERS,
    groups.EMPHASES,
)


def in_one_form(choices: Choices, right: Value, wrong: Value) -> tuple[object, object]:
    """Both values as a reply might give them. An amount in no disguise is a JSON number."""
    pieces = (Piece.of(right, ENGLISH),), (Piece.of(wrong, ENGLISH),)
    texts = groups.disguised(choices, *pieces, ENGLISH, _GROUPS)
    as_text = choices.section(1)
    is_plain = isinstance(right, Quantity) and texts == (pieces[0][0].text, pieces[1][0].text)
    return (float(texts[0]), float(texts[1])) if is_plain and not as_text.maybe(_AS_TEXT) else texts
