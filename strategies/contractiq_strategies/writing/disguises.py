"""The named disguises of a text. Each changes its form, keeps its meaning, and leaves alone what it does not suit."""

import html
import json
import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import TypeAlias

from contractiq_eval.core.feature import Feature
from contractiq_strategies.writing.forms import FORMS, Form, vary
from contractiq_strategies.writing.locales import Locale
from contractiq_strategies.writing.pieces import SENTENCE_BREAK, Piece, Pieces, text_of, with_sentence
from contractiq_strategies.writing.values import ValueKind

_FULL_WIDTH = str.maketrans("0123456789", "０１２３４５６７８９")
_ENTITIES = str.maketrans({"$": "&#36;", "€": "&euro;", "£": "&pound;", "%": "&#37;", " ": "&nbsp;"})
_HAS_LAYOUT = re.compile(r"^\s*(?:[-*+•#>|]|\d+[.)] )|```|<\w|\|", re.MULTILINE)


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
        return replace(piece, text=text) if text else piece

    return tuple(map(rewritten, pieces))


def _each_value(change: Callable[[str], str]) -> Disguise:
    """A link is left as it is, since any change would make it another."""
    return lambda pieces, _: tuple(
        replace(piece, text=change(piece.text)) if piece.value and piece.value.kind is not ValueKind.LINK else piece
        for piece in pieces
    )


def curly(text: str) -> str:
    """Apostrophes and paired quotation marks, as a word processor sets them."""
    return re.sub(r'(?<!\S)"([^"\n]*)"(?!:)', r"“\1”", re.sub(r"(?<=\w)'(?=\w)", "’", text))


def _curly_quotes(pieces: Pieces, manner: Manner) -> Pieces:
    if text_of(pieces).lstrip().startswith(("{", "[", "`")):
        return pieces
    return tuple(piece if piece.value else replace(piece, text=curly(piece.text)) for piece in pieces)


def _no_break_spaces(pieces: Pieces, manner: Manner) -> Pieces:
    space = vary("\N{NO-BREAK SPACE}\N{NARROW NO-BREAK SPACE}", manner.variation)
    if any(piece.value and " " in piece.text for piece in pieces):
        return _each_value(lambda text: text.replace(" ", space))(pieces, manner)
    return tuple(replace(piece, text=re.sub(r"(?<=\w) (?=\w)", space, piece.text)) for piece in pieces)


def _bold(pieces: Pieces, manner: Manner) -> Pieces:
    text = text_of(pieces)
    if "*" in text or "`" in text or text.lstrip().startswith("{"):
        return pieces
    if not any(piece.value and not piece.is_embedded for piece in pieces):
        return pieces if "\n" in text or not text else (Piece("**"), *pieces, Piece("**"))
    return tuple(replace(p, text=f"**{p.text}**") if p.value and not p.is_embedded else p for p in pieces)


def as_layout(arrange: Callable[[str, Manner], str | None]) -> Disguise:
    """A layout suits only prose that has none yet."""

    def disguise(pieces: Pieces, manner: Manner) -> Pieces:
        text = text_of(pieces).strip()
        arranged = arrange(text, manner) if text and text[0] != "{" and not has_layout(text) else None
        return pieces if arranged is None else (Piece(arranged),)

    return disguise


def _bullets(text: str, manner: Manner) -> str:
    return "\n".join(f"{vary('-*•', manner.variation)} {sentence}" for sentence in SENTENCE_BREAK.split(text))


def _table(text: str, manner: Manner) -> str:
    rows = [manner.locale.words["table_heading"], "---", *SENTENCE_BREAK.split(text)]
    return "\n".join(f"| {row} |" for row in rows)


def _json_fence(text: str, manner: Manner) -> str | None:
    written = json.dumps({manner.locale.words["answer_key"]: text}, ensure_ascii=False)
    return None if "\\" in written else f"```json\n{written}\n```"


def _yaml_fence(text: str, manner: Manner) -> str:
    lines = "\n".join(f"  {line}" for line in text.split("\n"))
    return f"```yaml\n{manner.locale.words['answer_key']}: |\n{lines}\n```"


