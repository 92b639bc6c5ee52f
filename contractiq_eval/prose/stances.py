"""Works out where an answer stands on a topic, allowing for negation, conditions, quotations and hedges."""

from dataclasses import dataclass
from functools import cached_property

from contractiq_eval.prose.lexicons.grammar import Stance, Topic
from contractiq_eval.prose.passage import Excerpt, Passage

_AFFIRMING = (Stance.YES, Stance.HINTS_YES)
_REQUESTS = (Topic.REFERRAL, Topic.PENDING)
_FIRM = (Stance.YES, Stance.NO)


@dataclass(slots=True)
class Statement(Excerpt):
    is_firm: bool


@dataclass(slots=True)
class Position:
    """What an answer says for and against. It holds a hint only where nothing at all stands on the other side."""

    affirmed: list[Statement]
    denied: list[Statement]


class Stances:
    def __init__(self, passage: Passage) -> None:
        self._passage = passage
        self._book = passage.book
        self._positions: dict[Topic, Position] = {}

    @cached_property
    def _negated(self) -> set[int]:
        return self._passage.covered_by(self._book.negation) - self._passage.covered_by(self._book.double_negation)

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
            # Two negative words side by side are one negation, as in "não há nenhuma multa".
            is_negated = match.start() in self._negated and passage.symbols[match.start()] not in self._book.negators
            if stance is Stance.NEITHER or (is_negated and stance not in _FIRM) or not self._is_asserted(focus, topic):
                continue
            is_firm = stance in _FIRM and passage.sentence_at(focus) not in hedged
            side = affirmed if (stance in _AFFIRMING) != is_negated else denied
            side.append(Statement(passage, *match.span(), is_firm))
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
        return start not in self._negated and not any(p.regex.match(symbols, last + 1) for p in self._book.denial_after)


def _outweighing(statements: list[Statement], opposed: list[Statement]) -> list[Statement]:
    return [statement for statement in statements if statement.is_firm or not opposed]
