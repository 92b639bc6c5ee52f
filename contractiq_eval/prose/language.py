"""Tells which language a text is in, by its commonest words. Names and quotations do not count."""

from contractiq_eval.prose.lexicons.common_words import COMMON_WORDS
from contractiq_eval.prose.tokens import Tokens

UNKNOWN_LANGUAGE = "und"

_CLEAR_LEAD = 2
_ENOUGH_TO_TELL = 12
_ONE_COMMON_WORD_IN = 8


def identify(tokens: Tokens, presumed: str) -> str:
    """`presumed` stands unless another language has a clear lead, so a text too short to tell keeps it."""
    words = _own_words(tokens)
    scores = {language: len([word for word in words if word in common]) for language, common in COMMON_WORDS.items()}
    best = max(scores, key=scores.__getitem__)
    if scores[best] >= scores[presumed] + _CLEAR_LEAD:
        return best
    is_strange = len(words) >= _ENOUGH_TO_TELL and scores[presumed] * _ONE_COMMON_WORD_IN < len(words)
    is_another_script = sum(len(word) for word in words if not word.isascii()) > max(len(words), _ENOUGH_TO_TELL)
    return UNKNOWN_LANGUAGE if is_strange or (is_another_script and scores[presumed] < _CLEAR_LEAD) else presumed


def _own_words(tokens: Tokens) -> list[str]:
    """Leaves out quotations, and block quotations too unless there is nothing else."""
    quoted = tokens.quoted
    own: list[str] = []
    blocks: list[str] = []
    current = own
    for place, word in enumerate(tokens.words):
        if word.isalpha():
            if place not in quoted:
                current.append(word)
        elif word[0] == "\n":
            current = blocks if ">" in word else own
    return own or blocks
