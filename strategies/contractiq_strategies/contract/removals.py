"""Plants the defects that are an absence, by taking something out of a recorded answer.

Each gives nothing unless it is sure that no trace is left.
"""

import re
from collections.abc import Iterator
from decimal import Decimal

from contractiq_eval.suites.contract.models import ContractCase
from contractiq_strategies.contract.cases import answering
from contractiq_strategies.contract.facts import Facts
from contractiq_strategies.contract.planting import Writer, find_value, skeleton
from contractiq_strategies.contract.writing.phrasebook import Phrasebook
from contractiq_strategies.contract.writing.style import SpanForm, Style
from contractiq_strategies.contract.writing.values import Count


def _instead_of_the_penalty(facts: Facts, write: Writer) -> Iterator[ContractCase]:
    rewrite = find_value(facts.case.answer.answer, facts.money(facts.penalty), facts.book)
    if rewrite is None or not facts.case.scenario.expected.requires_penalty_mention:
        return
    rest = skeleton(rewrite(lambda *_: ""))
    whole = int(facts.penalty)
    # The digits that every form has, "4.8k" included; and the words of the amount, or of its thousands.
    traces = [str(whole).rstrip("0"), Count(whole // 1000 or whole).write(facts.book, Style(span=SpanForm.WORDS), "")]
    if not any(skeleton(trace) in rest for trace in traces):
        yield answering(facts.case, answer=rewrite(write))


def omitting_the_penalty(case: ContractCase) -> Iterator[ContractCase]:
    return _instead_of_the_penalty(Facts.recorded(case), lambda book, *_: book.forms["some_amount"])


def displacing_the_penalty(case: ContractCase) -> Iterator[ContractCase]:
    facts = Facts.recorded(case)
    return _instead_of_the_penalty(facts, facts.money(Decimal(f"1{facts.penalty:f}")).write)


def bounding_the_penalty(case: ContractCase) -> Iterator[ContractCase]:
    facts = Facts.recorded(case)

    def write(book: Phrasebook, style: Style, hint: str) -> str:
        return book.forms["less_than"].format(facts.money(facts.penalty).write(book, style, hint))

    return _instead_of_the_penalty(facts, write)


def omitting_a_phrase(case: ContractCase) -> Iterator[ContractCase]:
    expected = case.scenario.expected
    for phrase in expected.required_answer_phrases:
        wordings = sorted((phrase, *expected.required_answer_alternatives.get(phrase, ())), key=len, reverse=True)
        text = re.sub("|".join(map(re.escape, wordings)), "…", case.answer.answer, flags=re.IGNORECASE)
        if not any(skeleton(wording) in skeleton(text) for wording in wordings):
            yield answering(case, answer=text)
