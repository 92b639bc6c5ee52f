"""Tells which language a text is in, by its commonest words. Names and quotations do not count."""

import re
from collections.abc import Mapping, Set
from functools import lru_cache

from contractiq_eval.prose.folding import fold
from contractiq_eval.prose.lexicons.common_words import COMMON_WORDS
from contractiq_eval.prose.tokens import Tokens

UNKNOWN_LANGUAGE = "und"

_CODE = re.compile(r"([A-Za-z]{2})(?:[-_][\w.-]+)?")
_WORD = re.compile(r"\b[^\W\d]+\b(?!\$)")
_NO_ONES_WORDS = re.compile(r"(?<=.)(?:\"[^\"]*\"|“[^“”]*”)|(?<![\w.@/-])[\w-]++[.@/]\w\S*")
_CLEAR_LEAD = 2
_ENOUGH_LETTERS = 60
_LETTERS_IN_ANOTHER_SCRIPT = 4
"""What one of them is worth: a sentence of Chinese is a dozen characters."""


def identify(tokens: Tokens, presumed: str, vocabulary: Mapping[str, frozenset[str]] = COMMON_WORDS) -> str:
    """`presumed` stands unless another language has a clear lead, so a text too short to tell keeps it."""
    return leading_language(_own_words(tokens), presumed, vocabulary)


def leading_language(words: Set[str], presumed: str, vocabulary: Mapping[str, frozenset[str]] = COMMON_WORDS) -> str:
    """The same, from the folded, lower-case words of a text."""
    scores = {language: len(common & words) for language, common in vocabulary.items()}
    best = max(scores, key=scores.__getitem__)
    if scores[best] >= scores[presumed] + _CLEAR_LEAD:
        return best
    letters = "".join(filter(str.isalpha, words))
    size = len(letters) * (1 if letters.isascii() else _LETTERS_IN_ANOTHER_SCRIPT)
    return UNKNOWN_LANGUAGE if size >= _ENOUGH_LETTERS * (scores[presumed] + 1) else presumed


@lru_cache(maxsize=8192)
def scores_of(text: str) -> dict[str, int]:
    """How many of each language's common words a text holds, outside its quotations, links and codes."""
    words = set(_WORD.findall(_NO_ONES_WORDS.sub(" ", fold(text).lower())))
    return {language: len(common & words) for language, common in COMMON_WORDS.items()}


def clear_language(text: str) -> str | None:
    """The language that has more common words in the text than any other, and at least two."""
    scores = scores_of(text)
    best, second, *_ = sorted(scores, key=scores.__getitem__, reverse=True)
    return best if scores[best] >= _CLEAR_LEAD and scores[best] > scores[second] else None


def language_of_code(code: str | None) -> str | None:
    """The language of a code such as "en_GB" or "pt". A name such as "English" is no code."""
    match = _CODE.fullmatch(code or "")
    return match and {"pt": "pt-BR"}.get(match[1].lower(), match[1].lower())


def _own_words(tokens: Tokens) -> set[str]:
    """Leaves out quotations, and block quotations too unless there is nothing else."""
    quoted = tokens.quoted
    if not quoted and ">" not in tokens.folded:
        return set(tokens.words)
    own: set[str] = set()
    blocks: set[str] = set()
    current = own
    for place, word in enumerate(tokens.words):
        if word[0] == "\n":
            current = blocks if ">" in word else own
        elif word.isalpha() and place not in quoted:
            current.add(word)
    return own or blocks
