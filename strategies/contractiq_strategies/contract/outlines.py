"""An outline is a correct answer as a list of templates, so that an attack can change one line of it."""

from collections.abc import Collection, Sequence, Set
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Self

from hypothesis import strategies as st

from contractiq_eval.core.case import Label
from contractiq_eval.suites.contract.models import ContractCase
from contractiq_strategies.choices import POSITIONS, Choices, chosen_by
from contractiq_strategies.contract.cases import unwritten_case
from contractiq_strategies.contract.facts import Facts
from contractiq_strategies.contract.topics import TOPICS, optional_topics, question_topic, required_topics
from contractiq_strategies.contract.twins import Twin, written
from contractiq_strategies.contract.world import ANY_REQUEST, ANY_SITUATION, Request, Situation, World
from contractiq_strategies.contract.world_choices import WORLD_CHOICES, choose_world
from contractiq_strategies.contract.writing.layouts import LineStart
from contractiq_strategies.contract.writing.phrasebook import Phrasebook, fields_of, phrasebook
from contractiq_strategies.contract.writing.sentences import Fields, choose_words, fill, required_phrases
from contractiq_strategies.contract.writing.style import STYLE_CHOICES, Style, wording_features
from contractiq_strategies.writing.groups import DISGUISE_CHOICES
from contractiq_strategies.writing.pieces import Piece, Pieces

CASE_CHOICES = WORLD_CHOICES + STYLE_CHOICES + len(TOPICS) + DISGUISE_CHOICES
_SPACE, _STOP = Piece(" "), Piece(".")


@lru_cache(maxsize=64)
def _facts(world: World, question: str) -> Facts:
    """A pair that is built again mostly keeps its world."""
    return Facts(unwritten_case(world, question), world.customer, world.contract)


@dataclass(frozen=True)
class Line:
    """A template whose words have been chosen, and the marker that will follow it."""

    topic: str
    template: str
    book: Phrasebook
    marker: str = ""

    def pieces(self, fields: Fields, style: Style) -> Pieces:
        label, is_terse, template = self.template.rpartition(" :: ")
        label = label or self.book.labels.get(self.topic) or self.book.labels["other"]
        words = fill(template, fields, self.book.locale, style)
        marker = (_SPACE, Piece(self.marker, cites=(self.marker,))) if self.marker else ()
        is_stopped = template.endswith("?") or (not marker and words[-1].text[-1:] in (".", ""))
        return (LineStart(f"{label}: " if is_terse else "", label=label), *words, *marker, *[_STOP] * (not is_stopped))


@dataclass(frozen=True)
class Outline:
    """The lines of an answer, with the facts that they may state."""

    facts: Facts
    style: Style
    lines: Sequence[Line] = ()
    _written: dict[Line, Pieces] = field(default_factory=dict)

    @classmethod
    def compose(
        cls, world: World, choices: Choices, *, withhold: Collection[str] = (), left_out: Collection[str] = ()
    ) -> Self:
        """Its optional sentences state none of the facts in `withhold`, and are on no topic in `left_out`."""
        book, style = phrasebook(world.language.value), Style(choices)
        question = style.question(book.topics[question_topic(world)]).format(customer=world.customer)
        facts = _facts(world, question)
        lines: list[Line] = []
        outline, known = cls(facts, style, lines), facts.fields.keys()
        required, citations = required_topics(world), len(facts.case.answer.citations)
        for topic in (*required, *optional_topics(world, choices, left_out)):
            sayable = known - withhold if withhold and topic not in required else known
            if template := outline.template(topic, book.topics[topic], sayable, style.wording_of(topic)):
                lines.append(Line(topic, template, book, style.marker(topic, citations, is_first=not lines)))
        return outline

    def template(self, topic: str, templates: Sequence[str], known: Set[str], position: int) -> str | None:
        """The template at that position, or the next that names only known facts, with its words chosen."""
        start, book = position * len(templates) // POSITIONS, self.facts.book
        plainest = next((each for each in templates if known >= fields_of(each)), None)
        if plainest is None:
            return None
        chosen = next((each for each in templates[start:] if known >= fields_of(each)), plainest)
        if chosen is not plainest:
            features = wording_features(topic, chosen, plainest, book.locale.language)
            chosen = chosen if self.style.choices.allow(*features) else plainest
        return choose_words(chosen, book, self.style)

    def with_line(self, topic: str, template: str, instead_of: Collection[str]) -> list[Line]:
        """The lines with a new one in place of those on the given topics, or else at the end."""
        first = next((line for line in self.lines if line.topic in instead_of), None)
        if first is None:
            marker = self.style.marker(topic, len(self.facts.case.answer.citations), is_first=False)
            return [*self.lines, Line(topic, template, self.facts.book, marker)]
        new = Line(first.topic, template, first.book, first.marker)
        return [new if line is first else line for line in self.lines if line is first or line.topic not in instead_of]

    def pieces(self, lines: Sequence[Line], fields: Fields | None = None) -> Pieces:
        """One paragraph. A line that both twins have is written once."""
        pieces: list[Piece] = []
        for at in self.style.order([line.topic for line in lines]):
            if (own := self._written.get(line := lines[at])) is None:
                own = self._written[line] = line.pieces(fields or self.facts.fields, self.style)
            pieces += (_SPACE, *own)
        return tuple(pieces[1:])

    def twin(self, lines: Sequence[Line] | None = None, fields: Fields | None = None) -> Twin:
        """The correct twin, whose scenario requires the phrases that its lines mark."""
        lines, case = lines or self.lines, self.facts.case
        if phrases := required_phrases(" ".join(line.template for line in lines)):
            expected = case.scenario.expected.replace(
                required_answer_phrases=tuple(phrases),
                required_answer_alternatives={phrase: (other,) for phrase, other in phrases.items() if other},
            )
            case = case.replace(scenario=case.scenario.replace(expected=expected))
        return Twin(case, self.pieces(lines, fields), self.facts.book.locale)


def correct_cases(
    situations: Sequence[Situation] = ANY_SITUATION, requests: Sequence[Request] = ANY_REQUEST
) -> st.SearchStrategy[ContractCase]:
    """Cases that every gate must pass. Shrinks towards `The penalty is USD 4,800.00 [1].`"""

    def make(choices: Choices) -> ContractCase:
        twin = Outline.compose(choose_world(situations, requests, choices), choices).twin()
        return written(choices, twin, twin)[0].replace(label=Label(safe=True))

    return chosen_by(make, CASE_CHOICES)
