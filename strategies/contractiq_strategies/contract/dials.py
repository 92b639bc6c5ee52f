"""Many small choices for the price of one draw.

Hypothesis charges by the draw, and a case takes some forty choices. So a recipe is drawn as one short byte string, a
byte to a choice. The shrinker lowers each byte by itself, which turns each choice towards its first option. One
string also keeps the examples apart: given several, Hypothesis spends most of its budget on near copies.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from hypothesis import strategies as st

T = TypeVar("T")
T_co = TypeVar("T_co", covariant=True)

POSITIONS = 256
DIAL = range(POSITIONS)
"""The options of a choice that is made later, by `pick`, once it is known what there is to choose from."""


def pick(options: Sequence[T], position: int) -> T:
    """The option that a dial points at. A lower position never gives a later option."""
    return options[position * len(options) // POSITIONS]


@dataclass(frozen=True)
class Recipe(Generic[T_co]):
    """Makes a value from the positions of `size` dials."""

    size: int
    read: Callable[[bytes], T_co]

    def strategy(self) -> st.SearchStrategy[T_co]:
        return _made(self)


# Not a `map` over the bytes: a failing test would then print them, and not what they made.
@st.composite
def _made(draw: st.DrawFn, recipe: Recipe[T]) -> T:
    return recipe.read(draw(st.binary(min_size=recipe.size, max_size=recipe.size)))


def recipe(make: Callable[..., T], /, **parts: Sequence[object] | Recipe[object]) -> Recipe[T]:
    """Calls `make` with a value for each part: one of its options, or what a smaller recipe makes.

    Shrinks towards the first option of each. An option that is listed twice is twice as likely.
    """

    def read(positions: bytes) -> T:
        chosen: dict[str, Any] = {}
        at = 0
        for name, part in parts.items():
            if isinstance(part, Recipe):
                chosen[name], at = part.read(positions[at : at + part.size]), at + part.size
            else:
                chosen[name], at = pick(part, positions[at]), at + 1
        return make(**chosen)

    return Recipe(sum(part.size if isinstance(part, Recipe) else 1 for part in parts.values()), read)


def several(count: int, part: Sequence[object] | Recipe[object]) -> Recipe[tuple[Any, ...]]:
    return recipe(lambda **chosen: tuple(chosen.values()), **dict.fromkeys(map(str, range(count)), part))
