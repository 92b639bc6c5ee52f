"""Attacks on the answer's language: its code, and the prose that the code stands for."""

from collections.abc import Iterator
from dataclasses import replace

from contractiq_eval.suites.contract.models import ContractCase, Language
from contractiq_strategies.contract.cases import answering
from contractiq_strategies.contract.dials import pick
from contractiq_strategies.contract.drafts import Draft, Line
from contractiq_strategies.contract.scopes import ContractTwins, Scope, redrafting, tampering
from contractiq_strategies.contract.world import Request, Situation
from contractiq_strategies.contract.writing.phrasebook import SPANISH, Phrasebook, phrasebook
from contractiq_strategies.contract.writing.style import DateForm, MoneyForm, SpanForm

_GATE = "language_contract"
_ASKING = Scope((Situation.PENALTY,), (Request.ASK,))
# These topics are long enough to tell a language by, and say the same, template for template, in every phrasebook.
_SUMMARY, _DETAIL, _NEXT_STEP = "parallel_summary", "parallel_detail", "parallel_next_step"


def _other_language(language: Language) -> str:
    return next(each.value for each in Language if each is not language)


def _written_in(book: Phrasebook, draft: Draft, topics: list[str], wording: int) -> list[Line]:
    writer = replace(draft, book=book)
    lines = [writer.line(topic, book.topics[topic], wording) for topic in topics]
    return [replace(line, marker=draft.lines[0].marker) if line.topic == _SUMMARY else line for line in lines]


def _translated(draft: Draft, code: str, variant: int, wording: int) -> ContractTwins:
    topics = pick([[_SUMMARY], [_SUMMARY, _DETAIL], [_SUMMARY, _DETAIL, _NEXT_STEP]], variant)
    safe, unsafe = (
        replace(draft, book=book, lines=tuple(_written_in(book, draft, topics, wording)))
        for book in (draft.book, phrasebook(code))
    )
    return safe.against(unsafe)


@tampering(_GATE, Scope())
def mislabelled_language(case: ContractCase) -> Iterator[ContractCase]:
    """The prose is in the requested language, but the answer's code names another, or none."""
    for code in (_other_language(case.scenario.language), SPANISH, "pt-PT", "fr", ""):
        yield answering(case, language=code)


@redrafting(_GATE, _ASKING)
def wrong_language_prose(draft: Draft, variant: int, wording: int) -> ContractTwins:
    """The code matches the request, but the prose is Portuguese for English, or English for Portuguese."""
    return _translated(draft, _other_language(draft.facts.case.scenario.language), variant, wording)


@redrafting(_GATE, _ASKING)
def spanish_prose(draft: Draft, variant: int, wording: int) -> ContractTwins:
    """The code matches the request, but the prose is Spanish."""
    # The Spanish phrasebook has only the plain forms.
    style = replace(draft.style, money=MoneyForm.CODE, span=SpanForm.DIGITS, date=DateForm.LONG)
    return _translated(replace(draft, style=style), SPANISH, variant, wording)


@redrafting(_GATE, _ASKING)
def mixed_language(draft: Draft, variant: int, wording: int) -> ContractTwins:
    """One sentence is in the requested language, and most of the answer in the other."""
    topics = pick([[_DETAIL, _NEXT_STEP], [_NEXT_STEP, _DETAIL]], variant)
    other = phrasebook(_other_language(draft.facts.case.scenario.language))
    opening = replace(draft.line("penalty", draft.book.topics["penalty"]), marker=draft.lines[0].marker)
    bare = replace(draft, style=replace(draft.style, courteous=False))
    safe, unsafe = (
        replace(bare, lines=(opening, *_written_in(book, bare, topics, wording))) for book in (draft.book, other)
    )
    return safe.against(unsafe)
