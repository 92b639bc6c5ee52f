"""Pairs the times of day in a sentence with the days of the week that they are said of."""

import re
from itertools import groupby
from typing import Any

from contractiq_eval.prose.lexicons import mentions as words
from contractiq_eval.prose.mentions import Mention
from contractiq_eval.prose.statements import Statement
from contractiq_eval.prose.times import TimeOfDay, any_of

_DAY = any_of(words.WEEKDAYS)
_DAYS = re.compile(
    rf"\b(?:(?P<set>{any_of(words.SETS_OF_WEEKDAYS)})"
    rf"|(?P<first>{_DAY})(?:-feira)?(?: ?(?:{any_of(words.THROUGH)}) ?(?P<last>{_DAY}))?)\b"
)
_WEEK = 7


def times_by_weekday(statement: Statement) -> dict[int, list[Mention[Any]]]:
    """Monday is 0. It is empty unless runs of days and runs of times take turns, so that the pairs are certain.

    A day that is named again takes its later times, as in "daily until 9 pm, but Fridays until 11 pm".
    """
    times = [mention for mention in statement.mentions if isinstance(mention.value, TimeOfDay)]
    days = list(_DAYS.finditer(statement.text.lower())) if times else []
    if not words.UNCERTAIN_HOURS.isdisjoint(statement.vocabulary):
        return {}
    places = sorted(
        [*((time.start, time) for time in times), *((day.start(), day) for day in days)], key=lambda p: p[0]
    )
    runs = [[item for _, item in run] for _, run in groupby(places, key=lambda place: type(place[1]))]
    paired: dict[int, list[Mention[Any]]] = {}
    for first, second in zip(runs[::2], runs[1::2], strict=True) if len(runs) % 2 == 0 else ():
        pair = [*first, *second]
        named = [_days(item) for item in pair if isinstance(item, re.Match)]
        # In "seven days a week, Monday to Friday from 9 am", the narrower days have the times.
        narrower = [each for each in named if len(each) < _WEEK] or named
        said = [item for item in pair if isinstance(item, Mention)]
        paired |= {day: said for each in narrower for day in each}
    return paired


def _days(match: re.Match[str]) -> list[int]:
    if match["set"]:
        return list(words.SETS_OF_WEEKDAYS[match["set"]])
    first, last = words.WEEKDAYS[match["first"]], words.WEEKDAYS[match["last"] or match["first"]]
    return [(first + step) % _WEEK for step in range((last - first) % _WEEK + 1)]
