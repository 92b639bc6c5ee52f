"""Works out where an answer stands on a topic, allowing for negation, conditions, quotations and hedges."""

from dataclasses import dataclass
from functools import cached_property

from contractiq_eval.prose.lexicons.grammar import Stance, Topic
from contractiq_eval.prose.notation import Pattern
from contractiq_eval.prose.passage import Excerpt, Passage

_REQUESTS = (Topic.REFERRAL, Topic.PENDING)


@dataclass(slots=True)
class Statement(Excerpt):
    strength: int

    @property
    def is_a_hint(self) -> bool:
        return self.strength == Stance.HINTS_YES


@dataclass(slots=True)
class Position:
    """What an answer says for and against. A doubtful statement is left out if it is outweighed."""

    affirmed: list[Statement]
    denied: list[Statement]


class Stances:
    def __init__(self, passage: Passage) -> None:
        self._passage = passage
        self._book = passage.book
        self._positions: dict[Topic, Position] = {}

    @cached_property
    def _negated(self) -> set[int]:
        return self._reach_of(self._book.negation)

    @cached_property
    def _denied(self) -> set[int]:
        return self._negated | self._reach_of(self._book.denial_before)

    def _reach_of(self, negations: list[Pattern]) -> set[int]:
        passage, book = self._passage, self._book
        covered = passage.covered_by(negations) - passage.covered_by(book.double_negation)
        return {position for position in covered if passage.symbols[position] not in book.breaks}

    @cached_property
    def _unasserted(self) -> set[int]:
        return self._passage.covered_by(self._book.unasserted)

    def on(self, topic: Topic) -> Position:
        if topic not in self._positions:
            affirmed, denied = self._statements(topic)
            self._positions[topic] = Position(_outweighing(affirmed, denied), _outweighing(denied, affirmed))
        return self._positions[topic]

    def _statements(self, topic: Topic) -> tuple[list[Statement], list[Statement]]:
        passage = self._passage
        affirmed: list[Statement] = []
        denied: list[Statement] = []
        meanings = passage.meanings(self._book.topics[topic])
        hedged = passage.sentences_with(self._book.hedges[topic]) if meanings else set()
        for focus, (stance, match) in sorted(meanings.items()):
            # A second negative word is the same negation, as in "não há multa nenhuma".
            is_negated = match.start() in self._negated and self._book.negators.isdisjoint(match[0])
            # The opposite of a hint says too little to keep.
            if abs(stance) > is_negated and self._is_asserted(focus, topic):
                strength = Stance.HINTS_YES if passage.sentence_at(focus) in hedged else abs(stance)
                side = affirmed if (stance > 0) != is_negated else denied
                side.append(Statement(passage, *match.span(), strength))
        return affirmed, denied

    def _is_asserted(self, position: int, topic: Topic) -> bool:
        """A request may be put as a question or a condition: "Could you ask Legal?", "once you confirm"."""
        passage = self._passage
        is_quoted = passage.places[position] in passage.tokens.quoted
        return not is_quoted and (topic in _REQUESTS or position not in self._unasserted)

    @cached_property
    def _position_of(self) -> dict[int, int]:
        passage = self._passage
        return {
            word: position
            for position, place in enumerate(passage.places)
            if place >= 0
            for word in range(place, passage.end_of(place))
        }

    def leaves_standing(self, first: int, stop: int) -> bool:
        """Whether nothing before or after negates the words from `first` up to `stop`."""
        start, last = self._position_of.get(first), self._position_of.get(stop - 1)
        if start is None or last is None:
            return True
        symbols = self._passage.symbols
        return start not in self._denied and not any(p.regex.match(symbols, last + 1) for p in self._book.denial_after)


def _outweighing(statements: list[Statement], opposed: list[Statement]) -> list[Statement]:
    strongest = max((statement.strength for statement in opposed), default=Stance.NEITHER)
    return [statement for statement in statements if statement.strength > strongest or statement.strength == Stance.YES]
