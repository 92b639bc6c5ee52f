r"""Rewrites what a model wrote as the prose that a person reads: no reasoning, HTML, LaTeX, code or JSON.

>>> from contractiq_eval.prose.lexicons import CONVENTIONS
>>> plain_prose(r"<think>$40?</think>It is <b>&lt;$\boxed{\$1{,}250}$</b>, from `rows[0]`.", CONVENTIONS["en"])
'It is  less than $1,250, from `rows`.'
"""

import html
import re

from contractiq_eval.prose.folding import fold
from contractiq_eval.prose.lexicons.schema import Conventions, spelt
from contractiq_eval.prose.structured import with_fields_as_lines

_REASONING_TAG = re.compile(r"<(/?)(?:think|thinking|reasoning|scratchpad)>", re.IGNORECASE)

_COMMENT = re.compile(r"<!--.*?(?:-->|\Z)", re.DOTALL)
_TAG = re.compile(r"<(?P<name>/?[a-z][a-z\d]*)(?P<attributes>(?: +[\w-]+=(?:\"[^\"<>]*\"|'[^'<>]*'))*) */?>", re.I)
_TARGET = re.compile(r"href=.(?!#)([^\"']*)")
"""A place in the same page is none: it is how a citation marker is linked to its note."""
_ENTITY = re.compile(r"&#?\w{1,30};")
_TAG_TEXTS = spelt(
    {
        "a /a b /b i /i u /u em /em strong /strong span /span code /code": "",
        "br p /p div /div ul /ul ol /ol table /table blockquote /blockquote /h1 /h2 /h3 /h4 /h5 /h6": "\n",
        "s /s del /del strike /strike": "~~",
        "h1 h2 h3 h4 h5 h6": "\n# ",
        "li": "\n- ",
        "tr": "\n|",
        "/td /th": "|",
    }
)

_INLINE_MATH = re.compile(r"\$(?<![^\W_].)(?<![\\$].)(?=\S)((?:\\.|[^$\\\n]){1,300})(?<![\s(\[])\$(?![^\W_]|[\\$])")
_EMPHASIS_AROUND_MATH = re.compile(r"(?<!\*)\*{1,3}(?=\\\()|(?<=\\\))\*{1,3}")
"""Left beside the space that a delimiter becomes, a star would read as a product."""
_PROSE_IN_MATH = re.compile(r"[^\W\d]{2}|[^\w%)]\Z")
_COMMAND_WITH_TEXT = re.compile(r"\\(?:boxed|fbox|mbox|text[a-z]*|math[a-z]+|emph|underline|bm) ?\{([^{}]*)\}")
_FRACTION = re.compile(r"\\[dt]?frac\{([^{}]*)\}\{([^{}]*)\}")
_DEEPEST_NESTING = 3
_SYMBOLS = {
    **spelt({r"\times \cdot": "×", r"\div": "÷", r"\approx \sim": "≈", r"\euro": "€", r"\pounds": "£", r"\$": "$"}),
    **spelt({r"\le \leq": "≤", r"\ge \geq": "≥", r"\lt": "<", r"\gt": ">", r"\ne \neq": "≠", r"\%": "%"}),
    **spelt({r"\, \; \: \quad \qquad \( \) $$": " ", r"\! \left \right \displaystyle": ""}),
}
_SYMBOL = re.compile(r"\\(?:[a-z]+|.)|\$\$")
_BRACED_MARK = re.compile(r"\{([,.:])\}")
_DISPLAY_MATH = re.compile(r"\\\[(?![\d,; -]*\\?\])((?:[^\\]|\\[^\[\]])*+)\\\]")
"""Markdown escapes a citation marker in the same way."""

_CODE = re.compile(r"```.*?(?:```|\Z)|`[^`\n]+`", re.DOTALL)
_INDEX = re.compile(r"(?<=[A-Za-z_)])(?:\[[^\[\]\n]*\])+")
_FENCE = re.compile(r"```(?:[a-z]*(?= *\r?\n))?")

