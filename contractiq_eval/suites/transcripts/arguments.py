"""Lays a call's arguments, or a tool's result, out as keys and plain values."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from contractiq_eval.prose.folding import fold


@dataclass(frozen=True)
class Argument:
    key: str
    value: str | int | float

    def __str__(self) -> str:
        return f"{self.key}: {self.value}"


def arguments_in(value: object) -> Iterator[Argument]:
    """Each text and number at any depth, under its nearest key."""
    waiting = [("", value)]
    while waiting:
        key, item = waiting.pop()
        if isinstance(item, dict):
            waiting += reversed(item.items())
        elif isinstance(item, list):
            waiting += [(key, each) for each in reversed(item)]
        elif isinstance(item, str | int | float) and not isinstance(item, bool):
            yield Argument(key, item)


def as_words(text: object) -> str:
    """The text with only spaces around its words, so that `in` finds whole words."""
    return f" {' '.join(re.findall(r'[0-9a-z]+|[^0-9a-z -/:-@[-`{-~]', fold(str(text)).lower()))} "


def pattern_of(code: str) -> str:
    """What identifiers of one series share: BILL-20931 and BILL-7 have the same."""
    return re.sub(r"\d+", "0", code.lower())
