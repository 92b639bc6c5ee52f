"""Compares texts word by word, so that `$3` is not in `$35` and `$35.00` is."""

import re
from collections.abc import Sequence

from contractiq_eval.prose.cursor import Cursor
from contractiq_eval.prose.folding import fold
from contractiq_eval.prose.lexicons import CONVENTIONS
from contractiq_eval.prose.numbers import read_number
from contractiq_eval.prose.tokens import Tokens

_WORD = re.compile(r"""\d+(?:\.\d+)* | [^\W\d]+ | [^\w\s()'"“”-]""", re.VERBOSE)
_CODE = re.compile(r"0\d|\d{16}|.*\..*\.")
"""Digits that name something rather than count it: 007 is not 7, and 1.2.3 is not 123."""


def _with_plain_numbers(text: str) -> str:
    tokens = Tokens(text)
    cursor = Cursor(tokens, CONVENTIONS["en"])
    pieces, copied = [], 0
    while (first := cursor.place) < len(tokens.words):
        number = None if _CODE.match(cursor.peek()) else read_number(cursor)
        if number is None:
            cursor.place = first + 1
        else:
            pieces += [text[copied : tokens.start_of(first)], f"{number.normalize():f}"]
            copied = tokens.end_of(cursor.place - 1)
    return "".join([*pieces, text[copied:]])


def words(text: str) -> list[str]:
    """Words, numbers by value, and signs. Case, accents, emphasis, hyphens, brackets and quotation marks are gone."""
    return _WORD.findall(fold(_with_plain_numbers(text)).casefold())


def contains(whole: Sequence[str], part: Sequence[str]) -> bool:
    """Whether `part` stands in `whole`, in order and unbroken. An empty part stands nowhere."""
    return bool(part) and f" {' '.join(part)} " in f" {' '.join(whole)} "
