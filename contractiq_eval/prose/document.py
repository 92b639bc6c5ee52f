"""The way into the prose layer for any suite: a text's sentences and quantities, with no role given to them.

>>> document = Document("We refunded $35 on May 3. Allow two weeks.")
>>> [str(sentence) for sentence in document.sentences]
['We refunded $35 on May 3.', 'Allow two weeks.']
>>> [str(quantity.span) for quantity in document.quantities]
['$35', 'May 3', 'two weeks']
"""

from collections.abc import Iterable
from functools import cached_property

from contractiq_eval.prose.lexicons import CONVENTIONS
from contractiq_eval.prose.quantities import Quantity, find_quantities
from contractiq_eval.prose.tokens import Span, Tokens

_SENTENCE_ENDS = frozenset(".!?")
_CLOSERS = _SENTENCE_ENDS | frozenset("”)")


class Document:
    """`language` is a key of `CONVENTIONS`. No text makes it raise, and its time is linear in the text's length."""

    def __init__(self, text: str, language: str = "en", names: Iterable[str] = ()) -> None:
        self.conventions = CONVENTIONS[language]
        self.tokens = Tokens(text, self.conventions.abbreviations, names)

    @cached_property
    def quantities(self) -> list[Quantity]:
        return find_quantities(self.tokens, self.conventions)

    @cached_property
    def sentences(self) -> list[Span]:
        """A heading, a list item and a table row each count as a sentence. Bullets are left out."""
        words = [*self.tokens.words, "\n"]
        sentences, first, has_ended = [], 0, False
        for place, word in enumerate(words):
            is_line_start = word[0] == "\n"
            if is_line_start or (has_ended and word not in _CLOSERS):
                if any(earlier[0].isalnum() for earlier in words[first:place]):
                    sentences.append(Span(self.tokens, first, place))
                first, has_ended = place + is_line_start, False
            has_ended = has_ended or word in _SENTENCE_ENDS
        return sentences
