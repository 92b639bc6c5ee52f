"""Works out where an answer stands on a topic, allowing for negation, conditions, quotations and hedges."""

import re
from dataclasses import dataclass

from contractiq_eval.suites.contract.grammar.lexicons.schema import Stance, Topic
from contractiq_eval.suites.contract.grammar.passage import Excerpt
from contractiq_eval.suites.contract.grammar.scopes import Scopes

_REQUESTS = (Topic.REFERRAL, Topic.PENDING)
"""A request may be put as a question or a condition: "Could you ask Legal?", "once you confirm"."""

_Mention = tuple[int, Stance, re.Match[str]]


@dataclass(slots=True)
class Statement(Excerpt):
    plainness: int
    """How surely the words say it, as a positive Stance."""
    is_hedged: bool

    @property
    def strength(self) -> int:
        return Stance.HINTS_YES if self.is_hedged else self.plainness

    @property
    def is_in_so_many_words(self) -> bool:
        return self.plainness > Stance.HINTS_YES

    @property
    def is_a_hint(self) -> bool:
        return self.strength == Stance.HINTS_YES


class Position:
    """What an answer says for and against. A doubtful statement is left out if the other side outweighs it."""

    def __init__(self, scopes: Scopes, topic: Topic) -> None:
        self._scopes, self._topic = scopes, topic
        self._for: list[_Mention] = []
        self._against: list[_Mention] = []
        for focus, (stance, match) in scopes.passage.meanings(scopes.passage.book.topics[topic]).items():
            is_negated = scopes.negates(match)
            # The opposite of a hint says too little to keep.
            if abs(stance) > is_negated:
                (self._for if (stance > 0) != is_negated else self._against).append((focus, stance, match))

    @property
    def affirmed(self) -> list[Statement]:
        return self._outweighing(self._for, self._against)

    @property
    def denied(self) -> list[Statement]:
        return self._outweighing(self._against, self._for)

    def _outweighing(self, mentions: list[_Mention], opposed: list[_Mention]) -> list[Statement]:
        if not mentions:
            return []
        hedged = self._scopes.passage.sentences_with(self._scopes.passage.book.hedges[self._topic])
        strongest = max((statement.strength for statement in self._statements(opposed, hedged)), default=0)
        statements = self._statements(sorted(mentions), hedged)
        return [each for each in statements if each.strength > strongest or each.strength == Stance.YES]

    def _statements(self, mentions: list[_Mention], hedged: set[int]) -> list[Statement]:
        scopes, passage = self._scopes, self._scopes.passage
        return [
            Statement(passage, *match.span(), abs(stance), passage.sentence_at(focus) in hedged)
            for focus, stance, match in mentions
            if not scopes.is_quoted(focus) and (self._topic in _REQUESTS or focus not in scopes.unasserted)
        ]
