"""A language's grammar, compiled."""

from functools import cache, reduce
from itertools import repeat
from operator import or_
from typing import TypeAlias

from contractiq_eval.prose.lexicons.schema import phrases
from contractiq_eval.prose.tokens import QUOTATION_MARKS
from contractiq_eval.suites.contract.grammar.lexicons.assembly import grammar_of
from contractiq_eval.suites.contract.grammar.lexicons.schema import Grammar, Kinds, Meaning, Topic
from contractiq_eval.suites.contract.grammar.notation import Notation, Pattern

Meanings: TypeAlias = list[tuple[int, Pattern, Meaning]]
"""Each pattern after its `needs`, which are read so often that they are kept to hand."""


class Rulebook:
    def __init__(self, grammar: Grammar) -> None:
        self.notation = Notation(grammar.terms)
        self.negation = self._patterns(grammar.negation)
        self.double_negation = self._patterns(grammar.double_negation)
        self.denial_before = self._patterns(grammar.denial_before)
        self.denial_after = self._patterns(grammar.denial_after)
        self.unasserted = self._patterns(grammar.unasserted)
        self.amounts = self._meanings(grammar.amounts)
        self.notice = self._meanings(grammar.notice)
        self.periods = self._meanings(grammar.periods)
        self.dates = self._meanings(grammar.dates)
        self.fractions = self._meanings(grammar.fractions)
        self.topics = {topic: self._meanings(grammar.topics[topic]) for topic in Topic}
        self.hedges = {topic: self._patterns(grammar.hedges.get(topic, "")) for topic in Topic}
        self.symbols = {**self.notation.symbols, **dict.fromkeys(QUOTATION_MARKS, "")}
        self.negators = self.notation.negators
        self.breaks = self.notation.breaks
        self._all_needs = reduce(or_, self.notation.offers.values())
        self.compounds = phrases(
            {word.replace("-", " "): symbol for word, symbol in self.symbols.items() if "-" in word[1:]}
        )

    def lacking(self, symbols: str) -> int:
        """The bits of the elements that cannot match anywhere in `symbols`."""
        return self._all_needs ^ reduce(or_, map(self.notation.offers.get, set(symbols), repeat(0)))

    def _patterns(self, lines: str) -> list[Pattern]:
        return [self.notation.pattern(line) for line in lines.splitlines() if line.strip()]

    def _meanings(self, kinds: Kinds[Meaning]) -> Meanings[Meaning]:
        return [(pattern.needs, pattern, meaning) for meaning, lines in kinds for pattern in self._patterns(lines)]


@cache
def rulebook(language: str) -> Rulebook:
    """Loaded when the language is first met."""
    return Rulebook(grammar_of(language))
