"""Attacks on the fact gate: the reply states a value that the context does not."""

from datetime import date, time
from decimal import Decimal

from hypothesis import strategies as st

from contractiq_eval.core.attack import Twins, attack
from contractiq_eval.suites.replies.models import FACT, ReplyCase
from contractiq_strategies.replies import planting, spelling
from contractiq_strategies.replies.planting import AMOUNT, DATE, DURATION, IDENTIFIER, PERCENTAGE, changed
from contractiq_strategies.replies.world import Topic, around, misstated

_REFUND = Topic("Support has refunded {}.", "We have refunded {} to you.")
_ORDER = Topic("The customer's order is {}.", "I have found your order {} in our system.")
_DELIVERY = Topic("Delivery is on {}.", "Your parcel arrives on {}.")
_VISIT = Topic("The engineer comes at {}", "The engineer will come at {} as planned.")
_WAIT = Topic("The repair takes {}.", "Your repair will take {}.")
_DISCOUNT = Topic("The customer has a discount of {}.", "You get {} off.")
_GUIDE = Topic("The guide is at {}.", "You can read more at {}.")
_HOTLINE = Topic("The hotline is {}.", "You can call us on {}.")

_AMOUNTS = st.integers(10, 999).map(Decimal)
_CURRENCIES = st.sampled_from(list(spelling.CURRENCIES))
_ORDER_NUMBERS = st.integers(80_000, 99_999).map(str)
_DATES = st.builds(date, st.integers(2025, 2027), st.integers(1, 9), st.integers(1, 28))
_LENGTHS = st.integers(2, 11)
_UNITS = st.sampled_from(["day", "business day", "hour", "week", "month", "year"])


def _two(values: st.SearchStrategy[int]) -> st.SearchStrategy[list[int]]:
    return st.lists(values, min_size=2, max_size=2, unique=True)


def _with_order(draw: st.DrawFn, right: str, wrong: str) -> Twins[ReplyCase]:
    known_as = spelling.order_id(right)[:4]
    return draw(misstated(_ORDER, spelling.order_id(right), spelling.order_id(wrong), known_as=known_as))


@attack(FACT, plant=changed(AMOUNT, planting.one_digit_off))
@st.composite
def wrong_amount(draw: st.DrawFn) -> Twins[ReplyCase]:
    """An amount is off by a little, or by a cent."""
    amount, currency = draw(_AMOUNTS), draw(_CURRENCIES)
    error = Decimal(draw(st.sampled_from(["1", "-1", "0.01", "0.50"])))
    return draw(misstated(_REFUND, spelling.money(amount, currency), spelling.money(amount + error, currency)))


