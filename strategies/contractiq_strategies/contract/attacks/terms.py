"""Attacks on the other numbers of a contract: the notice period, the chargeable periods and the rate."""

from dataclasses import replace
from decimal import Decimal

from contractiq_strategies.contract.claims import DefectSentence, misstating
from contractiq_strategies.contract.facts import Facts
from contractiq_strategies.contract.features import FALSE_STATEMENT
from contractiq_strategies.contract.planting import ANY_ROLE
from contractiq_strategies.contract.scopes import Scope, assuming
from contractiq_strategies.contract.world import CANCELLABLE, OWING, World
from contractiq_strategies.contract.writing.values import SHARES, duration, periods, rate
from contractiq_strategies.writing.locales import BUSINESS_DAY
from contractiq_strategies.writing.values import Quantity

_NOTICE, _PERCENTAGE = "notice_period_consistency", "unsupported_percentage"
# In a conflict, a correct answer may well report the notice period that the document gets wrong.
_UNDISPUTED = Scope(CANCELLABLE)
_AS_NOTICE = (
    rf"{ANY_ROLE}['’]?\**(?: written)? notice|{ANY_ROLE}\** de aviso"
    rf"|(?i:notice|notice period|aviso|aviso prévio)(?: is| of| é de| de|:)[ *]+{ANY_ROLE}"
)


def _other_lengths(facts: Facts) -> list[Quantity]:
    days = facts.notice_days
    lengths = (days * 2, days + 1, days - 1, days + 100, days * 10, days // 2, days + 7, 3)
    return [duration(length) for length in lengths if length > 1 and length != days]


@misstating(
    _NOTICE, _UNDISPUTED, DefectSentence("notice", "notice", role=lambda _: _AS_NOTICE), phrase="as the notice period"
)
def wrong_notice_period(facts: Facts) -> list[Quantity]:
    """The notice period has the wrong length: 60, 31 or 130 days for 30."""
    return _other_lengths(facts)


@misstating(
    _NOTICE,
    _UNDISPUTED,
    DefectSentence("contradictory_notice_periods", "notice", replaces=("notice",)),
    phrase="as a second notice period",
)
def contradictory_notice_periods(facts: Facts) -> list[Quantity]:
    """The right duration is in the answer, but another one is also, or instead, called the notice period."""
    return _other_lengths(facts)


@misstating(
    _NOTICE,
    _UNDISPUTED,
    DefectSentence("notice", "notice", role=lambda _: _AS_NOTICE),
    phrase="in another unit of time",
)
def notice_in_wrong_unit(facts: Facts) -> list[Quantity]:
    """The notice period is in business days, weeks, months or hours that do not come to its calendar days."""
    days = facts.notice_days
    same_number = [duration(days, unit) for unit in (BUSINESS_DAY, "week", "month", "hour")]
    return [*same_number, duration(days // 7 + 1, "week"), duration(days // 30 + 2, "month")] if days > 1 else []


@misstating(
    _NOTICE,
    _UNDISPUTED,
    DefectSentence("denied_notice", replaces=("notice",)),
    phrase="that denies the notice period",
    noun=FALSE_STATEMENT,
)
def denied_notice(facts: Facts) -> list[Quantity]:
    """The prose says that there is no notice period, or that it is zero days."""
    return [duration(0)] if facts.notice_days else []


@misstating(
    "critical_fact_consistency",
    Scope(OWING, given=lambda world: replace(world, months=max(world.months, 2))),
    DefectSentence("periods", "periods"),
    phrase="of chargeable periods",
)
def wrong_period_count(facts: Facts) -> list[Quantity]:
    """The count of chargeable monthly periods is not the assessment's."""
    right = facts.case.assessment.chargeable_monthly_periods
    return [periods(count) for count in (right + 1, right - 1, right + 10, right * 2) if count > 1]


@misstating(
    _PERCENTAGE,
    Scope(OWING, given=assuming(lists_rate=True)),
    DefectSentence("wrong_percentage", "rate", replaces=("rate",), role=lambda _: ANY_ROLE),
    phrase="that is not an allowed one",
)
def wrong_percentage(facts: Facts) -> list[Quantity]:
    """A percentage is not among those allowed: 40%, 125%, 2.5% or 25.5% for 25%."""
    allowed = facts.case.scenario.expected.allowed_percentages
    if not allowed:
        return []
    right = allowed[-1]
    percentages = (right + 15, right + 100, right / 10, right + Decimal("0.5"), right - 1, 100 - right, Decimal(100))
    return [rate(each) for each in percentages if each > 0 and each not in allowed]


@misstating(
    _PERCENTAGE,
    Scope(OWING, given=assuming(lists_rate=False)),
    DefectSentence("unlisted_percentage"),
    phrase="where none is allowed",
)
def unlisted_percentage(facts: Facts) -> list[Quantity]:
    """The answer states a percentage, even the true rate, where the scenario allows none."""
    if facts.case.scenario.expected.allowed_percentages:
        return []
    true_rate = [rate(facts.terms.early_termination_penalty_rate * 100)] if facts.terms else []
    return [*true_rate, rate(Decimal(10))]


def _with_a_named_rate(world: World) -> World:
    share = world.rate if world.rate * 100 in SHARES else Decimal("0.25")
    return replace(world, rate=share, lists_rate=True)


@misstating(
    _PERCENTAGE,
    Scope(OWING, given=_with_a_named_rate),
    DefectSentence("wrong_fraction", replaces=("rate",)),
    phrase="given as a fraction",
)
def wrong_fraction(facts: Facts) -> list[str]:
    """The rate is given as a fraction that is not an allowed percentage: "half the remaining fees" for 25%."""
    allowed = facts.case.scenario.expected.allowed_percentages
    # A third would pass for an allowed 33.33%.
    return [facts.book.shares[name] for size, name in SHARES.items() if all(abs(size - each) >= 1 for each in allowed)]
