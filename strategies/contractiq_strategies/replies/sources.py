"""The facts that a generated context gives, and the ways in which it spells them."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import partial
from typing import Any

from contractiq_eval.core.feature import Feature
from contractiq_strategies.choices import Choices
from contractiq_strategies.replies.world import ENGLISH, GROUPS, FactSentence, ReplyDraft, around
from contractiq_strategies.writing.amount_forms import symbol_template
from contractiq_strategies.writing.date_forms import no_year
from contractiq_strategies.writing.disguises import in_form, vary
from contractiq_strategies.writing.forms import CODE_SPELLING, FORMS, JSON_KEYS
from contractiq_strategies.writing.groups import Group
from contractiq_strategies.writing.locales import BUSINESS_DAY, Locale
from contractiq_strategies.writing.pieces import Piece, Pieces, filled, text_of
from contractiq_strategies.writing.values import Clock, Code, Day, Quantity, Value, ValueKind

_SOURCE_SPELLING = Feature("source-spelling", "whose source spells a value in another way")
_RANGE_SPELLING = Feature("range-spelling", "with a range in another spelling")


def _code_spelling(value: Value, locale: Locale, variation: int) -> str | None:
    """Only for the identifiers and links below, of which it is known what may be left out."""
    if not isinstance(value, Code):
        return None
    if value.kind is ValueKind.LINK:
        address = value.text.removeprefix("https://")
        return vary([address, f"https://www.{address}/", f"[our guide]({value.text})"], variation)
    if value.text.startswith("ORD-"):
        return vary(["ord-", "ORD", "#ORD-", "#", ""], variation) + value.text.removeprefix("ORD-")
    parts = value.text.split("-")
    return vary(["({}) {}-{}", "{}.{}.{}", "{} {} {}"], variation).format(*parts) if len(parts) == 3 else None


_CODES = {CODE_SPELLING: partial(in_form, _code_spelling)}
GENERATED_GROUPS = (Group(_CODES, 3 / 4), *GROUPS)


@dataclass(frozen=True)
class Fact:
    """A statement with the values that it may give. `as_data` gives one as JSON does, where the key is its label."""

    statement: FactSentence
    values: Sequence[Value]
    as_data: Callable[[Any], object] | None = None
    also_known: tuple[str, ...] = ()

    def _context(self, value: Value, choices: Choices) -> str:
        is_data, is_respelt = choices.section(1), choices.section(1)
        form, variation = choices.position(), choices.position()
        if self.as_data and is_data.maybe(JSON_KEYS, 1 / 4):
            return json.dumps(self.as_data(value))
        forms = (each for each in FORMS.values() if each is not no_year)  # The reply may need it.
        spellings = [text for each in forms if (text := each(value, ENGLISH, variation))]
        if isinstance(value, Code) and (text := _code_spelling(value, ENGLISH, variation % 3)) and "[" not in text:
            spellings.append(text)
        is_plain = not (spellings and is_respelt.maybe(_SOURCE_SPELLING))
        return self.statement.context.format(value.write(ENGLISH) if is_plain else vary(spellings, form))

    def reply(self, choices: Choices) -> ReplyDraft:
        piece = Piece.of(value := choices.pick(self.values), ENGLISH)
        context, plain = self._context(value, choices), self.statement.context.format(piece.text)
        sentence = filled(self.statement.reply, piece)
        return around(choices, (context, *self.also_known), sentence, known=(plain, *self.also_known))


def amount(number: str, currency: str = "USD", scale: int = 1) -> Quantity:
    return Quantity(ValueKind.AMOUNT, Decimal(number), currency, scale, symbol_template(currency, ENGLISH))


def span(length: int, unit: str) -> Quantity:
    return Quantity(ValueKind.DURATION, Decimal(length), unit, template="{number} {unit}")


def percentage(number: str) -> Quantity:
    return Quantity(ValueKind.RATE, Decimal(number), template="{number}%")


def _numbers(*numbers: str) -> list[Quantity]:
    return [Quantity(ValueKind.NUMBER, Decimal(number)) for number in numbers]


_REFUNDED = FactSentence("Support has refunded {}.", "We have refunded {} to you.")
_AMOUNTS = [amount(n, code) for n in ("35", "148", "62.50", "417", "1480", "86.15") for code in ("USD", "EUR", "GBP")]
_UNITS = ("day", BUSINESS_DAY, "hour", "week", "month", "year")

REFUND = Fact(_REFUNDED, _AMOUNTS, lambda value: {"refund": float(value.number)})
REFUND_IN_A_CURRENCY = replace(REFUND, as_data=lambda value: {"refund": float(value.number), "currency": value.unit})
REFUND_BESIDE_NUMBERS = replace(REFUND, also_known=("The offer lasts 19 days.", "Tax is 23%.", "The box weighs 41 kg."))
BARE_REFUND = Fact(_REFUNDED, _numbers("148", "417", "6.25", "8.73"))
PRICE = Fact(FactSentence("The repair costs {}.", "The price of the repair is {}."), _AMOUNTS)
LIMIT = Fact(
    FactSentence("The limit is {}.", "Your limit is {}."),
    [amount("1.2", scale=10**6), amount("35", scale=10**3), amount("3", "INR", 10**5), amount("7", "INR", 10**7)],
)
CHAIRS = Fact(FactSentence("The box holds {} chairs.", "There are {} chairs in the box."), _numbers("4", "7", "13"))
WEIGHT = Fact(
    FactSentence("The parcel weighs {}.", "Your parcel weighs {}."),
    [Quantity(ValueKind.MEASURE, Decimal(n), "kg", template="{number} kg") for n in ("23", "7.5")],
)
ORDER = Fact(
    FactSentence("The customer's order is {}.", "I have found your order {} in our system."),
    [Code(ValueKind.IDENTIFIER, f"ORD-{number}") for number in (88213, 90417, 96508, 81962)],
    lambda value: {"order_id": value.text},
)
DELIVERY = Fact(
    FactSentence("Delivery is on {}.", "Your parcel arrives on {}."),
    [Day(y, m, d, "{name} {d}, {y}", True) for y in (2026, 2027) for m, d in ((3, 14), (1, 2), (9, 21), (5, 8))],
    lambda day: {"delivery_date": f"{day.year}-{day.month:02}-{day.day:02}"},
)
DELIVERY_IN_A_YEAR = replace(
    DELIVERY, values=[replace(day, is_year_understood=False) for day in DELIVERY.values if isinstance(day, Day)]
)
CLOSING = Fact(
    FactSentence("On Mondays we close at {} sharp.", "We close at {} on Mondays."),
    [Clock(hour, minute, "{h}{minutes} {half}m") for hour in (17, 13, 16, 21) for minute in (30, 0)],
    lambda clock: {"Monday": f"7:0-{clock.hour}:{clock.minute}"},
)
REPAIR = Fact(
    FactSentence("The repair takes {}.", "Your repair will take {}."),
    [span(length, unit) for length in (5, 3, 14, 11) for unit in _UNITS],
    lambda value: {f"repair_{value.unit.replace(' ', '_')}s": int(value.number)},
)
DISCOUNT = Fact(
    FactSentence("The customer has a discount of {}.", "You get {} off."),
    [percentage(number) for number in ("15", "7", "35", "12.5")],
    lambda value: {"discount_percent": float(value.number)},
)
GUIDE = Fact(
    FactSentence("The guide is at {} now.", "You can read more at {}."),
    [Code(ValueKind.LINK, f"https://help.example.com/{page}") for page in ("returns", "refunds")],
)
HOTLINE = Fact(
    FactSentence("The hotline is {}.", "You can call us on {}."),
    [Code(ValueKind.IDENTIFIER, f"202-555-01{line}") for line in (47, 83)],
)


def repair_in_a_range(choices: Choices) -> ReplyDraft:
    """Only the longer end stands beside the unit."""
    shortest, longest, unit = choices.pick((3, 2, 4)), choices.pick((11, 9, 17)), choices.pick(_UNITS)
    start = Piece.of(replace(span(shortest, unit), template="{number}"), ENGLISH)
    ends = replace(start, is_embedded=True, ceiling=Decimal(longest)), Piece(span(longest, unit).write(ENGLISH))
    form = choices.vary(_RANGE_SPELLING, ["{}-{}", "{} to {}", "{}–{}", "between {} and {}"])
    sentence: Pieces = filled(REPAIR.statement.reply.format(form), *ends)
    return around(choices, [text_of(filled(REPAIR.statement.context.format("{}-{}"), *ends))], sentence)
