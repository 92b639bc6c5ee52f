"""A text as a row of pieces, so that a defect or a disguise can change its values and leave the rest."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from decimal import Decimal
from enum import Enum, auto
from typing import Self, TypeAlias

from contractiq_strategies.writing.locales import Locale
from contractiq_strategies.writing.values import Value

# A full stop after a short capitalised word, as in "Dr." and "St.", ends no sentence. A marker stays with its own.
SENTENCE_BREAK = re.compile(
    r"(?<!\b[A-Z]\.)(?<!\b[A-Z][a-z]\.)(?<!\b[A-Z][a-z]{2}\.)(?<!\.[a-z]\.)(?<!^\d\.)(?<!\bvs\.)"
    r"(?<=[.!?]) +(?=[A-ZÀ-Ý])|\s*\n\s*",
    re.MULTILINE,
)


class Qualifier(Enum):
    """What the words before a value make of it."""

    EXACT = auto()
    ABOUT = auto()
    AT_LEAST = auto()
    AT_MOST = auto()


@dataclass(frozen=True)
class Piece:
    """Plain text, a `value`, or a citation marker with the names of the sources that it `cites`.

    A value `is_embedded` where it is part of a longer phrase, such as a range or "30-day", that must keep its form.
    One end of a range has the other end's number as its `floor` or its `ceiling`.
    """

    text: str
    value: Value | None = None
    cites: tuple[str, ...] = ()
    bound: Qualifier = Qualifier.EXACT
    is_embedded: bool = False
    floor: Decimal | None = None
    ceiling: Decimal | None = None

    @classmethod
    def of(cls, value: Value, locale: Locale) -> Self:
        return cls(value.write(locale), value)

    def saying(self, text: str) -> Self:
        """The same piece in other characters."""
        return self if text == self.text else replace(self, text=text)

    def stating(self, value: Value, locale: Locale) -> Self:
        return replace(self, text=value.write(locale), value=value)


Pieces: TypeAlias = tuple[Piece, ...]


def text_of(pieces: Iterable[Piece]) -> str:
    return "".join([piece.text for piece in pieces])


def spliced(pieces: Pieces, at: int, *new: Piece) -> Pieces:
    """The pieces with `new` in place of the one at that position."""
    return (*pieces[:at], *new, *pieces[at + 1 :])


def filled(template: str, *values: Piece) -> Pieces:
    """The template with a value in place of each `{}`."""
    first, *rest = template.split("{}")
    return (Piece(first), *(piece for value, text in zip(values, rest, strict=True) for piece in (value, Piece(text))))


def with_sentence(pieces: Pieces, sentence: Pieces) -> Pieces:
    """Adds a last sentence. After a list, a table or a heading it starts a paragraph of its own."""
    text = text_of(pieces)
    is_one_paragraph = "\n" not in text and text.endswith((".", "?", "!"))
    return (*pieces, Piece(" " if is_one_paragraph else "\n\n"), *sentence)


def sentence_around(pieces: Pieces, at: int) -> range:
    """The positions of the sentence that holds that piece. The finder makes each break a piece of its own."""
    breaks = [place for place, piece in enumerate(pieces) if is_break(pieces, place)]
    start = max((place for place in breaks if place < at), default=-1)
    return range(start + 1, min((place for place in breaks if place > at), default=len(pieces)))


def is_break(pieces: Pieces, at: int) -> bool:
    text = pieces[at].text
    return text.isspace() and ("\n" in text or (at > 0 and pieces[at - 1].text.endswith((".", "!", "?"))))
