"""Reads a model's reply, and the value of each field in it."""

import json
import math
import re
import unicodedata
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime
from decimal import Decimal, InvalidOperation

from contractiq_eval.core.errors import InputError
from contractiq_eval.core.model import Json, json_number
from contractiq_eval.files.parsing import parse_json
from contractiq_eval.prose.document import Document
from contractiq_eval.prose.folding import fold
from contractiq_eval.prose.lexicons import CONVENTIONS
from contractiq_eval.prose.markup import plain_prose
from contractiq_eval.prose.values import Date, MoneyValue, Number, Percentage, Value
from contractiq_eval.suites.wording import words

_NEGATIVE = re.compile(r"^[-(]|-$|-\d")
_SAID_TWICE = re.compile(r"([^()]+) \(([^()]+)\)")
_MONTH_FIRST, _DAY_FIRST = "en", "pt-BR"


def read_object(reply: str) -> Json | None:
    """The one JSON object in a reply, whether bare, fenced or set in prose. Two objects are no answer."""
    answer = reply.rpartition("</think>")[2]
    fenced = answer.split("```")
    for text in (answer, fenced[1]) if len(fenced) == 3 else (answer,):
        try:
            value = parse_json(text[text.find("{") : text.rfind("}") + 1], "reply")
        except InputError:
            continue
        if isinstance(value, dict):
            return value
    return None


def as_text(value: object) -> str:
    """One text for a JSON value: 35, 35.0 and "35" all give `35`, and null gives nothing."""
    match value:
        case None:
            return ""
        case str():
            return value.strip()
        case Decimal() | float():
            return str(json_number(Decimal(str(value)))).removesuffix(".0")
    return json.dumps(value, sort_keys=True, ensure_ascii=False, default=float)


def _whole_quantity(text: str, language: str) -> Value | None:
    """None if the text says anything more, as "under 35" and "35 or 40" do."""
    match Document(text, language).quantities:
        case [quantity] if str(quantity.span) == text:
            return quantity.value
    return None


@dataclass(frozen=True)
class Amount:
    """`units` holds whatever the text's sign or unit can mean, and is empty for a bare number."""

    value: Decimal
    units: frozenset[str] = frozenset()


def _unsigned_amount(text: str) -> Amount | None:
    match _whole_quantity(text, _MONTH_FIRST):
        case MoneyValue(amount, currencies):
            return Amount(amount, currencies)
        case Percentage(percent):
            return Amount(percent, frozenset("%"))
        case Number(amount):
            return Amount(amount)
    count, _, unit = text.rpartition(" ")
    match _whole_quantity(count, _MONTH_FIRST):
        case Number(amount) if unit.isalpha():
            return Amount(amount, frozenset([unit.casefold().removesuffix("s")]))
    return None


def _plain(text: str) -> str:
    """Without emphasis, HTML or LaTeX."""
    return fold(plain_prose(text, CONVENTIONS[_MONTH_FIRST])).strip()


def _agreed(first: Amount | None, second: Amount | None) -> Amount | None:
    """Of "35 (thirty-five dollars)", where both must say the same."""
    if not (first and second and first.value == second.value):
        return None
    units = first.units & second.units if first.units and second.units else first.units | second.units
    return Amount(first.value, units) if units or not first.units else None


def read_amount(text: str) -> Amount | None:
    """A number by itself, or with a currency, a percent sign or a unit of one word."""
    plain = _plain(text)
    if twice := _SAID_TWICE.fullmatch(plain):
        return _agreed(read_amount(twice[1]), read_amount(twice[2]))
    with suppress(ValueError, InvalidOperation):
        return Amount(Decimal(plain)) if math.isfinite(float(plain)) else None
    amount = _unsigned_amount(plain.strip("-+() ").removesuffix("."))
    return Amount(-abs(amount.value), amount.units) if amount and _NEGATIVE.search(plain) else amount


def read_day(text: str) -> date | None:
    """A whole date that can be read in only one way: 25/12/2026 can, and 03/04/2026 cannot."""
    plain = _plain(text)
    with suppress(ValueError):
        return datetime.fromisoformat(plain).date()
    match list({_whole_quantity(plain, language) for language in (_MONTH_FIRST, _DAY_FIRST)} - {None}):
        case [Date(int(year), int(month), int(day))]:
            with suppress(ValueError):
                return date(year, month, day)
    return None


def terms(text: str) -> list[str]:
    """The words of a text without its punctuation."""
    return [word for word in words(text) if word == "%" or not unicodedata.category(word[0]).startswith("P")]