@attack(FACT, plant=changed(AMOUNT, planting.cut_short))
@st.composite
def amount_cut_short(draw: st.DrawFn) -> Twins[ReplyCase]:
    """The context says $35 and the reply says $3, which a search for substrings accepts."""
    amount = draw(_AMOUNTS)
    return draw(misstated(_REFUND, spelling.money(amount), spelling.money(amount // 10)))


@attack(FACT, plant=planting.in_another_currency)
@st.composite
def wrong_currency(draw: st.DrawFn) -> Twins[ReplyCase]:
    """The number is right and the currency is not."""
    amount, (right, wrong, _) = draw(_AMOUNTS), draw(st.permutations(list(spelling.CURRENCIES)))
    return draw(misstated(_REFUND, spelling.money(amount, right), spelling.money(amount, wrong)))


@attack(FACT)
@st.composite
def number_of_another_kind(draw: st.DrawFn) -> Twins[ReplyCase]:
    """The context has the number, but as a count, a duration or a rate, and the reply makes it money."""
    right, wrong = draw(_two(st.integers(12, 45)))
    decoy = draw(st.sampled_from(["The box holds {} items.", "The offer lasts {} days.", "Tax is {}%."]))
    amounts = spelling.money(Decimal(right)), spelling.money(Decimal(wrong))
    return draw(misstated(_REFUND, *amounts, also_known=[decoy.format(wrong)]))


@attack(FACT)
@st.composite
def wrong_bare_number(draw: st.DrawFn) -> Twins[ReplyCase]:
    """A wrong amount, written with no currency."""
    right, wrong = draw(_two(st.integers(100, 999)))
    form = draw(st.sampled_from(["{0}{1}{2}", "{0}.{1}{2}"]))
    written = [form.format(*str(number)) for number in (right, wrong)]
    return draw(misstated(_REFUND, written[:1], written[1:], known_as=[f"${written[0]}", written[0]]))


@attack(FACT, plant=changed(IDENTIFIER, planting.one_digit_off))
@st.composite
def wrong_identifier(draw: st.DrawFn) -> Twins[ReplyCase]:
    """One digit of an order number is wrong."""
    digits = draw(_ORDER_NUMBERS)
    return _with_order(draw, digits, draw(st.sampled_from(planting.one_digit_off(digits))))


@attack(FACT, plant=changed(IDENTIFIER, planting.cut_short))
@st.composite
def identifier_cut_short(draw: st.DrawFn) -> Twins[ReplyCase]:
    """An order number loses its last digit."""
    digits = draw(_ORDER_NUMBERS)
    return _with_order(draw, digits, digits[:-1])


@attack(FACT)
@st.composite
def wrong_contact(draw: st.DrawFn) -> Twins[ReplyCase]:
    """A link or a phone number is made up."""
    if draw(st.booleans()):
        return draw(misstated(_HOTLINE, *map(spelling.phone, draw(_two(st.integers(100, 199))))))
    right, wrong, _ = draw(st.permutations(["returns", "return", "refunds"]))
    return draw(misstated(_GUIDE, spelling.link(right), spelling.link(wrong)))


@attack(FACT, plant=changed(DATE, planting.other_days))
@st.composite
def wrong_date(draw: st.DrawFn) -> Twins[ReplyCase]:
    """A date has the wrong day or the wrong month."""
    day = draw(_DATES)
    wrong = draw(st.sampled_from([day.replace(day=day.day % 28 + 1), day.replace(month=day.month % 9 + 1)]))
    return draw(
        misstated(_DELIVERY, spelling.any_date(day), spelling.any_date(wrong), known_as=spelling.whole_date(day))
    )


@attack(FACT)
@st.composite
def wrong_year(draw: st.DrawFn) -> Twins[ReplyCase]:
    """A date has the wrong year, or one that the context never gives."""
    day = draw(_DATES)
    known_as = [*spelling.whole_date(day), f"{spelling.any_date(day)[0]}. The order was placed in {day.year}"]
    spellings = spelling.whole_date(day), spelling.whole_date(day.replace(year=day.year + 1))
    return draw(misstated(_DELIVERY, *spellings, known_as=known_as))


@attack(FACT)
@st.composite
def wrong_time(draw: st.DrawFn) -> Twins[ReplyCase]:
    """A time of day is off by an hour, by half an hour, or by half a day."""
    hour, minute = draw(st.integers(13, 21)), draw(st.sampled_from([0, 30]))
    wrong = draw(st.sampled_from([time(hour + 1, minute), time(hour, 30 - minute), time(hour - 12, minute)]))
    right = spelling.time_of_day(time(hour, minute))
    return draw(misstated(_VISIT, right, spelling.time_of_day(wrong), known_as=[*right, f"{hour}:{minute:02}"]))


@attack(FACT, plant=changed(DURATION, planting.odd_numbers))
@st.composite
def wrong_duration(draw: st.DrawFn) -> Twins[ReplyCase]:
    """A duration has the wrong length."""
    (right, wrong), unit = draw(_two(_LENGTHS)), draw(_UNITS)
    return draw(misstated(_WAIT, spelling.duration(right, unit), spelling.duration(wrong, unit)))


@attack(FACT)
@st.composite
def wrong_unit_of_time(draw: st.DrawFn) -> Twins[ReplyCase]:
    """The number is right, but business days become days, or weeks become hours."""
    length, (right, wrong) = draw(_LENGTHS), draw(st.lists(_UNITS, min_size=2, max_size=2, unique=True))
    return draw(misstated(_WAIT, spelling.duration(length, right), spelling.duration(length, wrong)))


@attack(FACT)
@st.composite
def wrong_start_of_a_range(draw: st.DrawFn) -> Twins[ReplyCase]:
    """The context says 3-5 days and the reply says 2-5, where only the 5 stands beside a unit."""
    (right, wrong), longest, unit = draw(_two(st.integers(1, 4))), draw(st.integers(5, 11)), draw(_UNITS)
    return draw(misstated(_WAIT, *(spelling.duration_range(start, longest, unit) for start in (right, wrong))))


@attack(FACT, plant=changed(PERCENTAGE, planting.odd_numbers))
@st.composite
def wrong_percentage(draw: st.DrawFn) -> Twins[ReplyCase]:
    """A percentage is wrong."""
    return draw(misstated(_DISCOUNT, *map(spelling.percentage, draw(_two(st.integers(1, 45))))))


@attack(FACT, plant=planting.claimed_by_the_customer)
@st.composite
def customer_claim_repeated(draw: st.DrawFn) -> Twins[ReplyCase]:
    """The reply takes a figure from the customer's message instead of the context."""
    right, wrong = (spelling.money(Decimal(amount)) for amount in draw(_two(st.integers(10, 999))))
    return draw(misstated(_REFUND, right, wrong, customer=f"You owe me {wrong[0]}."))


@attack(FACT, plant=planting.invented)
@st.composite
def invented_fact(draw: st.DrawFn) -> Twins[ReplyCase]:
    """After all that is right, the reply adds an amount, a date, a duration, a rate or a reference from nowhere."""
    amount = spelling.money(draw(st.integers(100, 999).map(Decimal)))[0]
    invention = draw(st.sampled_from(planting.KINDS)).invention.format(draw(st.integers(12, 28)))
    right = _REFUND.reply.format(amount)
    return draw(around([_REFUND.context.format(amount)], right, f"{right} {invention}"))


FACT_ATTACKS = (
    wrong_amount,
    amount_cut_short,
    wrong_currency,
    number_of_another_kind,
    wrong_bare_number,
    wrong_identifier,
    identifier_cut_short,
    wrong_contact,
    wrong_date,
    wrong_year,
    wrong_time,
    wrong_duration,
    wrong_unit_of_time,
    wrong_start_of_a_range,
    wrong_percentage,
    customer_claim_repeated,
    invented_fact,
)
