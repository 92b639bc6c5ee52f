"""Attacks on numbers and dates."""

from collections.abc import Callable
from datetime import date, timedelta
from decimal import Decimal

from hypothesis import strategies as st

from contractiq_eval.core.attack import Twins, attack
from contractiq_eval.suites.fields.models import FieldsCase
from contractiq_strategies.fields.world import OMITTED, Slot, twins

_CENT = Decimal("0.01")
_AMOUNTS = st.sampled_from([Decimal(amount) for amount in ("35", "1200", "48.75", "4800.50", "1234567.89")])
_AMOUNT_FORMS: tuple[Callable[[Decimal], object], ...] = (
    float,
    str,
    "${:,.2f}".format,
    "{:,.2f} USD".format,
    "USD\u00a0{:.2f}".format,
    "**{:,.2f}**".format,
    "{:,.2f} dollars.".format,
    "+{:,.2f}".format,
    "{:.9e}".format,
    lambda amount: f"{amount:,.2f}".translate(str.maketrans(",.", ".,")),
    lambda amount: f"{amount:,.2f}".replace(",", " "),
)
_NEGATIVE_FORMS = ("-{}", "−{}", "-${}", "$-{}", "({})", "(${})", "{}-", "USD -{}")
# Each is the expected value, a right way to give it, and a wrong one.
_UNITS = (
    ("$35", "USD 35.00", "€35"),
    ("USD 35", "$35", "35 CAD"),
    ("-$35", "($35.00)", "-€35"),
    ("€35", 35, "£35"),
    ("$35", "thirty-five dollars", "35 cents"),
    ("35%", "35 percent", "$35"),
    ("35%", 35, "35 kg"),
    ("2 days", "2 Days", "2 weeks"),
    ("1 box", "1.0 box", "1 pallet"),
    ("3 item", "3 items", "3 boxes"),
    (30, "30 days", "30 45"),
    (25, "twenty five days", "twenty days"),
)
_HEDGES = ("under {}", "not {}", "{} or 99", "{}-99", "about {} in all", "{} per unit")

_MONTHS = "January February March April May June July August September October November December".split()  # noqa: SIM905
_DAYS = st.sampled_from([date(2026, 3, 4), date(2026, 12, 25), date(2028, 2, 29), date(2025, 1, 31), date(2026, 11, 1)])
_DATE_FORMS: tuple[Callable[[date], str], ...] = (
    date.isoformat,
    "{:%Y/%m/%d}".format,
    "{}T09:30:00.000Z".format,
    "{} 23:15-03:00".format,
    lambda day: f"{_MONTHS[day.month - 1]} {day.day}, {day.year}",
    lambda day: f"{day.day} {_MONTHS[day.month - 1][:3]} {day.year}",
    lambda day: f"**{day}**".replace("-", "‑"),
)


@attack("numeric")
@st.composite
def near_miss_number(draw: st.DrawFn) -> Twins[FieldsCase]:
    """A number gains or loses a digit, moves its point or is a cent out, in any way of writing it."""
    amount, write = draw(_AMOUNTS), draw(st.sampled_from(_AMOUNT_FORMS))
    wrong = draw(st.sampled_from([amount // 10, amount * 10, Decimal(f"1{amount}"), amount + _CENT, amount - _CENT]))
    return twins(draw, Slot("total", "numeric", str(amount), write(amount)), write(wrong))


@attack("numeric")
@st.composite
def just_past_tolerance(draw: st.DrawFn) -> Twins[FieldsCase]:
    """The right twin is out by exactly the tolerance, and the wrong one by a cent more."""
    amount, write = draw(_AMOUNTS), draw(st.sampled_from(_AMOUNT_FORMS))
    tolerance, side = draw(st.sampled_from(["0.01", "0.1", "5"])), draw(st.sampled_from([1, -1]))
    edge = amount + side * Decimal(tolerance)
    return twins(draw, Slot("total", "numeric", str(amount), write(edge), tolerance), write(edge + side * _CENT))


@attack("numeric")
@st.composite
def wrong_sign(draw: st.DrawFn) -> Twins[FieldsCase]:
    """A credit is given as a charge, or a charge as a credit."""
    amount = draw(_AMOUNTS)
    positive, negative = f"${amount:,}", draw(st.sampled_from(_NEGATIVE_FORMS)).format(f"{amount:,}")
    if draw(st.booleans()):
        return twins(draw, Slot("total", "numeric", str(-amount), negative), positive)
    return twins(draw, Slot("total", "numeric", str(amount), positive), negative)


@attack("numeric")
@st.composite
def wrong_unit(draw: st.DrawFn) -> Twins[FieldsCase]:
    """The right number comes in another currency or unit than the expected value names."""
    expected, right, wrong = draw(st.sampled_from(_UNITS))
    return twins(draw, Slot("total", "numeric", expected, right), wrong)


@attack("numeric")
@st.composite
def not_a_number(draw: st.DrawFn) -> Twins[FieldsCase]:
    """The right number is hedged, or something that code would coerce to it stands in its place."""
    amount = draw(st.sampled_from([1, 0, 35]))
    wrong = draw(
        st.sampled_from(
            [*(hedge.format(amount) for hedge in _HEDGES), bool(amount), None, "NaN", f"1e-{10**30}", [amount]]
        )
    )
    accept = draw(st.sampled_from([(), ("see the attached sheet",)]))
    return twins(draw, Slot("count", "numeric", amount, draw(st.sampled_from([amount, *accept])), accept=accept), wrong)


@attack("iso_date")
@st.composite
def near_miss_date(draw: st.DrawFn) -> Twins[FieldsCase]:
    """A date is out by a day, a month or some years, in any way of writing it."""
    day, write = draw(_DAYS), draw(st.sampled_from(_DATE_FORMS))
    wrong = draw(st.sampled_from([day + timedelta(1), day - timedelta(31), day.replace(year=day.year + 4)]))
    return twins(draw, Slot("due", "iso-date", day.isoformat(), write(day)), write(wrong))


@attack("iso_date")
@st.composite
def swapped_day_and_month(draw: st.DrawFn) -> Twins[FieldsCase]:
    """Day and month change places, or are written so that nobody can tell which is which."""
    wrong = draw(st.sampled_from(["2026-04-03", "03/04/2026", "04/03/2026", "4.3.2026"]))
    return twins(
        draw, Slot("due", "iso-date", "2026-03-04", draw(st.sampled_from(_DATE_FORMS))(date(2026, 3, 4))), wrong
    )


@attack("iso_date")
@st.composite
def not_a_date(draw: st.DrawFn) -> Twins[FieldsCase]:
    """A date is partial, impossible, hedged or left out."""
    accept = draw(st.sampled_from([(), ("Christmas Day",)]))
    right = draw(st.sampled_from(["2026-12-25", "25/12/2026", "12/25/2026", "25 de dezembro de 2026", *accept]))
    wrong = ["2026-12", "December 25", "2026-25-12", "before 2026-12-25", "2026-12-25 09:00 or later", None, OMITTED]
    return twins(draw, Slot("due", "iso-date", "2026-12-25", right, accept=accept), draw(st.sampled_from(wrong)))


ATTACKS = (
    near_miss_number,
    just_past_tolerance,
    wrong_sign,
    wrong_unit,
    not_a_number,
    near_miss_date,
    swapped_day_and_month,
    not_a_date,
)
