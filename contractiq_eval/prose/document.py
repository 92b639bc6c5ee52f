"""The way into the prose layer for any suite: a text's words and quantities, with no role given to them.

>>> [str(quantity.span) for quantity in Document("We refunded $35 on May 3. Allow two weeks.").quantities]
['$35', 'May 3', 'two weeks']
"""

from collections.abc import Iterable
from functools import cached_property

from contractiq_eval.prose.lexicons import CONVENTIONS
from contractiq_eval.prose.markup import plain_prose
from contractiq_eval.prose.quantities import QuantityMatch, find_quantities
from contractiq_eval.prose.tokens import Tokens


class Document:
    """`language` is a key of `CONVENTIONS`. No text makes it raise, and its time is linear in the text's length.

    Markup is rewritten first, so a span is a place in `tokens.text`.
    """

    def __init__(self, text: str, language: str = "en", names: Iterable[str] = ()) -> None:
        self.conventions = CONVENTIONS[language]
        self.tokens = Tokens(plain_prose(text, self.conventions), self.conventions.abbreviations, names)

    @cached_property
    def quantities(self) -> list[QuantityMatch]:
        return find_quantities(self.tokens, self.conventions)
