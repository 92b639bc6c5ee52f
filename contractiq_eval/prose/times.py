"""Finds times of day, as in "5:30 pm", "2-4 pm", "17:0", "14h30", "five o'clock" and "noon"."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from decimal import Decimal

from contractiq_eval.prose.lexicons import mentions as words
from contractiq_eval.prose.values import Duration, Unit


def any_of(phrases: Iterable[str]) -> str:
    """A pattern that tries the longest first."""
    return "|".join(sorted(map(re.escape, phrases), key=lambda phrase: (-len(phrase), phrase)))


_HALF = rf"(?:[ap]\.?[ ]?m|{any_of(words.MORNING | words.AFTERNOON)})\b"
_IN_DIGITS = re.compile(
    rf"""
    (?:\b|(?<=\dT)) (?<![$€£#]) (?<!\d[.,]) (?P<hour>\d\d?)
    (?: (?P<colon>:) (?P<minute>\d\d|0|\d(?=\ ?{_HALF})) (?::[\d.]*\d)? (?:Z|[+]\d\d:\d\d|h)?
      | \. (?P<dotted>\d\d) (?=\ ?{_HALF})
      | (?P<h>hs?) (?:(?P<after_h>\d\d)(?:min)?)?
      | (?P<named>\ o'?\ ?clock | (?:(?<=\b[ad]s\ \d)|(?<=\b[ad]s\ \d\d)|(?<=\bdas\ \d)|(?<=\bdas\ \d\d))\ h(?:oras?)?)
        (?:\ e\ (?P<and>\d\d)(?:\ minutos)?)?
      | (?P<opens>(?<![A-Za-z:.-]\d)(?<![\w:.-]\d\d)(?=(?:\ ?-\ ?|\ to\ |\ and\ )[\d:]{{1,5}}\ ?{_HALF}))
      | (?=\ ?{_HALF})
    ) (?:\ ?(?P<half>{_HALF}))? \b
    """,
    re.VERBOSE | re.IGNORECASE,
)
_IN_WORDS = re.compile(
    rf"\b(?:(?P<past>half past |quarter past )?(?P<hour>{any_of(words.HOURS_IN_WORDS)})"
    rf"(?:[ -](?P<minute>{any_of(words.MINUTES_IN_WORDS)}))?"
    rf"(?P<clock> o'clock)?(?: horas?(?= da))?(?: (?P<half>{_HALF}))?"
    rf"|(?:12 )?(?P<name>{any_of(words.NAMED_HOURS)}))\b",
    re.IGNORECASE,
)
_UP_TO_A_LATE_HOUR = re.compile(r" ?- ?(?:1[3-9]|2\d):")
_NOON = 12
_HOURS_IN_A_DAY = 24


@dataclass(frozen=True, slots=True)
class TimeOfDay:
    """`readings` holds each (hour, minute) that the words can mean: one for "2:30 pm", two for "2:30".

    `duration` is what they mean if they are no time at all, as "2h30" may be.
    """

    readings: frozenset[tuple[int, int]]
    duration: Duration | None = None


def find_times(text: str) -> Iterator[tuple[TimeOfDay, int, int]]:
    """Each time, with where it starts and ends."""
    for match in _IN_DIGITS.finditer(text):
        hour = int(match["hour"])
        minute = int(match["minute"] or match["dotted"] or match["after_h"] or match["and"] or 0)
        may_be_a_length = bool(match["h"]) or "h" in (match["named"] or "")
        if hour <= _HOURS_IN_A_DAY or not may_be_a_length or match["after_h"]:
            is_exact = may_be_a_length or _is_on_the_24_hour_clock(match)
            length = Duration(Decimal(hour * 60 + minute), Unit.MINUTE) if may_be_a_length else None
            yield TimeOfDay(_readings(hour, minute, match["half"], is_exact=is_exact), length), *match.span()
    for match in _IN_WORDS.finditer(text):
        if match["name"]:
            yield TimeOfDay(frozenset({(words.NAMED_HOURS[match["name"].lower()], 0)})), *match.span()
        elif match["half"] or match["clock"] or match["past"]:
            past = (match["past"] or "").lower()
            minute = (
                30 if "half" in past else 15 if past else words.MINUTES_IN_WORDS.get(str(match["minute"]).lower(), 0)
            )
            hour = words.HOURS_IN_WORDS[match["hour"].lower()]
            yield TimeOfDay(_readings(hour, minute, match["half"], is_exact=False)), *match.span()


def _is_on_the_24_hour_clock(match: re.Match[str]) -> bool:
    """As "09:30", a program's "9:0" and the start of "9:30-17:00" are."""
    is_padded = match["hour"].startswith("0")
    return is_padded or match["minute"] == "0" or bool(_UP_TO_A_LATE_HOUR.match(match.string, match.end()))


def _readings(hour: int, minute: int, half: str | None, *, is_exact: bool) -> frozenset[tuple[int, int]]:
    if hour > _HOURS_IN_A_DAY:
        hours = [hour]
    elif half:
        is_late = half.lower() in words.AFTERNOON or half[0] in "pP"
        hours = [hour % _NOON + _NOON * is_late]
    else:
        hours = [hour % _HOURS_IN_A_DAY] if is_exact or hour > _NOON else [hour % _NOON, hour % _NOON + _NOON]
    return frozenset((each, minute) for each in hours)
