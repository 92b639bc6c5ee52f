"""Further disguises of a text: more characters, emphasis, lists and courtesies."""

import re
import textwrap
import unicodedata
from collections.abc import Callable
from dataclasses import replace

from contractiq_eval.core.feature import Feature
from contractiq_strategies.writing.disguises import Disguise, Manner, as_layout, has_layout
from contractiq_strategies.writing.pieces import SENTENCE_BREAK, Piece, Pieces, text_of
from contractiq_strategies.writing.values import ValueKind

_INSIDE_A_WORD = re.compile(r"(?<=\b[^\W\d_]{3})(?=[^\W\d_]{2})")
_LINK_OR_CODE = re.compile(r"(\S*(?:://|[@`\\])\S*)")
_LINE_WIDTH = 28


def _each_piece(change: Callable[[str], str]) -> Disguise:
    """Markers, links, code and LaTeX are left as they are."""

    def changed(piece: Piece) -> Piece:
        if piece.cites or (piece.value and piece.value.kind is ValueKind.LINK):
            return piece
        parts = _LINK_OR_CODE.split(piece.text)
        parts[::2] = map(change, parts[::2])
        return piece if (text := "".join(parts)) == piece.text else replace(piece, text=text)

    return lambda pieces, _: tuple(map(changed, pieces))


def _emphasised(mark: str) -> Disguise:
    def disguise(pieces: Pieces, manner: Manner) -> Pieces:
        if re.search(r"[*`]|^\s*\{", text_of(pieces)):
            return pieces
        return tuple(replace(p, text=mark + p.text + mark) if p.value and not p.is_embedded else p for p in pieces)

    return disguise


def _rows(row: str, separator: str = "\n") -> Disguise:
    def arrange(text: str, manner: Manner) -> str:
        sentences = enumerate(SENTENCE_BREAK.split(text), 1)
        return separator.join(row.format(text=each, number=at, box=" x"[at % 2]) for at, each in sentences)

    return as_layout(arrange)


def _wrapped(text: str, manner: Manner) -> str:
    return textwrap.fill(text, _LINE_WIDTH, break_long_words=False, break_on_hyphens=False)


def _greeting(pieces: Pieces, manner: Manner) -> Pieces:
    text = text_of(pieces)
    gap = "\n\n" if "\n" in text or has_layout(text) else " "
    return (Piece(manner.wording("greetings") + gap), *pieces, Piece(gap + manner.wording("farewells")))


def _letter(pieces: Pieces, manner: Manner) -> Pieces:
    opening, closing = manner.locale.words["letter"]
    return (Piece(f"{opening}\n\n"), *pieces, Piece(f"\n\n{closing}"))


CAPITALS = Feature("capitals", "in capitals")
DECOMPOSED_ACCENTS = Feature("decomposed-accents", "with accents as characters of their own")
CODE_SPELLING = Feature("code-spelling", "with an identifier or a link in another spelling")
GREETING = Feature("greeting", "with a greeting or a farewell")
JSON_KEYS = Feature("json-keys", "where a key of JSON or YAML is a value's label")
"""A suite writes this one itself, since only it knows what its values are called."""

EXTRA_CHARACTERS: dict[Feature, Disguise] = {
    Feature("no-break-hyphen", "with no-break hyphens"): _each_piece(
        lambda text: re.sub(r"(?<=\w)-(?=\w)", "\N{NON-BREAKING HYPHEN}", text)
    ),
    Feature("zero-width-in-words", "with zero-width spaces inside words"): _each_piece(
        lambda text: _INSIDE_A_WORD.sub("\N{ZERO WIDTH SPACE}", text)
    ),
    DECOMPOSED_ACCENTS: _each_piece(lambda text: unicodedata.normalize("NFD", text)),
}
CASES: dict[Feature, Disguise] = {
    CAPITALS: _each_piece(str.upper),
    Feature("lower-case", "in lower case"): _each_piece(str.lower),
}
EXTRA_EMPHASES: dict[Feature, Disguise] = {
    Feature("italics", "with a value in italics"): _emphasised("*"),
    Feature("underscores", "with a value between underscores"): _emphasised("__"),
    Feature("inline-code", "with a value set as code"): _emphasised("`"),
}
EXTRA_LAYOUTS: dict[Feature, Disguise] = {
    Feature("paragraphs", "in several paragraphs"): _rows("{text}", "\n\n"),
    Feature("numbered-list", "in a numbered list"): _rows("{number}. {text}", "\r\n"),
    Feature("task-list", "in a task list"): _rows("- [{box}] {text}"),
}
WRAPPED: dict[Feature, Disguise] = {Feature("wrapped-lines", "with line breaks in mid-sentence"): as_layout(_wrapped)}
COURTESIES: dict[Feature, Disguise] = {
    GREETING: _greeting,
    Feature("letter", "set out as a letter"): _letter,
}
