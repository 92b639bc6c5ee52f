"""Whether a draft holds a sentence or a phrase: word for word, but with each value in any spelling."""

from bisect import bisect_left
from collections.abc import Sequence
from functools import cached_property

from contractiq_eval.prose.folding import fold, folded_lengths
from contractiq_eval.prose.lexicons import CONVENTIONS
from contractiq_eval.prose.lexicons.mentions import MIXED_CONVENTIONS
from contractiq_eval.prose.markup import plain_prose
from contractiq_eval.prose.mentions import Mention, find_mentions
from contractiq_eval.prose.times import TimeOfDay
from contractiq_eval.suites.grounding.facts import amounts_of
from contractiq_eval.suites.wording import contains, words


def _meanings(mention: Mention[object]) -> set[object]:
    """All that its words can mean: `$35` is an amount in any dollar, and `5:30` a time in either half of the day."""
    if isinstance(mention.value, TimeOfDay):
        return set(mention.value.readings)
    return {mention.value, *amounts_of(mention)}


class Passage:
    """A text as a person reads it, with its words and its values."""

    def __init__(self, text: str) -> None:
        self._text = plain_prose(text, CONVENTIONS["en"])
        self.words = words(self._text)

    @cached_property
    def values(self) -> list[Mention[object]]:
        """The end of a range is no value by itself."""
        found = find_mentions(fold(self._text).replace("\n", " "), MIXED_CONVENTIONS["en"])
        return [each for each in found if not each.is_in_a_range]

    def _spelt_as(self, models: Sequence[Mention[object]]) -> list[str]:
        """Its words, with each value spelt as the first of the models that it equals."""
        text, lengths = self._text, folded_lengths(self._text)
        for value in reversed(self.values):
            if model := next((each for each in models if _meanings(each) & _meanings(value)), None):
                start, end = bisect_left(lengths, value.start + 1), bisect_left(lengths, value.end) + 1
                text = f"{text[:start]} {model} {text[end:]}"
        return words(text)

    def holds(self, part: "Passage") -> bool:
        """`35 dollars` is `$35`, and `two weeks` is `14 days`."""
        if contains(self.words, part.words):
            return True
        return contains(self._spelt_as(part.values), part._spelt_as(part.values))
