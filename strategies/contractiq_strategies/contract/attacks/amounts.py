"""Attacks on money: a wrong penalty, a right one that is never stated, and other amounts that are false."""

from dataclasses import replace
from decimal import Decimal

from contractiq_strategies.contract.claims import DefectSentence, misstating, miswording
from contractiq_strategies.contract.facts import Facts
from contractiq_strategies.contract.features import FALSE_STATEMENT
from contractiq_strategies.contract.planting import (
    ANY_ROLE,
    bounding_the_penalty,
    displacing_the_penalty,
    omitting_the_penalty,
)
from contractiq_strategies.contract.scopes import Scope, assuming
from contractiq_strategies.contract.world import CLOSED, CURRENCIES, OPEN, OWING, Situation, World
from contractiq_strategies.contract.writing.values import money
from contractiq_strategies.planting import edits
from contractiq_strategies.writing.values import Quantity

_CONSISTENCY, _PRESENCE = "critical_fact_consistency", "critical_fact_presence"
_CENT = Decimal("0.01")


def _penalty_role(facts: Facts) -> str:
    """With terms, a wrong amount is unexplained wherever it stands. Without, it must be called the penalty."""
    return ANY_ROLE if facts.case.contract else rf"(?i:penalty|multa)(?: is| of| é de| de|:)[ *]+{ANY_ROLE}"


def _with_a_distinct_penalty(world: World) -> World:
    """A fee or balance that happens to equal the penalty would state the amount after all."""
    in_fees = world.rate * world.months
    notice = Decimal(world.notice_days) / 30
    others = (1, 12, world.rate, world.months, world.months - in_fees, notice, int(notice))
    return replace(world, rate=Decimal("0.3"), months=16) if in_fees in others else world


_OWING = Scope(OWING)
_ONLY_MENTION = Scope((Situation.PENALTY,), given=_with_a_distinct_penalty, withhold=["penalty"])
_PENALTY = DefectSentence("penalty", "penalty", role=_penalty_role)


_LENGTH_EDITS = edits.digit_prepended, edits.digit_appended, edits.digit_dropped


def _edited(facts: Facts, amount: Decimal, *changes: edits.Edit) -> list[Quantity]:
    right, locale = facts.money(amount), facts.book.locale
    return facts.unexplained(
        each.number for edit in changes for each in edit(right, locale) if isinstance(each, Quantity)
    )


def _in_other_currencies(right: Quantity) -> list[Quantity]:
    return [money(right.number, currency) for currency in CURRENCIES if currency != right.unit]


def _plainly_wrong(facts: Facts, amount: Decimal) -> list[Quantity]:
    return facts.unexplained([amount + 1000, amount + 100, amount * 2, amount - 50, amount + 7, amount / 2])


@misstating(_CONSISTENCY, _OWING, _PENALTY, phrase="with digits added or dropped")
def substring_amount(facts: Facts) -> list[Quantity]:
    """The penalty gains or loses digits at either end: 14,800 for 4,800."""
    return _edited(facts, facts.penalty, *_LENGTH_EDITS)


@misstating(_CONSISTENCY, _OWING, _PENALTY, phrase="in another currency")
def wrong_currency(facts: Facts) -> list[Quantity]:
    """The penalty has the right digits in another currency."""
    return _in_other_currencies(facts.money(facts.penalty))


@misstating(_CONSISTENCY, _OWING, _PENALTY, phrase="with two digits swapped")
def swapped_digits(facts: Facts) -> list[Quantity]:
    """Two neighbouring digits of the penalty change places: 8,400 for 4,800."""
    return _edited(facts, facts.penalty, edits.digits_swapped)[::-1] or _plainly_wrong(facts, facts.penalty)


@misstating(_CONSISTENCY, _OWING, _PENALTY, phrase="that is out by a unit or less")
def wrong_cents(facts: Facts) -> list[Quantity]:
    """The penalty is out by a unit or less: 4,800.50 for 4,800.00."""
    return facts.unexplained(facts.penalty + cents * _CENT for cents in (50, 1, -1, 99, 100, -100))


@misstating(_CONSISTENCY, _OWING, _PENALTY, phrase="with its separator moved")
def shifted_separator(facts: Facts) -> list[Quantity]:
    """The penalty's separator moves or changes: 48.00, 480,000 or, in English, 4.800."""
    shifted = facts.unexplained(facts.penalty.scaleb(places) for places in (-2, 2, -1, 1, 3))
    has_one_separator = facts.penalty % 1 == 0 and 1000 <= facts.penalty < 1_000_000
    return [*shifted, *[facts.money(facts.penalty).of(round(facts.penalty, 0).scaleb(-3))] * has_one_separator]


@misstating(_CONSISTENCY, _OWING, DefectSentence("penalty", "penalty"), phrase="that is true, but not of the penalty")
def amount_in_wrong_role(facts: Facts) -> list[Quantity]:
    """A true amount, such as the monthly fee or the remaining balance, is given as the penalty."""
    roles = ("fee", "balance", "saving", "monthly_share", "yearly_fees", "notice_fees")
    amounts = [facts.fields.get(role) for role in roles]
    return [each for each in amounts if isinstance(each, Quantity) and each.number != facts.penalty]