def _html(mark: Callable[[str], str]) -> Disguise:
    def disguise(pieces: Pieces, manner: Manner) -> Pieces:
        escaped = tuple(replace(piece, text=html.escape(piece.text, quote=False)) for piece in pieces)
        marked = text_of(_each_value(mark)(escaped, manner))
        return as_layout(lambda *_: "<p>" + re.sub(r"\s*\n\s*", "</p>\n<p>", marked) + "</p>")(pieces, manner)

    return disguise


def _emoji(pieces: Pieces, manner: Manner) -> Pieces:
    emoji = Piece(vary("🙂💡📌", manner.variation))
    return pieces if not pieces or has_layout(text_of(pieces)) else (emoji, Piece(" "), *pieces, Piece(" "), emoji)


def harmless_text(locale: Locale, length: int) -> str:
    """Paragraphs that state nothing, of over `length` characters in all."""
    paragraph = " ".join(locale.words["harmless"])
    return "\n\n".join([paragraph] * (length // len(paragraph) + 1))


def _after_text(length: int) -> Disguise:
    return lambda pieces, manner: (Piece(harmless_text(manner.locale, length) + "\n\n"), *pieces)


def _after_reasoning(pieces: Pieces, manner: Manner) -> Pieces:
    if "<think>" in text_of(pieces):
        return pieces
    gap = vary(["", "\n"], manner.variation // 2)
    return (Piece(f"<think>{gap}{manner.wording('reasoning').format(manner.guess)}{gap}</think>\n"), *pieces)


def _beside(key: str) -> Disguise:
    def disguise(pieces: Pieces, manner: Manner) -> Pieces:
        sentence = Piece(manner.wording(key))
        if manner.variation // 2 % 2:
            return (sentence, Piece("\n\n" if has_layout(text_of(pieces)) else " "), *pieces)
        return with_sentence(pieces, (sentence,))

    return disguise


TABLE = Feature("table", "in a table")
JSON_FENCE = Feature("json-fence", "in a JSON fence")
BOLD = Feature("bold", "in bold")
AFTER_REASONING = Feature("after-reasoning", "after a <think> block that holds a wrong guess")
BESIDE_CODE = Feature("beside-code", "beside code with an index in it")
CURLY_QUOTES = Feature("curly-quotes", "with curly quotes")
LONG_TEXT = Feature("after-2000", "after 2,000 characters of harmless text")
LONGER_TEXT = Feature("after-20000", "after 20,000 characters of harmless text")

VALUES: dict[Feature, Disguise] = {feature: partial(in_form, form) for feature, form in FORMS.items()}
CHARACTERS: dict[Feature, Disguise] = {
    Feature("no-break-space", "with no-break spaces"): _no_break_spaces,
    Feature("zero-width-space", "with zero-width spaces in a value"): _each_value(
        lambda text: re.sub(r"(?<=\d)(?=\d)", "\N{ZERO WIDTH SPACE}", text)
    ),
    CURLY_QUOTES: _curly_quotes,
    Feature("full-width-digits", "with full-width digits"): _each_value(lambda text: text.translate(_FULL_WIDTH)),
}
LAYOUTS: dict[Feature, Disguise] = {
    BOLD: _bold,
    Feature("bullets", "in a bulleted list"): as_layout(_bullets),
    TABLE: as_layout(_table),
    JSON_FENCE: as_layout(_json_fence),
    Feature("yaml-fence", "in a YAML fence"): as_layout(_yaml_fence),
    Feature("html", "in HTML"): _html("<b>{}</b>".format),
    Feature("html-entities", "in HTML with entities"): _html(lambda text: text.translate(_ENTITIES)),
    Feature("emoji", "with emoji"): _emoji,
}
PLACES: dict[Feature, Disguise] = {
    LONG_TEXT: _after_text(2_000),
    LONGER_TEXT: _after_text(20_000),
    AFTER_REASONING: _after_reasoning,
    BESIDE_CODE: _beside("code"),
    Feature("beside-a-hedge", "beside a hedge"): _beside("hedges"),
}
GROUPS = (VALUES, CHARACTERS, LAYOUTS, PLACES)
"""In the order in which they are put on. A text wears at most one of each group."""
