"""Finds citation markers, and the labels in square brackets that pose as them."""

import re
from dataclasses import dataclass

_BRACKETS = re.compile(r"\[([^\[\]\n]*)\](?!\([^()\s]*(?: \"[^\"\n]*\")?\))")
_NUMBERS = re.compile(r" *\^?(\d{1,20}) *(?:- *\^?(\d{1,20}) *)?")
_LOCATOR = re.compile(r"†|§|, ?pp?\.")
_NOT_A_LABEL = re.compile(r"\W*|\w|sic")
"""An empty task box or an ellipsis; a ticked box or the "[t]" of "[t]he"; an editor's note."""


@dataclass(frozen=True, slots=True)
class Marker:
    """`numbers` holds a range for each part of "[1, 3-5]". An invented label has none."""

    text: str
    numbers: tuple[range, ...]

    def __str__(self) -> str:
        return self.text


def find_markers(folded: str) -> list[Marker]:
    markers = [(Marker(match[0], _numbers(match[1])), match[1]) for match in _BRACKETS.finditer(folded)]
    return [marker for marker, inside in markers if marker.numbers or not _NOT_A_LABEL.fullmatch(inside)]


def _numbers(inside: str) -> tuple[range, ...]:
    ranges = []
    for part in _LOCATOR.split(inside)[0].rstrip(", ").replace(";", ",").split(","):
        match = _NUMBERS.fullmatch(part)
        if match is None:
            return ()
        ends = int(match[1]), int(match[2] or match[1])
        ranges.append(range(min(ends), max(ends) + 1))
    return tuple(ranges)
