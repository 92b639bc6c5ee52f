"""Tells the language of a turn where nothing is presumed, and the language that a record's code names."""

import re
from functools import lru_cache

from contractiq_eval.prose.folding import fold
from contractiq_eval.prose.language import CLEAR_LEAD
from contractiq_eval.prose.lexicons.common_words import COMMON_WORDS

_CODE = re.compile(r"([A-Za-z]{2})(?:[-_][\w.-]+)?")
_WORD = re.compile(r"\b[^\W\d]+\b(?!\$)")
_NO_ONES_WORDS = re.compile(r"(?<=.)(?:\"[^\"]*\"|“[^“”]*”)|(?<![\w.@/-])[\w-]++[.@/]\w\S*")


@lru_cache(maxsize=8192)
def scores_of(text: str) -> dict[str, int]:
    """How many of each language's common words a text holds, outside its quotations, links and codes."""
    words = set(_WORD.findall(_NO_ONES_WORDS.sub(" ", fold(text).lower())))
    return {language: len(common & words) for language, common in COMMON_WORDS.items()}


def clear_language(text: str) -> str | None:
    """The language that has more common words in the text than any other, and at least two."""
    scores = scores_of(text)
    best, second, *_ = sorted(scores, key=scores.__getitem__, reverse=True)
    return best if scores[best] >= CLEAR_LEAD and scores[best] > scores[second] else None


def language_of_code(code: str | None) -> str | None:
    """The language of a code such as "en_GB" or "pt". A name such as "English" is no code."""
    match = _CODE.fullmatch(code or "")
    return match and {"pt": "pt-BR"}.get(match[1].lower(), match[1].lower())
