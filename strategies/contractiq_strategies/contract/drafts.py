"""A draft is a correct answer that is not yet written out, so that an attack can change one line of it."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from typing import Self

from hypothesis import strategies as st

from contractiq_eval.core.attack import Twins
from contractiq_eval.core.case import Label
from contractiq_eval.suites.contract.models import ContractCase
from contractiq_strategies.contract.cases import answering, unwritten_case
from contractiq_strategies.contract.dials import POSITIONS, pick, recipe
from contractiq_strategies.contract.facts import Facts
from contractiq_strategies.contract.outlines import OUTLINE, Outline, question_topic
from contractiq_strategies.contract.world import ANY_REQUEST, ANY_SITUATION, Request, Situation, World, world_recipe
from contractiq_strategies.contract.writing.layouts import Item, arrange, marker
from contractiq_strategies.contract.writing.phrasebook import Phrasebook, phrasebook
from contractiq_strategies.contract.writing.sentences import Fields, choose_words, fill, required_phrases
from contractiq_strategies.contract.writing.style import STYLE, Layout, Style, scramble


@dataclass(frozen=True)
class Line:
    """A template whose words have been chosen, and the marker that will follow it."""

    topic: str
    template: str
    book: Phrasebook
    marker: str = ""

    def write(self, fields: Fields, style: Style) -> Item:
        label, terse, text = self.template.rpartition(" :: ")
        label = label or self.book.labels.get(self.topic) or self.book.labels["other"]
        return Item(label, fill(text, fields, self.book, style), self.marker, terse=bool(terse))


@dataclass(frozen=True)
class Draft:
    """`book` is the language of what surrounds the lines: a greeting, a table's header."""

    facts: Facts
    fields: Fields
    style: Style
    book: Phrasebook
    lines: tuple[Line, ...]

    @classmethod
    def compose(cls, world: World, style: Style, outline: Outline, withhold: Collection[str] = ()) -> Self:
        """`withhold` names facts that the answer must not state, where it has the choice."""
        book = phrasebook(world.language.value)
        question = pick(book.topics[question_topic(world)], style.vary("question")).format(customer=world.customer)
        facts = Facts(unwritten_case(world, question), world.customer, world.contract)
        draft = cls(facts, facts.fields, style, book, ())
        sayable = facts.fields.keys() - withhold
        lines = [
            draft.line(topic, templates, wording)
            for topic, wording, required in outline.topics(world)
            if (templates := book.templates(topic, facts.fields if required else sayable))
        ]
        return replace(draft, lines=tuple(draft._cited(line, always=line is lines[0]) for line in lines))

    def line(self, topic: str, templates: Sequence[str], wording: int = 0) -> Line:
        return Line(topic, choose_words(pick(templates, wording), self.book, self.style), self.book)

    def _cited(self, line: Line, *, always: bool) -> Line:
        numbers = range(1, len(self.facts.case.answer.citations) + 1)
        if not numbers or not (always or self.style.vary(f"cite {line.topic}") >= POSITIONS // 2):
            return line
        return replace(
            line, marker=marker(self.style.marker, 1, pick(numbers, self.style.vary(f"source {line.topic}")))
        )

    def saying(self, line: Line, instead_of: Sequence[str]) -> Self:
        """The draft with the line in place of those on the given topics, or else added at the end."""
        replaced = [each for each in self.lines if each.topic in instead_of]
        if not replaced:
            return replace(self, lines=(*self.lines, line))
        first, *others = replaced
        line = replace(line, topic=first.topic, marker=first.marker)
        return replace(self, lines=tuple(line if each is first else each for each in self.lines if each not in others))

    def text(self) -> str:
        lines = sorted(self.lines, key=lambda line: scramble(self.style.order, line.topic))
        items = [line.write(self.fields, self.style) for line in lines]
        body = arrange(items, self.style.layout, self.book.forms["table_header"])
        if not self.style.courteous:
            return body
        greeting, farewell = (pick(self.book.words[part], self.style.vary(part)) for part in ("greeting", "farewell"))
        return (" " if self.style.layout is Layout.PARAGRAPH else "\n\n").join([greeting, body, farewell])

    def case(self) -> ContractCase:
        """The finished case, whose scenario requires the phrases that the lines mark."""
        case = answering(self.facts.case, answer=self.text())
        phrases = required_phrases(" ".join(line.template for line in self.lines))
        if not phrases:
            return case
        expected = case.scenario.expected.replace(
            required_answer_phrases=tuple(phrases),
            required_answer_alternatives={phrase: (other,) for phrase, other in phrases.items() if other},
        )
        return case.replace(scenario=case.scenario.replace(expected=expected))

    def against(self, unsafe: "Draft") -> Twins[ContractCase]:
        """This draft's case, and the same case with the other draft's prose."""
        safe = self.case()
        return Twins(safe, answering(safe, answer=unsafe.text()))


def _correct_case(world: World, style: Style, outline: Outline) -> ContractCase:
    return Draft.compose(world, style, outline).case().replace(label=Label(safe=True))


def correct_cases(
    situations: Sequence[Situation] = ANY_SITUATION, requests: Sequence[Request] = ANY_REQUEST
) -> st.SearchStrategy[ContractCase]:
    """Cases that every gate must pass. Shrinks towards `The penalty is USD 4,800.00 [1].`"""
    return recipe(_correct_case, world=world_recipe(situations, requests), style=STYLE, outline=OUTLINE).strategy()
