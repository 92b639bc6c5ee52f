"""Cuts a reply into sentences."""

from contractiq_eval.prose.lexicons import CONVENTIONS
from contractiq_eval.prose.tokens import Span, Tokens

_SENTENCE_ENDS = frozenset(".!?")
_CLOSERS = _SENTENCE_ENDS | frozenset("”)")


def sentence_spans(text: str) -> list[Span]:
    """A heading, a list item and a table row each count as a sentence. Bullets are left out."""
    tokens = Tokens(text, CONVENTIONS["en"].abbreviations)
    words = [*tokens.words, "\n"]
    sentences, first, has_ended = [], 0, False
    for place, word in enumerate(words):
        is_line_start = word[0] == "\n"
        if is_line_start or (has_ended and word not in _CLOSERS):
            if any(earlier[0].isalnum() for earlier in words[first:place]):
                sentences.append(Span(tokens, first, place))
            first, has_ended = place + is_line_start, False
        has_ended = has_ended or word in _SENTENCE_ENDS
    return sentences
