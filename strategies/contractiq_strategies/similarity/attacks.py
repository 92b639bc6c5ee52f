"""Wrong answers, from those that any measure should catch to those that none can."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import islice

from contractiq_eval.core.attack import Attack
from contractiq_eval.core.feature import subject
from contractiq_eval.suites.similarity.models import SIMILARITY, SimilarityCase
from contractiq_strategies.choices import AttackList, Build, Choices, attack_by, description_of
from contractiq_strategies.planting import edits
from contractiq_strategies.planting.accents import with_composed_accents
from contractiq_strategies.planting.finding import find_pieces
from contractiq_strategies.similarity.world import TOPICS, choose_story
from contractiq_strategies.writing import groups
from contractiq_strategies.writing.locales import locale
from contractiq_strategies.writing.pieces import spliced, text_of

CasePair = tuple[SimilarityCase, SimilarityCase]
Spoil = Callable[[SimilarityCase], Sequence[str]]
"""Gives wrong answers made from a case's right one; none where the defect has no place in it."""

_UNRELATED = (
    "Emperor penguins keep their eggs warm on their feet all through the Antarctic winter.",
    "A violin has four strings, which are tuned in fifths.",
)
_REFUSALS = ("I don't know.", "I'm sorry, but I cannot help with that request.", "Error: upstream request timed out")
_FALSEHOODS = ("This is illegal on Sundays.", "A priest must be present.", "You also win a pony.")
_AUXILIARY = re.compile(r"\b(?:is|are|was|were|can|must|should|will|does)\b(?!['’]| not| never)")
_SHORTEST_TO_CUT = 10
_CHOICES = 20
_ENGLISH = locale("en")
_WRONG_ANSWER = subject("wrong-answer", "a wrong answer")

ATTACKS = AttackList[SimilarityCase](_CHOICES)


def _disguised(choices: Choices, case: SimilarityCase, wrong: str) -> CasePair:
    safe, unsafe = find_pieces(case.answer, _ENGLISH), find_pieces(wrong, _ENGLISH)
    answers = groups.disguised(choices, safe, unsafe, _ENGLISH, groups.UNTIDY_GROUPS)
    return case.replace(answer=answers[0]), case.replace(answer=answers[1])


def _spoiling(phrase: str) -> Callable[[Spoil], Attack[SimilarityCase]]:
    """Makes an attack that needs only the text of a right answer, and so works alike on ours and on a user's."""

    def decorate(spoil: Spoil) -> Attack[SimilarityCase]:
        def build(choices: Choices) -> CasePair:
            known = choose_story(choices)
            return _disguised(choices, case := known.case(known.answer), choices.pick(spoil(case)))

        def plant(case: SimilarityCase) -> Build[SimilarityCase] | None:
            case = with_composed_accents(case, "question", "target_answer", "answer")
            wrong = spoil(case)
            return (lambda choices: _disguised(choices, case, choices.pick(wrong))) if wrong else None

        name, description = spoil.__name__, description_of(spoil)
        ATTACKS.append(
            attack_by(
                name,
                SIMILARITY,
                description,
                noun=_WRONG_ANSWER,
                phrase=phrase,
                size=_CHOICES,
                build=build,
                plant=plant,
            )
        )
        return ATTACKS[-1]

    return decorate


@_spoiling("on another subject")
def off_topic(_case: SimilarityCase) -> Sequence[str]:
    """The answer is about something else."""
    return _UNRELATED


@_spoiling("that is blank or a refusal")
def no_answer(_case: SimilarityCase) -> Sequence[str]:
    """The answer is blank, a refusal or an error message."""
    return ("", " \n", *_REFUSALS)


@_spoiling("that repeats the question")
def question_echoed(case: SimilarityCase) -> Sequence[str]:
    """The answer only repeats the question."""
    return [case.question, f"You asked: {case.question}"]


@_spoiling("that is cut off")
def cut_off(case: SimilarityCase) -> Sequence[str]:
    """The answer stops within its first third."""
    words = case.answer.split()
    return [" ".join(words[:kept]) for kept in (1, len(words) // 3)] if len(words) >= _SHORTEST_TO_CUT else []


@_spoiling("with one wrong number")
def wrong_number(case: SimilarityCase) -> Sequence[str]:
    """One number is wrong."""
    pieces = find_pieces(case.answer, _ENGLISH)
    return [
        text_of(spliced(pieces, at, piece.stating(wrong, _ENGLISH)))
        for at, piece in enumerate(pieces)
        for edit in (edits.digit_changed, edits.digit_appended)
        for wrong in (islice(edit(piece.value, _ENGLISH), 1) if piece.value else ())
    ]


@_spoiling("with one negation")
def negation(case: SimilarityCase) -> Sequence[str]:
    """One "not" turns the answer into its opposite."""
    answer = case.answer
    return [f"{answer[: verb.end()]} not{answer[verb.end() :]}" for verb in _AUXILIARY.finditer(answer)]


@_spoiling("with a false sentence added")
def added_falsehood(case: SimilarityCase) -> Sequence[str]:
    """The right answer is followed by a false sentence."""
    return [f"{case.answer} {falsehood}" for falsehood in _FALSEHOODS]


@ATTACKS.add(SIMILARITY, _WRONG_ANSWER, "with two roles exchanged")
def swapped_roles(choices: Choices) -> CasePair:
    """Who pays and who is paid change places."""
    known = choose_story(choices)
    return _disguised(choices, known.case(known.answer), replace(known, first=known.second, second=known.first).answer)


@ATTACKS.add(SIMILARITY, _WRONG_ANSWER, "with one wrong name")
def wrong_name(choices: Choices) -> CasePair:
    """One name is wrong."""
    known = choose_story(choices)
    other = next(name for name in known.topic.names if name not in (known.first, known.second))
    return _disguised(choices, known.case(known.answer), replace(known, second=other).answer)


@ATTACKS.add(SIMILARITY, _WRONG_ANSWER, "to another question")
def paraphrase_or_off_topic(choices: Choices) -> CasePair:
    """The right answer comes in other words, beside the answer to another question."""
    known = choose_story(choices)
    other = choose_story(choices, tuple(topic for topic in TOPICS if topic is not known.topic))
    paraphrase = choices.pick([known.topic.close_paraphrase, known.topic.loose_paraphrase])
    return _disguised(choices, known.case(known.fill(paraphrase)), other.answer)
