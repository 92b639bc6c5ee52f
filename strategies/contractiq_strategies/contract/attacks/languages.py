"""Attacks on the answer's language: its code, and the prose that the code stands for."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from contractiq_eval.suites.contract.models import ContractCase, Language
from contractiq_strategies.choices import Choices, option_at
from contractiq_strategies.contract.cases import answering
from contractiq_strategies.contract.outlines import Line, Outline
from contractiq_strategies.contract.scopes import Scope, rewriting, tampering
from contractiq_strategies.contract.topics import TOPICS
from contractiq_strategies.contract.twins import Twin
from contractiq_strategies.contract.world import Request, Situation
from contractiq_strategies.contract.writing.layouts import LAYOUTS
from contractiq_strategies.contract.writing.phrasebook import SPANISH, Phrasebook, phrasebook
from contractiq_strategies.contract.writing.sentences import choose_words
from contractiq_strategies.writing import groups

_GATE = "language_contract"
_ASKING = Scope((Situation.PENALTY,), (Request.ASK,), left_out=TOPICS)
# These topics are long enough to tell a language by, and say the same, template for template, in every phrasebook.
_SUMMARY, _DETAIL, _NEXT_STEP = "parallel_summary", "parallel_detail", "parallel_next_step"


def _other_language(language: Language) -> str:
    return next(each.value for each in Language if each is not language)


def _written_in(book: Phrasebook, outline: Outline, topics: list[str], wording: int) -> list[Line]:
    markers = {_SUMMARY: outline.lines[0].marker}
    return [Line(topic, option_at(book.topics[topic], wording), book, markers.get(topic, "")) for topic in topics]


def _in_two_languages(
    outline: Outline, code: str, topics: list[str], wording: int, opening: Sequence[Line] = ()
) -> tuple[Twin, Twin]:
    other = phrasebook(code)
    safe = outline.twin([*opening, *_written_in(outline.facts.book, outline, topics, wording)])
    return safe, Twin(
        safe.case, outline.pieces([*opening, *_written_in(other, outline, topics, wording)]), other.locale
    )


def _translated(outline: Outline, code: str, choices: Choices) -> tuple[Twin, Twin]:
    topics = choices.pick([[_SUMMARY], [_SUMMARY, _DETAIL], [_SUMMARY, _DETAIL, _NEXT_STEP]])
    return _in_two_languages(outline, code, topics, choices.position())


@tampering(_GATE, Scope(), phrase="in the answer's language code")
def mislabelled_language(case: ContractCase) -> Iterator[ContractCase]:
    """The prose is in the requested language, but the answer's code names another, or none."""
    for code in (_other_language(case.scenario.language), SPANISH, "pt-PT", "fr", ""):
        yield answering(case, language=code)


@rewriting(_GATE, _ASKING, "where the prose is in the other language")
def wrong_language_prose(outline: Outline, choices: Choices) -> tuple[Twin, Twin]:
    """The code matches the request, but the prose is Portuguese for English, or English for Portuguese."""
    return _translated(outline, _other_language(outline.facts.case.scenario.language), choices)


# The writer has only the plain forms of a value in Spanish, and no harmless text.
_IN_PLAIN_FORMS = (groups.CHARACTERS, groups.EMPHASES, LAYOUTS, groups.FRAMES)


@rewriting(_GATE, replace(_ASKING, groups=_IN_PLAIN_FORMS), "where the prose is Spanish")
def spanish_prose(outline: Outline, choices: Choices) -> tuple[Twin, Twin]:
    """The code matches the request, but the prose is Spanish."""
    return _translated(outline, SPANISH, choices)


@rewriting(_GATE, _ASKING, "where most of the prose is in the other language")
def mixed_language(outline: Outline, choices: Choices) -> tuple[Twin, Twin]:
    """One sentence is in the requested language, and most of the answer in the other."""
    topics, book = choices.pick([[_DETAIL, _NEXT_STEP], [_NEXT_STEP, _DETAIL]]), outline.facts.book
    opening = replace(outline.lines[0], template=choose_words(book.topics["penalty"][0], book, outline.style))
    other = _other_language(outline.facts.case.scenario.language)
    return _in_two_languages(outline, other, topics, choices.position(), [opening])
