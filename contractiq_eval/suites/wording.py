"""Compares texts word by word, so that `$3` is not in `$35` and `$35.00` is."""

import re
import unicodedata
from collections.abc import Sequence

from contractiq_eval.prose.cursor import Cursor
from contractiq_eval.prose.folding import fold
from contractiq_eval.prose.lexicons import CONVENTIONS
from contractiq_eval.prose.numbers import read_number
from contractiq_eval.prose.tokens import Tokens

_WORD = re.compile(r"""\d+(?:\.\d+)* | [^\W\d]+ | [^\w\s()'"“”-]""", re.VERBOSE)
_BREAK_BETWEEN_WORDS = re.compile(r"(?<=[^\W\d])\n(?=[^\W\d])")
"""A number in words may be wrapped over two lines."""
_CODE = re.compile(r"0\d|\d{16}|.*\..*\.")
"""Digits that name something rather than count it: 007 is not 7, and 1.2.3 is not 123."""

# Thai and Lao, Burmese, Khmer, kana in both widths, and Chinese characters.
_UNSPACED_LETTER = re.compile(
    r"(?![\d฿])[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff々\u3041-\u30ff\uff66-\uff9f\u3400-\u9fff\U00020000-\U0003ffff]"
)
_INDIC_LETTER = r"(?![\d।॥])[\u0900-\u0dff]"
_WITH_MARKS = re.compile(f"((?:{_UNSPACED_LETTER.pattern})+|(?:{_INDIC_LETTER})+)")
_ENDS_OF_A_KANA = frozenset("ぁぃぅぇぉゃゅょァィゥェォャュョー")


def _with_plain_numbers(text: str) -> str:
    tokens = Tokens(_BREAK_BETWEEN_WORDS.sub(" ", text))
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
    """Words, numbers by value, and signs. Case, accents, emphasis, hyphens, brackets and quotation marks are gone.

    In the scripts of South and East Asia a mark makes another letter, so it stays: カス is not ガス.
    """
    found: list[str] = []
    for index, piece in enumerate(_WITH_MARKS.split(_with_plain_numbers(text))):
        if index % 2:
            found += _marked_words(unicodedata.normalize("NFKC", piece))
        else:
            found += _WORD.findall(fold(piece).casefold())
    return found


def _marked_words(run: str) -> list[str]:
    """Only a dictionary could find the words of a script without spaces, so each of its letters counts as one."""
    if not _UNSPACED_LETTER.match(run):
        return [run]
    letters: list[str] = []
    for character in run:
        if letters and (unicodedata.category(character).startswith("M") or character in _ENDS_OF_A_KANA):
            letters[-1] += character
        else:
            letters.append(character)
    return letters


def contains(whole: Sequence[str], part: Sequence[str]) -> bool:
    """Whether `part` stands in `whole`, in order and unbroken. An empty part stands nowhere."""
    return bool(part) and f" {' '.join(part)} " in f" {' '.join(whole)} "
