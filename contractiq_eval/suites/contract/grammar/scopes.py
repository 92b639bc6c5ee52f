"""Which words of a passage are negated, quoted, or not asserted at all."""

import re
from functools import cached_property

from contractiq_eval.suites.contract.grammar.notation import Pattern
from contractiq_eval.suites.contract.grammar.passage import Passage


class Scopes:
    def __init__(self, passage: Passage) -> None:
        self.passage = passage
        self._book = passage.book
        self._twice_negated = passage.covered_by(self._book.double_negation)
        self._negated = self._reach_of(self._book.negation)

    def _reach_of(self, negations: list[Pattern[None]]) -> set[int]:
        return self.passage.covered_by(negations) - self._twice_negated

    def negates(self, match: re.Match[str]) -> bool:
        """A negation ends with its clause, and a second negative word is part of it: "não há multa nenhuma"."""
        return (
            match.start() in self._negated
            and self._book.breaks.isdisjoint(match.string[match.start() : match.end(1)])
            and self._book.negators.isdisjoint(match[0])
        )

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
        firsts = {place: position for position, place in enumerate(passage.places) if place >= 0}
        return {word: position for first, position in firsts.items() for word in range(first, passage.end_of(first))}

    def denies(self, first: int, last: int) -> bool:
        """Whether something before or after them negates the document's words from `first` to `last`."""
        if first not in self._positions or last not in self._positions:
            return False
        start, after, symbols = self._positions[first], self._positions[last] + 1, self.passage.symbols
        # Two negations deny a phrase that starts with the second: "não é sem multa".
        if start in self._denied or (start in self._twice_negated and symbols[start] in self._book.negators):
            return True
        return any(pattern.regex.match(symbols, after) for pattern in self._book.denial_after)
