"""What a disguise is: it changes a text's form, keeps its meaning, and leaves alone what it does not suit."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeAlias, TypeVar

from contractiq_strategies.writing.locales import Locale
from contractiq_strategies.writing.pieces import Piece, Pieces
from contractiq_strategies.writing.values import Value, ValueKind

T = TypeVar("T")
Form: TypeAlias = Callable[[Value, Locale, int], str | None]
"""Writes a value, or gives None where it does not suit. The number chooses a variation, of which 0 is the plainest."""

_HAS_LAYOUT = re.compile(r"^\s*(?:[-*+•#>|]|\d+[.)] )|```|<\w|\|", re.MULTILINE)


def vary(options: Sequence[T], variation: int) -> T:
    return options[variation % len(options)]


@dataclass(frozen=True)
class Manner:
    """What a disguise needs besides the text. `variation` chooses among its wordings, and `guess` is a wrong value."""

    locale: Locale
    variation: int = 0
    guess: str = "987"

    def wording(self, key: str) -> str:
        wording: str = vary(self.locale.words[key], self.variation)
        return wording


Disguise: TypeAlias = Callable[[Pieces, Manner], Pieces]


def has_layout(text: str) -> bool:
    return _HAS_LAYOUT.search(text) is not None


def in_form(form: Form, pieces: Pieces, manner: Manner) -> Pieces:
    def rewritten(piece: Piece) -> Piece:
        text = piece.value and not piece.is_embedded and form(piece.value, manner.locale, manner.variation)
        return piece.saying(text) if text else piece

    return tuple(map(rewritten, pieces))


def each_value(change: Callable[[str], str]) -> Disguise:
    """A link is left as it is, since any change would make it another."""
    return lambda pieces, _: tuple(
        piece.saying(change(piece.text)) if piece.value and piece.value.kind is not ValueKind.LINK else piece
        for piece in pieces
    )
