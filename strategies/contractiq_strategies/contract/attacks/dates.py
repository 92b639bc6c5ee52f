"""Attacks on dates."""

import calendar
from dataclasses import replace
from datetime import MAXYEAR, MINYEAR, date, timedelta

from contractiq_strategies.contract.claims import DefectSentence, misstating
from contractiq_strategies.contract.facts import Facts
from contractiq_strategies.contract.planting import ANY_ROLE
from contractiq_strategies.contract.scopes import Scope
from contractiq_strategies.contract.world import OPEN, World, first_of_month
from contractiq_strategies.contract.writing.values import day_of
from contractiq_strategies.writing.values import Day

_GATE = "date_consistency"
_MONTHS = 12


@misstating(
    _GATE, Scope(OPEN), DefectSentence("end_date", "end", role=lambda _: ANY_ROLE), phrase="as the termination date"
)
def wrong_termination_date(facts: Facts) -> list[Day]:
    """The earliest termination date is out by a day, some days or a month."""
    next_month = first_of_month(facts.end, 1).replace(day=min(facts.end.day, 28))
    return facts.unlisted([*(facts.end + timedelta(days) for days in (1, -1, 10, -20, 60)), next_month])


@misstating(_GATE, Scope(OPEN), DefectSentence("end_date", "end", hint="full"), phrase="with another year")
def wrong_year(facts: Facts) -> list[Day]:
    """The earliest termination date has the right day and month in another year."""
    end = day_of(facts.end)
    listed = set(map(day_of, facts.dates.values()))
    return [day for years in (1, -1, 10) if (day := replace(end, year=facts.end.year + years)) not in listed]


def _can_swap(day: date) -> bool:
    return day.day <= _MONTHS and day.day != day.month


def _ending_early_in_a_month(world: World) -> World:
    end = world.requested_on + timedelta(world.notice_days)
    day = end.day % _MONTHS + 1
    end = end.replace(day=day % _MONTHS + 1 if day == end.month else day)
    return replace(world, requested_on=end - timedelta(world.notice_days))


@misstating(
    _GATE,
    Scope(OPEN, given=_ending_early_in_a_month),
    DefectSentence("earliest_date", "end", hint="numeric", replaces=("end_date",)),
    phrase="with day and month exchanged",
)
def swapped_day_and_month(facts: Facts) -> list[Day]:
    """A numeric date is in the other language's order: 05/09/2026 for September 5 in English."""
    return [Day(facts.end.year, month=facts.end.day, day=facts.end.month)] if _can_swap(facts.end) else []


@misstating(
    _GATE,
    Scope(OPEN),
    DefectSentence("earliest_date", "end", hint="full", replaces=("end_date",)),
    phrase="that is true, but not of the termination",
)
def date_in_wrong_role(facts: Facts) -> list[Day]:
    """A true date, such as the request's or the commitment's end, is given as the earliest termination date."""
    return [day_of(day) for day in facts.dates.values() if day != facts.end]


@misstating(
    _GATE,
    Scope(OPEN),
    DefectSentence("end_month", "end", hint="month", replaces=("end_date",)),
    phrase="given as a month and year",
)
def wrong_partial_date(facts: Facts) -> list[Day]:
    """A month and year with no day agree with no known date."""
    listed = {(day.year, day.month) for day in facts.dates.values()}
    months = (first_of_month(facts.end, months) for months in (1, -1, 12, -12, 2, 3, 5, 7))
    return [day_of(month) for month in months if (month.year, month.month) not in listed]


@misstating(
    _GATE,
    Scope(OPEN),
    DefectSentence("any_date", hint="full", replaces=("end_date",)),
    phrase="that the calendar lacks",
)
def impossible_date(facts: Facts) -> list[Day]:
    """The answer states a date that the calendar lacks: September 31, or February 29 in a common year."""
    year, month = facts.end.year, facts.end.month
    common_year = year + calendar.isleap(year)
    past_the_end = Day(year, month, calendar.monthrange(year, month)[1] + 1)
    return [past_the_end, Day(year, 2, 30), Day(common_year, 2, 29), Day(year, 4, 31), Day(year, 11, 31)]


@misstating(
    _GATE,
    Scope(OPEN),
    DefectSentence("invented_date", replaces=("request_date", "commitment", "review_date")),
    phrase="that nothing in the case gives",
)
def invented_date(facts: Facts) -> list[Day]:
    """A date other than the termination date is in neither the assessment, the terms nor `allowedDates`."""
    # An open-ended commitment is often stored as ending in 9999, and no date follows that year.
    known = [day for day in facts.dates.values() if MINYEAR < day.year < MAXYEAR]
    return facts.unlisted(day + timedelta(days) for days in (7, 1, -1) for day in known)
