"""A language's grammar, compiled."""

from functools import cache
from importlib import import_module
from typing import TypeAlias

from contractiq_eval.prose.lexicons import GRAMMARS
from contractiq_eval.prose.lexicons.grammar import Grammar, Kinds, Meaning, Topic
from contractiq_eval.prose.lexicons.schema import phrases
from contractiq_eval.prose.notation import Notation, Pattern

Meanings: TypeAlias = list[tuple[Pattern, Meaning]]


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
        self.symbols = self.notation.symbols
        self.negators = self.notation.negators
        self.breaks = self.notation.breaks
        self.offers = self.notation.offers
        self.compounds = phrases(
            {word.replace("-", " "): symbol for word, symbol in self.symbols.items() if "-" in word[1:]}
        )

    def _patterns(self, lines: str) -> list[Pattern]:
        return [self.notation.pattern(line) for line in lines.splitlines() if line.strip()]

    def _meanings(self, kinds: Kinds[Meaning]) -> Meanings[Meaning]:
        return [(pattern, meaning) for meaning, lines in kinds for pattern in self._patterns(lines)]


@cache
def rulebook(language: str) -> Rulebook:
    """Loaded when the language is first met."""
    return Rulebook(import_module(GRAMMARS[language]).GRAMMAR)
