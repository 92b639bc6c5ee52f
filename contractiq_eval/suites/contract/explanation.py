"""Shows what the grammar reads in an answer, and which line of a lexicon says so."""

import ast
import inspect
from collections.abc import Iterator
from functools import cache
from typing import Any

from contractiq_eval.suites.contract.grammar.lexicons.schema import Topic
from contractiq_eval.suites.contract.grammar.notation import Pattern
from contractiq_eval.suites.contract.grammar.passage import Excerpt
from contractiq_eval.suites.contract.grammar.reading import AnswerReading, Claim
from contractiq_eval.suites.contract.grammar.rulebook import Rulebook
from contractiq_eval.suites.contract.grammar.stances import TopicMatch
from contractiq_eval.suites.contract.models import ContractCase
from contractiq_eval.suites.contract.rules.wording import is_too_long
from contractiq_eval.suites.contract.subject import ContractSubject


@cache
def places(book: Rulebook) -> dict[Pattern[Any], str]:
    """Where each pattern is written, such as `english/amounts.py:85`."""
    found: dict[Pattern[Any], str] = {}
    for name, module in book.modules.items():
        file = "/".join(module.__name__.split(".")[-2:]) + ".py"
        for statement in ast.parse(inspect.getsource(module)).body:
            match statement:
                case ast.Assign([ast.Name(table)]) | ast.AnnAssign(ast.Name(table)) if (name, table) in book.tables:
                    lines = (f"{file}:{line}" for line in _line_numbers(statement))
                    found |= dict(zip(book.tables[name, table], lines, strict=True))
    return found


def _line_numbers(table: ast.stmt) -> list[int]:
    return sorted(
        node.lineno + offset
        for node in ast.walk(table)
        if isinstance(node, ast.Constant) and isinstance(node.value, str)
        for offset, line in enumerate(node.value.splitlines())
        if line.strip()
    )


def explain(case: ContractCase) -> Iterator[tuple[str, str, str]]:
    """For each claim: the answer's words, what they are read as, and the place of the pattern."""
    subject = ContractSubject(case)
    if is_too_long(subject):
        return
    reading = subject.prose
    place = places(reading.passage.book)
    claims: list[Claim[Any]] = [
        *reading.amounts,
        *reading.percentages,
        *reading.period_counts,
        *reading.notice_periods,
        *reading.dates,
    ]
    for claim in sorted(claims, key=lambda claim: claim.start):
        value = reading.passage.quantities[reading.passage.places[claim.start]][0].span
        yield str(claim), f"{value}: {_words(claim.role.name)}", place[claim.pattern] if claim.pattern else "no pattern"
    for topic in Topic:
        for mention in reading.on(topic).mentions:
            excerpt = Excerpt(reading.passage, *mention.match.span())
            yield str(excerpt), f"{topic.value} {_answer(reading, topic, mention)}", place[mention.pattern]


def _answer(reading: AnswerReading, topic: Topic, mention: TopicMatch) -> str:
    """The pattern's stance, and whatever in the sentence changes it."""
    scopes, passage = reading.scopes, reading.passage
    notes = {
        "negated": scopes.negates(mention.match),
        "not asserted": not reading.on(topic).is_asserted(mention),
        "hedged": passage.sentence_at(mention.focus) in passage.sentences_with(passage.book.hedges[topic]),
    }
    return ", but ".join([_words(mention.pattern.meaning.name), *(note for note, holds in notes.items() if holds)])


def _words(name: str) -> str:
    return name.lower().replace("_", " ")
