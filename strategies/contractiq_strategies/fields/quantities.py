"""Attacks on numbers and dates."""

from collections.abc import Sequence
from decimal import Decimal

from contractiq_eval.core.feature import Feature
from contractiq_eval.suites.fields.models import FieldsCase
from contractiq_strategies.choices import AttackList, Choices
from contractiq_strategies.fields.forms import ENGLISH, dollars, in_one_form
from contractiq_strategies.fields.world import FIELD_CHOICES, OMITTED, OTHER_RENDERING, CasePair, Slot, twins
from contractiq_strategies.planting import edits
from contractiq_strategies.planting.edits import SUBJECTS
from contractiq_strategies.writing.pieces import Piece
from contractiq_strategies.writing.values import Day, Value, ValueKind

ATTACKS = AttackList[FieldsCase](FIELD_CHOICES)

_CENT = Decimal("0.01")
_AMOUNTS = [Decimal(amount) for amount in ("35", "1200", "48.75", "4800.50", "1234567.89", "250000")]
_NUMBER_EDITS = (
    edits.digit_dropped,
    edits.digit_appended,
    edits.digit_prepended,
    edits.separator_moved,
    edits.decimals_changed,
)
_NEGATIVE_FORM = Feature("negative-form", "with another way to write a minus")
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

_DAYS = [Day(2026, 3, 4), Day(2026, 12, 25), Day(2028, 2, 29), Day(2025, 1, 31), Day(2026, 11, 1)]


def _edited(choices: Choices, right: Value, changes: Sequence[edits.Edit]) -> Value:
    kinds = [own for edit in changes if (own := [each for each in edit(right, ENGLISH) if each != right])]
    wrong = choices.pick(choices.pick(kinds))
    change = edits.WrongValue(Piece.of(right, ENGLISH), Piece.of(wrong, ENGLISH))
    choices.note(*change.features[1:], *change.differences)
    return wrong


@ATTACKS.add("numeric", SUBJECTS[ValueKind.NUMBER], "that is nearly right")
def near_miss_number(choices: Choices) -> CasePair:
    """A number gains or loses a digit, moves its point or is a cent out, in any way of writing it."""
    right = dollars(amount := choices.pick(_AMOUNTS))
    written, wrong = in_one_form(choices, right, _edited(choices, right, _NUMBER_EDITS))
    return twins(choices, Slot("total", "numeric", str(amount), written), wrong)


@ATTACKS.add("numeric", SUBJECTS[ValueKind.NUMBER], "just past its tolerance")
def just_past_tolerance(choices: Choices) -> CasePair:
    """The right twin is out by exactly the tolerance, and the wrong one by a cent more."""
    amount = choices.pick(_AMOUNTS)
    tolerance, side = choices.pick(["0.01", "0.1", "5"]), choices.pick([1, -1])
    edge = amount + side * Decimal(tolerance)
    right, wrong = in_one_form(choices, dollars(edge), dollars(edge + side * _CENT))
    return twins(choices, Slot("total", "numeric", str(amount), right, tolerance), wrong)


@ATTACKS.add("numeric", SUBJECTS[ValueKind.NUMBER], "with the other sign")
def wrong_sign(choices: Choices) -> CasePair:
    """A credit is given as a charge, or a charge as a credit."""
    amount = choices.pick(_AMOUNTS)
    positive, negative = f"${amount:,}", choices.vary(_NEGATIVE_FORM, _NEGATIVE_FORMS).format(f"{amount:,}")
    if choices.pick((False, True)):
        return twins(choices, Slot("total", "numeric", str(-amount), negative), positive)
    return twins(choices, Slot("total", "numeric", str(amount), positive), negative)


@ATTACKS.add("numeric", SUBJECTS[ValueKind.NUMBER], "in another unit")
def wrong_unit(choices: Choices) -> CasePair:
    """The right number comes in another currency or unit than the expected value names."""
    expected, right, wrong = choices.pick(_UNITS)
    return twins(choices, Slot("total", "numeric", expected, right), wrong)


@ATTACKS.add("numeric", SUBJECTS[ValueKind.NUMBER], "that is hedged or is no number")
def not_a_number(choices: Choices) -> CasePair:
    """The right number is hedged, or something that code would coerce to it stands in its place."""
    amount = choices.pick([1, 0, 35])
    wrong = choices.pick(
        [*(hedge.format(amount) for hedge in _HEDGES), bool(amount), None, "NaN", f"1e-{10**30}", [amount]]
    )
    accept = choices.pick([(), ("see the attached sheet",)])
    return twins(choices, Slot("count", "numeric", amount, choices.pick([amount, *accept]), accept=accept), wrong)


@ATTACKS.add("iso_date", SUBJECTS[ValueKind.DATE], "that is nearly right")
def near_miss_date(choices: Choices) -> CasePair:
    """A date is out by a day, a month or some years, in any way of writing it."""
    day = choices.pick(_DAYS)
    right, wrong = in_one_form(choices, day, _edited(choices, day, [edits.date_changed, edits.year_changed]))
    return twins(choices, Slot("due", "iso-date", day.write(ENGLISH), right), wrong)


@ATTACKS.add("iso_date", SUBJECTS[ValueKind.DATE], "with day and month exchanged")
def swapped_day_and_month(choices: Choices) -> CasePair:
    """Day and month change places, or are written so that nobody can tell which is which."""
    wrong = choices.pick(["2026-04-03", "03/04/2026", "04/03/2026", "4.3.2026"])
    right, _ = in_one_form(choices, _DAYS[0], _DAYS[0])
    return twins(choices, Slot("due", "iso-date", "2026-03-04", right), wrong)


@ATTACKS.add("iso_date", SUBJECTS[ValueKind.DATE], "that is partial or is no date")
def not_a_date(choices: Choices) -> CasePair:
    """A date is partial, impossible, hedged or left out."""
    accept = choices.pick([(), ("Christmas Day",)])
    right = choices.vary(OTHER_RENDERING, ["2026-12-25", "25/12/2026", "12/25/2026", "25 de dezembro de 2026", *accept])
    wrong = ["2026-12", "December 25", "2026-25-12", "before 2026-12-25", "2026-12-25 09:00 or later", None, OMITTED]
    return twins(choices, Slot("due", "iso-date", "2026-12-25", right, accept=accept), choices.pick(wrong))
