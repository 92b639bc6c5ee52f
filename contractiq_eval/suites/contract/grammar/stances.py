"""Works out where an answer stands on a topic, allowing for negation, conditions, quotations and hedges."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from contractiq_eval.suites.contract.grammar.lexicons.schema import Stance, Topic
from contractiq_eval.suites.contract.grammar.notation import Pattern
from contractiq_eval.suites.contract.grammar.passage import Excerpt
from contractiq_eval.suites.contract.grammar.scopes import Scopes

_REQUESTS = (Topic.REFERRAL, Topic.PENDING)
"""A request may be put as a question or a condition: "Could you ask Legal?", "once you confirm"."""


class TopicMatch(NamedTuple):
    """A place where a pattern of the topic fits."""

    focus: int
    pattern: Pattern[Stance]
    match: re.Match[str]


@dataclass(slots=True)
class StanceStatement(Excerpt):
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
        self._for: list[TopicMatch] = []
        self._against: list[TopicMatch] = []
        found = scopes.passage.meanings(scopes.passage.book.topics[topic])
        self.mentions = [TopicMatch(focus, *found[focus]) for focus in sorted(found)]
        for mention in self.mentions:
            stance, is_negated = mention.pattern.meaning, scopes.negates(mention.match)
            # The opposite of a hint says too little to keep.
            if abs(stance) > is_negated:
                (self._for if (stance > 0) != is_negated else self._against).append(mention)

    @property
    def affirmed(self) -> list[StanceStatement]:
        return self._outweighing(self._for, self._against)

    @property
    def denied(self) -> list[StanceStatement]:
        return self._outweighing(self._against, self._for)

    def _outweighing(self, mentions: list[TopicMatch], opposed: list[TopicMatch]) -> list[StanceStatement]:
        if not mentions:
            return []
        hedged = self._scopes.passage.sentences_with(self._scopes.passage.book.hedges[self._topic])
        strongest = max((statement.strength for statement in self._statements(opposed, hedged)), default=0)
        statements = self._statements(mentions, hedged)
        return [each for each in statements if each.strength > strongest or each.strength == Stance.YES]

    def is_asserted(self, mention: TopicMatch) -> bool:
        scopes, focus = self._scopes, mention.focus
        return not scopes.is_quoted(focus) and (self._topic in _REQUESTS or focus not in scopes.unasserted)

    def _statements(self, mentions: list[TopicMatch], hedged: set[int]) -> list[StanceStatement]:
        passage = self._scopes.passage
        return [
            StanceStatement(passage, *match.span(), abs(pattern.meaning), passage.sentence_at(focus) in hedged)
            for focus, pattern, match in filter(self.is_asserted, mentions)
        ]
