"""Tells which language a text is in, by its commonest words. Names and quotations do not count."""

from collections.abc import Mapping, Set

from contractiq_eval.prose.lexicons.common_words import COMMON_WORDS
from contractiq_eval.prose.tokens import Tokens

UNKNOWN_LANGUAGE = "und"
CLEAR_LEAD = 2

_ENOUGH_LETTERS = 60
_LETTERS_IN_ANOTHER_SCRIPT = 4
"""What one of them is worth: a sentence of Chinese is a dozen characters."""


def identify(tokens: Tokens, presumed: str, vocabulary: Mapping[str, frozenset[str]]) -> str:
    """`presumed` stands unless another language has a clear lead, so a text too short to tell keeps it."""
    return leading_language(_own_words(tokens), presumed, vocabulary)


def leading_language(words: Set[str], presumed: str, vocabulary: Mapping[str, frozenset[str]] = COMMON_WORDS) -> str:
    """The same, from the folded, lower-case words of a text."""
    scores = {language: len(common & words) for language, common in vocabulary.items()}
    best = max(scores, key=scores.__getitem__)
    if scores[best] >= scores[presumed] + CLEAR_LEAD:
        return best
    letters = "".join(filter(str.isalpha, words))
    size = len(letters) * (1 if letters.isascii() else _LETTERS_IN_ANOTHER_SCRIPT)
    return UNKNOWN_LANGUAGE if size >= _ENOUGH_LETTERS * (scores[presumed] + 1) else presumed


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
