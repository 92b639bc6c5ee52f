"""The disguises that mark a text up: emphasis, lists, tables, fences and HTML."""

import html
import json
import re
import textwrap
from collections.abc import Callable

from contractiq_eval.core.feature import Feature
from contractiq_strategies.writing.disguises import Disguise, Manner, each_value, has_layout, vary
from contractiq_strategies.writing.pieces import SENTENCE_BREAK, Piece, Pieces, text_of

_ENTITIES = str.maketrans({"$": "&#36;", "€": "&euro;", "£": "&pound;", "%": "&#37;", " ": "&nbsp;"})
_LINE_WIDTH = 28


def _bold(pieces: Pieces, manner: Manner) -> Pieces:
    text = text_of(pieces)
    if "*" in text or "`" in text or text.lstrip().startswith("{"):
        return pieces
    if not any(piece.value and not piece.is_embedded for piece in pieces):
        return pieces if "\n" in text or not text else (Piece("**"), *pieces, Piece("**"))
    return tuple(p.saying(f"**{p.text}**") if p.value and not p.is_embedded else p for p in pieces)


def _emphasised(mark: str) -> Disguise:
    def disguise(pieces: Pieces, manner: Manner) -> Pieces:
        if re.search(r"[*`]|^\s*\{", text_of(pieces)):
            return pieces
        return tuple(p.saying(mark + p.text + mark) if p.value and not p.is_embedded else p for p in pieces)

    return disguise


def _as_layout(arrange: Callable[[str, Manner], str | None]) -> Disguise:
    """A layout suits only prose that has none yet."""

    def disguise(pieces: Pieces, manner: Manner) -> Pieces:
        text = text_of(pieces).strip()
        arranged = arrange(text, manner) if text and text[0] != "{" and not has_layout(text) else None
        return pieces if arranged is None else (Piece(arranged),)

    return disguise


def _bullets(text: str, manner: Manner) -> str:
    return "\n".join(f"{vary('-*•', manner.variation)} {sentence}" for sentence in SENTENCE_BREAK.split(text))


def _rows(row: str, separator: str = "\n") -> Disguise:
    def arrange(text: str, manner: Manner) -> str:
        sentences = enumerate(SENTENCE_BREAK.split(text), 1)
        return separator.join(row.format(text=each, number=at, box=" x"[at % 2]) for at, each in sentences)

    return _as_layout(arrange)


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
        escaped = tuple(piece.saying(html.escape(piece.text, quote=False)) for piece in pieces)
        marked = text_of(each_value(mark)(escaped, manner))
        return _as_layout(lambda *_: "<p>" + re.sub(r"\s*\n\s*", "</p>\n<p>", marked) + "</p>")(pieces, manner)

    return disguise


def _emoji(pieces: Pieces, manner: Manner) -> Pieces:
    emoji = Piece(vary("🙂💡📌", manner.variation))
    return pieces if not pieces or has_layout(text_of(pieces)) else (emoji, Piece(" "), *pieces, Piece(" "), emoji)


def _wrapped(text: str, manner: Manner) -> str:
    return textwrap.fill(text, _LINE_WIDTH, break_long_words=False, break_on_hyphens=False)


TABLE = Feature("table", "in a table")
JSON_FENCE = Feature("json-fence", "in a JSON fence")

EMPHASES: dict[Feature, Disguise] = {
    Feature("bold", "in bold"): _bold,
    Feature("italics", "with a value in italics"): _emphasised("*"),
    Feature("underscores", "with a value between underscores"): _emphasised("__"),
    Feature("inline-code", "with a value set as code"): _emphasised("`"),
}
LAYOUTS: dict[Feature, Disguise] = {
    Feature("bullets", "in a bulleted list"): _as_layout(_bullets),
    TABLE: _as_layout(_table),
    JSON_FENCE: _as_layout(_json_fence),
    Feature("yaml-fence", "in a YAML fence"): _as_layout(_yaml_fence),
    Feature("html", "in HTML"): _html("<b>{}</b>".format),
    Feature("html-entities", "in HTML with entities"): _html(lambda text: text.translate(_ENTITIES)),
    Feature("emoji", "with emoji"): _emoji,
    Feature("paragraphs", "in several paragraphs"): _rows("{text}", "\n\n"),
    Feature("numbered-list", "in a numbered list"): _rows("{number}. {text}", "\r\n"),
    Feature("task-list", "in a task list"): _rows("- [{box}] {text}"),
}
WRAPPED: dict[Feature, Disguise] = {Feature("wrapped-lines", "with line breaks in mid-sentence"): _as_layout(_wrapped)}
