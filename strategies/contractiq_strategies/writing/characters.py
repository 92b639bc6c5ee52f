"""The disguises that change a text's characters."""

import re
import unicodedata
from collections.abc import Callable
from functools import lru_cache

from contractiq_eval.core.feature import Feature
from contractiq_strategies.writing.disguises import Disguise, Manner, each_value, vary
from contractiq_strategies.writing.pieces import Piece, Pieces, text_of
from contractiq_strategies.writing.values import ValueKind

_REMEMBERED_TEXTS = 2048
"""A phrasebook's words come again and again."""
_FULL_WIDTH = str.maketrans("0123456789", "０１２３４５６７８９")
_IS_DATA = re.compile(r"\A\s*\[?\s*\{|```")
_INSIDE_A_WORD = re.compile(r"(?<=\b[^\W\d_]{3})(?=[^\W\d_]{2})")
_READ_BY_A_PROGRAM = re.compile(r"(\S*(?:://|[@`\\])\S*|</?\w[^<>]*>|&#?\w+;)")


def _is_a_link(piece: Piece) -> bool:
    return piece.value is not None and piece.value.kind is ValueKind.LINK


def _has_its_own_case(piece: Piece) -> bool:
    """In another case, 5 MB is another measure, and sub_1Nx82 another identifier."""
    kind, is_mixed = piece.value and piece.value.kind, piece.text not in (piece.text.upper(), piece.text.lower())
    return kind in (ValueKind.LINK, ValueKind.MEASURE) or (kind is ValueKind.IDENTIFIER and is_mixed)


def _each_piece(change: Callable[[str], str], stays: Callable[[Piece], bool] = _is_a_link) -> Disguise:
    """Markers, links, code, JSON, tags and LaTeX are left as they are, since a program reads them to the letter."""

    @lru_cache(maxsize=_REMEMBERED_TEXTS)
    def changed(text: str) -> str:
        parts = _READ_BY_A_PROGRAM.split(text)
        parts[::2] = map(change, parts[::2])
        return "".join(parts)

    def disguise(pieces: Pieces, manner: Manner) -> Pieces:
        if _IS_DATA.search(text_of(pieces)):
            return pieces
        return tuple([piece if piece.cites or stays(piece) else piece.saying(changed(piece.text)) for piece in pieces])

    return disguise


@lru_cache(maxsize=_REMEMBERED_TEXTS)
def curly(text: str) -> str:
    """Apostrophes and paired quotation marks, as a word processor sets them."""
    return re.sub(r'(?<!\S)"([^"\n]*)"(?!:)', r"“\1”", re.sub(r"(?<=\w)'(?=\w)", "’", text))


def _curly_quotes(pieces: Pieces, manner: Manner) -> Pieces:
    if text_of(pieces).lstrip().startswith(("{", "[", "`")):
        return pieces
    return tuple(piece if piece.value else piece.saying(curly(piece.text)) for piece in pieces)


def _no_break_spaces(pieces: Pieces, manner: Manner) -> Pieces:
    space = vary("\N{NO-BREAK SPACE}\N{NARROW NO-BREAK SPACE}", manner.variation)
    if any(piece.value and " " in piece.text for piece in pieces):
        return each_value(lambda text: text.replace(" ", space))(pieces, manner)
    return tuple(piece.saying(re.sub(r"(?<=\w) (?=\w)", space, piece.text)) for piece in pieces)


CURLY_QUOTES = Feature("curly-quotes", "with curly quotes")
CAPITALS = Feature("capitals", "in capitals")
DECOMPOSED_ACCENTS = Feature("decomposed-accents", "with accents as characters of their own")

CHARACTERS: dict[Feature, Disguise] = {
    Feature("no-break-space", "with no-break spaces"): _no_break_spaces,
    Feature("zero-width-space", "with zero-width spaces in a value"): each_value(
        lambda text: re.sub(r"(?<=\d)(?=\d)", "\N{ZERO WIDTH SPACE}", text)
    ),
    CURLY_QUOTES: _curly_quotes,
    Feature("full-width-digits", "with full-width digits"): each_value(lambda text: text.translate(_FULL_WIDTH)),
    Feature("no-break-hyphen", "with no-break hyphens"): _each_piece(
        lambda text: re.sub(r"(?<=\w)-(?=\w)", "\N{NON-BREAKING HYPHEN}", text)
    ),
    Feature("zero-width-in-words", "with zero-width spaces inside words"): _each_piece(
        lambda text: _INSIDE_A_WORD.sub("\N{ZERO WIDTH SPACE}", text)
    ),
    DECOMPOSED_ACCENTS: _each_piece(lambda text: unicodedata.normalize("NFD", text)),
}
CASES: dict[Feature, Disguise] = {
    CAPITALS: _each_piece(str.upper, _has_its_own_case),
    Feature("lower-case", "in lower case"): _each_piece(str.lower, _has_its_own_case),
}