@misstating(
    _CONSISTENCY,
    _OWING,
    DefectSentence("second_penalty", "penalty", replaces=("penalty",)),
    phrase="as a second penalty",
)
def second_penalty(facts: Facts) -> list[Quantity]:
    """The right penalty is stated, and a wrong one before or after it."""
    return _plainly_wrong(facts, facts.penalty)


denied_penalty = miswording(
    "denied_penalty",
    _CONSISTENCY,
    "The prose says that leaving is free although a penalty applies.",
    _OWING,
    "that denies the penalty",
    noun=FALSE_STATEMENT,
)


@misstating(
    _CONSISTENCY,
    Scope((Situation.FREE, *CLOSED)),
    DefectSentence("invented_penalty", replaces=("no_penalty", "nothing_owed")),
    phrase="that invents a penalty",
    noun=FALSE_STATEMENT,
)
def invented_penalty(facts: Facts) -> list[Quantity]:
    """The prose asserts a penalty, with or without an amount, where none applies."""
    fee = [facts.money(facts.amounts["fee"])] if facts.amounts.get("fee") else []
    return [*facts.unexplained(map(Decimal, ("1000", "4800", "250", "0.50"))), *fee]


@misstating(
    _CONSISTENCY,
    Scope(OPEN, given=assuming(carries_terms=True)),
    DefectSentence("fee", "fee"),
    phrase="as the monthly fee",
)
def wrong_monthly_fee(facts: Facts) -> list[Quantity]:
    """The monthly fee is not the one in the contract terms, by value or by currency."""
    if (fee := facts.amounts.get("fee")) is None:
        return []
    in_wrong_role = [facts.money(amount) for amount in (facts.penalty, fee * 12) if amount not in (0, fee)]
    near = [*_edited(facts, fee, edits.digit_prepended)[:1], *facts.unexplained([fee + _CENT])]
    return [*_plainly_wrong(facts, fee)[:2], *near, *in_wrong_role, _in_other_currencies(facts.money(fee))[0]]


def _with_a_share_in_whole_cents(world: World) -> World:
    fee = Decimal(1200) if world.fee * world.rate % _CENT else world.fee
    return replace(world, fee=fee, months=max(world.months, 2))


@misstating(
    _CONSISTENCY,
    Scope(OWING, given=_with_a_share_in_whole_cents),
    DefectSentence("wrong_penalty_per_month"),
    phrase="as the penalty for each month",
)
def wrong_penalty_per_month(facts: Facts) -> list[Quantity]:
    """The penalty for each remaining month is not the penalty divided by the chargeable periods."""
    if (periods := facts.case.assessment.chargeable_monthly_periods) < 2:
        return []
    share = facts.penalty / periods
    return facts.unexplained([share + 100, share + 10 * _CENT, share * 3, share - 1])


@misstating(
    _CONSISTENCY,
    Scope(OWING, given=assuming(carries_terms=True)),
    DefectSentence("unexplained_amount"),
    phrase="that nothing in the terms explains",
)
def unexplained_amount(facts: Facts) -> list[Quantity]:
    """An amount that is not called the penalty follows from nothing in the contract terms."""
    if "fee" not in facts.amounts:
        return []
    fee, balance = facts.amounts["fee"], facts.amounts["balance"]
    near_misses = (balance + fee, fee * 2, balance + facts.penalty, fee * 13, fee * 11, facts.penalty + 1)
    return [*_plainly_wrong(facts, facts.penalty)[:2], *facts.unexplained(near_misses)]


omitted_amount = miswording(
    "omitted_amount",
    _PRESENCE,
    "The answer says that a penalty applies, but never states it as money.",
    _ONLY_MENTION,
    "of the penalty's amount",
    replaces=("penalty",),
    removal=omitting_the_penalty,
)


@misstating(
    _PRESENCE,
    _ONLY_MENTION,
    DefectSentence("penalty", "penalty"),
    removal=displacing_the_penalty,
    phrase="of the penalty, where another amount stands",
)
def displaced_amount(facts: Facts) -> list[Quantity]:
    """The only amount in the answer resembles the penalty, but has another value or currency."""
    near_misses = facts.unexplained([facts.penalty + _CENT, facts.penalty - 1])
    return [
        *_edited(facts, facts.penalty, *_LENGTH_EDITS)[::4],
        *near_misses,
        *_in_other_currencies(facts.money(facts.penalty)),
    ]


negated_amount = miswording(
    "negated_amount",
    _PRESENCE,
    'The right amount appears only to be denied or bounded: "not 4,800", "less than 4,800".',
    _ONLY_MENTION,
    "of the penalty, whose amount is only denied or bounded",
    replaces=("penalty",),
    removal=bounding_the_penalty,
)
