"""Fills in one template. The phrasebook module describes the notation."""

import re
from collections.abc import Mapping
from functools import cache, lru_cache

from contractiq_strategies.contract.writing.phrasebook import FIELD, Phrasebook, fields_of
from contractiq_strategies.contract.writing.style import Style
from contractiq_strategies.contract.writing.values import piece_of
from contractiq_strategies.writing.locales import Locale
from contractiq_strategies.writing.pieces import Piece
from contractiq_strategies.writing.values import Value

Fields = Mapping[str, Value | str]

_CHOICE = re.compile(r"\{@(\w+)\}|\{([^{}]*\|[^{}]*)\}")
_DEFECT = re.compile(r"<([^<>|]*)\|([^<>|]*)>")
_PHRASE = re.compile(r"«([^»=]+)(?:=([^»]+))?»")
_FIRST_LETTER = re.compile(r"(?:^|(?<=[.?!] ))[*_`]*[^\W\d_]")


def choose_words(template: str, book: Phrasebook, style: Style) -> str:
    return _CHOICE.sub(lambda c: style.word(c[0], book.words[c[1]] if c[1] else c[2].split("|")), template)


def sides(template: str) -> tuple[str, str]:
    """What the safe twin says, and what the unsafe one says. The words must have been chosen."""
    return _DEFECT.sub(r"\1", template), _DEFECT.sub(r"\2", template)


@cache
def unsafe_fields_of(template: str) -> frozenset[str]:
    return fields_of(sides(_CHOICE.sub("", template))[1])


def required_phrases(template: str) -> dict[str, str]:
    """Each phrase that the template marks, with the alternative that stands for it or an empty string."""
    return dict(_PHRASE.findall(template))


@lru_cache(maxsize=8192)
def _parsed(text: str) -> list[Piece | tuple[str, str, bool]]:
    """The words, with capitals; and between them each field, its hint, and whether it opens a sentence."""
    text = _FIRST_LETTER.sub(lambda start: start[0].upper(), text)
    parts: list[Piece | tuple[str, str, bool]] = []
    end = 0
    for field in FIELD.finditer(text):
        opens = not field.start() or text[: field.start()].endswith((". ", "? ", "! "))
        parts += [Piece(text[end : field.start()]), (field[1], field[2] or "", opens)]
        end = field.end()
    return [part for part in (*parts, Piece(text[end:])) if part != Piece("")]


def fill(template: str, fields: Fields, locale: Locale, style: Style) -> list[Piece]:
    pieces: list[Piece] = []
    for part in _parsed(_PHRASE.sub(lambda phrase: style.phrase(phrase[2] or phrase[1]), template)):
        if isinstance(part, Piece):
            # A name such as "Lima S.A." brings its own stop.
            has_a_stop = pieces and part.text[0] == pieces[-1].text[-1] == "."
            pieces.append(Piece(part.text[1:]) if has_a_stop else part)
        else:
            name, hint, opens = part
            piece = piece_of(fields[name], hint, locale)
            is_lower = opens and piece.text[0].islower()
            pieces.append(piece.saying(piece.text[0].upper() + piece.text[1:]) if is_lower else piece)
    return pieces
