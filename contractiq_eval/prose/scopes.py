"""Which words of a passage are negated, quoted, or not asserted at all."""

import re
from functools import cached_property

from contractiq_eval.prose.notation import Pattern
from contractiq_eval.prose.passage import Passage


class Scopes:
    def __init__(self, passage: Passage) -> None:
        self.passage = passage
        self._book = passage.book
        self._negated = self._reach_of(self._book.negation)

    def _reach_of(self, negations: list[Pattern]) -> set[int]:
        passage, book = self.passage, self._book
        covered = {place for place in passage.covered_by(negations) if passage.symbols[place] not in book.breaks}
        return covered and covered - passage.covered_by(book.double_negation)

    def negates(self, match: re.Match[str]) -> bool:
        """A second negative word is part of the same negation, as in "não há multa nenhuma"."""
        return match.start() in self._negated and self._book.negators.isdisjoint(match[0])

    def is_quoted(self, position: int) -> bool:
        return self.passage.places[position] in self.passage.tokens.quoted

    @cached_property
    def unasserted(self) -> set[int]:
        return self.passage.covered_by(self._book.unasserted)

    @cached_property
    def _denied(self) -> set[int]:
        return self._negated | self._reach_of(self._book.denial_before)

    @cached_property
    def _positions(self) -> dict[int, int]:
        """For each word of the document, where it stands in the passage."""
        passage = self.passage
        return {
            word: position
            for position, place in enumerate(passage.places)
            if place >= 0
            for word in range(place, passage.end_of(place))
        }

    def denies(self, first: int, last: int) -> bool:
        """Whether something before or after them negates the document's words from `first` to `last`."""
        if first not in self._positions or last not in self._positions:
            return False
        after = self._positions[last] + 1
        return self._positions[first] in self._denied or any(
            pattern.regex.match(self.passage.symbols, after) for pattern in self._book.denial_after
        )
