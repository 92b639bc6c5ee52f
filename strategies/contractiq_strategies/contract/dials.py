"""Many small choices for the price of one draw.

Hypothesis charges by the draw, and a case takes some forty choices. So a recipe is drawn as one short byte string, a
byte to a choice. The shrinker lowers each byte by itself, which turns each choice towards its first option.
"""

from collections.abc import Sequence
from typing import Any, TypeVar

from hypothesis import strategies as st

T = TypeVar("T")

POSITIONS = 256
DIAL = range(POSITIONS)
"""The options of a choice that is made later, by `pick`, once it is known what there is to choose from."""


def pick(options: Sequence[T], position: int) -> T:
    """The option that a dial points at. A lower position never gives a later option."""
    return options[position * len(options) // POSITIONS]


def recipes(**options: Sequence[object]) -> st.SearchStrategy[dict[str, Any]]:
    """One option for each name. Shrinks towards the first of each; an option that is listed twice is twice as likely."""

    def read(positions: bytes) -> dict[str, Any]:
        return {name: pick(options[name], position) for name, position in zip(options, positions, strict=True)}

    return st.binary(min_size=len(options), max_size=len(options)).map(read)
