"""Finds times of day."""

import re
from dataclasses import dataclass

from contractiq_eval.prose.tokens import NAME

_HALF_DAY = r" ?(?P<half>[aApP])\.?[mM]\b"
_TIME = re.compile(rf"\b(?P<hour>\d+)(?:(?P<mark>[:.])(?P<minute>\d\d)(?::[\d.]+)?)?(?:{_HALF_DAY})?")
_OPENING_HOUR = re.compile(rf"(?<![\w:.-])\d+(?=(?:-| to | and )[\d:]+{_HALF_DAY})")
"""The 2 of "2-4 pm"."""
_TIMESTAMP_JOINT = re.compile(r"T(?=\d\d:)")
_NOON = 12


@dataclass(frozen=True, slots=True)
class TimeOfDay:
    """`readings` holds each (hour, minute) that the words can mean: one for "2:30 pm", two for "2:30"."""

    readings: frozenset[tuple[int, int]]


def take_times(text: str) -> tuple[list[tuple[TimeOfDay, str]], str]:
    """Each time with its words, and the text without them."""
    found = []

    def take(match: re.Match[str]) -> str:
        if len(match["hour"]) > 2 or not (match["half"] or match["mark"] == ":"):
            return match[0]
        readings = frozenset((hour, int(match["minute"] or 0)) for hour in _hours(match["hour"], match["half"]))
        found.append((TimeOfDay(readings), match[0]))
        return f" {NAME} "

    return found, _TIME.sub(take, _OPENING_HOUR.sub(r"\g<0>:00", _TIMESTAMP_JOINT.sub(" ", text)))


def _hours(digits: str, half: str | None) -> list[int]:
    hour = int(digits)
    if half:
        return [hour % _NOON + (_NOON if half.lower() == "p" else 0)]
    is_on_the_24_hour_clock = hour > _NOON or digits.startswith("0")
    return [hour] if is_on_the_24_hour_clock else [hour % _NOON, hour % _NOON + _NOON]
