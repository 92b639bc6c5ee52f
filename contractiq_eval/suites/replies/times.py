"""Finds times of day."""

import re
from dataclasses import dataclass

_HALF_DAY = r"[ ]?(?P<half>[ap])\.?m\b"
_TIME = re.compile(
    rf"""
    (?<![\w:$€£¥.]) (?=\d\d?(?::\d\d|(?:\.\d\d)?[ ]?[ap]\.?m\b))
    (?P<hour>\d\d?) (?:[:.](?P<minute>\d\d))? (?::\d\d(?:\.\d+)?)? (?:{_HALF_DAY}|z\b)?
    """,
    re.VERBOSE | re.IGNORECASE,
)
_OPENING_HOUR = re.compile(
    r"(?<![\w:$€£¥.-])(\d\d?)(?=(?:-| to | and )\d\d?(?:[:.]\d\d)? ?[ap]\.?m\b)", flags=re.IGNORECASE
)
"""The 2 of "2-4 pm"."""
_TIMESTAMP_JOINT = re.compile(r"(?<=\d{4}-\d\d-\d\d)T(?=\d\d:)")
_NOON = 12


@dataclass(frozen=True, slots=True)
class TimeOfDay:
    """`readings` holds each (hour, minute) that the words can mean: one for "2:30 pm", two for "2:30"."""

    readings: frozenset[tuple[int, int]]


def take_times(text: str) -> tuple[list[tuple[TimeOfDay, str]], str]:
    """Each time with its words, and the text without them."""
    text = _OPENING_HOUR.sub(r"\1:00", _TIMESTAMP_JOINT.sub(" ", text))
    return [(_time(match), match[0]) for match in _TIME.finditer(text)], _TIME.sub(" § ", text)


def _time(match: re.Match[str]) -> TimeOfDay:
    hour, half = int(match["hour"]), (match["half"] or "").lower()
    morning, afternoon = hour % _NOON, hour % _NOON + _NOON
    if hour > _NOON or (match["hour"].startswith("0") and not half):
        hours = [hour]
    else:
        hours = {"a": [morning], "p": [afternoon], "": [morning, afternoon]}[half]
    return TimeOfDay(frozenset((reading, int(match["minute"] or 0)) for reading in hours))