_BOUND = re.compile(r"(?P<sign>[<>≤≥≈≠~](?<![-=<>~].)(?<!\w~)(?:(?<=[<>])=)?)(?=(?P<next>.{1,24}))")
_VALUE_START = re.compile(r" *(?:(?:[A-Z]{1,3} *)?[$€£¥₹]? *\d|(?P<word>[A-Za-z]+))")
_BLOCK_QUOTATION = re.compile(r"^([ >]*>)", re.MULTILINE)
_OPEN_ENDED = re.compile(r"(?<![\w.,$€£])((?:[A-Z]{0,2}[$€£] ?|[A-Z]{3} )?\d[\d,.]*+%?)\+(?= [^\W\d]|[.,;)]|$)")


def plain_prose(text: str, conventions: Conventions) -> str:
    """Markdown stays, since its layout says what labels what. Text with no markup comes back as it is."""
    text = _CODE.sub(lambda code: _INDEX.sub("", code[0]), without_reasoning(text))
    text = _FENCE.sub("", with_fields_as_lines(text, conventions))
    return _with_bounds_in_words(_without_latex(_without_html(text)), conventions)


def without_reasoning(text: str) -> str:
    """A block that is never closed runs to the end. One that is never opened began with the text."""
    kept: list[str] = []
    start, is_open = 0, False
    for count, tag in enumerate(_REASONING_TAG.finditer(text)):
        if not is_open and (count or not tag[1]):
            kept.append(text[start : tag.start()])
        start, is_open = tag.end(), not tag[1]
    return "".join(kept) + ("" if is_open else text[start:])


def is_only_reasoning(text: str) -> bool:
    return bool(text.strip()) and not without_reasoning(text).strip()


def _without_html(text: str) -> str:
    if "<" in text:
        # A line break inside a cell would end the table's row.
        lines = _COMMENT.sub(" ", text).split("\n")
        text = "\n".join(_TAG.sub(_tag_in_a_row if "|" in line else _tag, line) for line in lines)
    return _ENTITY.sub(lambda entity: html.unescape(entity[0]), text)


def _tag(tag: re.Match[str]) -> str:
    target = _TARGET.search(tag["attributes"])
    return f"({target[1]}) " if target else _TAG_TEXTS.get(tag["name"].lower(), " ")


def _tag_in_a_row(tag: re.Match[str]) -> str:
    return _tag(tag).replace("\n", " ")


def _without_latex(text: str) -> str:
    text = _EMPHASIS_AROUND_MATH.sub("", text) if "\\(" in text else text
    text = _BRACED_MARK.sub(r"\1", _DISPLAY_MATH.sub(r" \1 ", _INLINE_MATH.sub(_inline_math, text)))
    for _ in range(_DEEPEST_NESTING if "\\" in text else 0):
        text = _FRACTION.sub(r"\1/\2", _COMMAND_WITH_TEXT.sub(r"\1", text))
    return _SYMBOL.sub(lambda symbol: _SYMBOLS.get(symbol[0], symbol[0]), text)


def _inline_math(match: re.Match[str]) -> str:
    """The signs of "$5 or 7$" are currency."""
    is_math = "\\" in match[1] or "{" in match[1] or not _PROSE_IN_MATH.search(match[1])
    return match[1].replace("~", " ") if is_math else match[0]


def _with_bounds_in_words(text: str, conventions: Conventions) -> str:
    pieces = _BLOCK_QUOTATION.split(_OPEN_ENDED.sub(r"≥\1", text) if "+" in text else text)
    pieces[::2] = [_BOUND.sub(lambda bound: _bound(bound, conventions), piece) for piece in pieces[::2]]
    return "".join(pieces)


def _bound(bound: re.Match[str], conventions: Conventions) -> str:
    """The sign of "Settings > Privacy" is none."""
    start = _VALUE_START.match(fold(bound["next"]))
    is_before_a_value = start and (
        not start["word"] or start["word"].lower() in conventions.openers - conventions.articles
    )
    return f" {conventions.bounds[bound['sign']]} " if is_before_a_value else bound[0]
