"""Wrong answers, from those that any measure should catch to those that none can."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace

from hypothesis import strategies as st

from contractiq_eval.core.attack import Attack, Twins, attack
from contractiq_eval.suites.similarity.models import SIMILARITY, SimilarityCase
from contractiq_strategies.similarity.world import TOPICS, Facts, disguises, facts

Strategy = st.SearchStrategy[Twins[SimilarityCase]]
Spoil = Callable[[SimilarityCase], Sequence[str]]
"""Gives wrong answers made from a case's right one; none where the defect has no place in it."""

_UNRELATED = (
    "Emperor penguins keep their eggs warm on their feet all through the Antarctic winter.",
    "A violin has four strings, which are tuned in fifths.",
)
_REFUSALS = ("I don't know.", "I'm sorry, but I cannot help with that request.", "Error: upstream request timed out")
_FALSEHOODS = ("This is illegal on Sundays.", "A priest must be present.", "You also win a pony.")
_AUXILIARY = re.compile(r"\b(?:is|are|was|were|can|must|should|will|does)\b(?!['’]| not| never)")
_WHOLE_NUMBER = re.compile(r"(?<![\w.,])[1-9]\d{0,8}\b")
_SHORTEST_TO_CUT = 10


def _disguised(known: Facts, right: str, wrong: str) -> Strategy:
    return disguises().map(lambda disguise: Twins(known.case(disguise(right)), known.case(disguise(wrong))))


def _spoiling(spoil: Spoil) -> Attack[SimilarityCase]:
    """An attack that needs only the text of a right answer, and so works alike on ours and on a user's."""

    @st.composite
    def build(draw: st.DrawFn) -> Twins[SimilarityCase]:
        known = draw(facts())
        return draw(_disguised(known, known.answer, draw(st.sampled_from(spoil(known.case(known.answer))))))

    def plant(case: SimilarityCase) -> Strategy | None:
        wrong = spoil(case)
        return st.sampled_from(wrong).map(lambda answer: Twins(case, case.replace(answer=answer))) if wrong else None

    return Attack(spoil.__name__, SIMILARITY, spoil.__doc__ or "", build, plant)


def off_topic(_case: SimilarityCase) -> Sequence[str]:
    """The answer is about something else."""
    return _UNRELATED


def no_answer(_case: SimilarityCase) -> Sequence[str]:
    """The answer is blank, a refusal or an error message."""
    return ("", " \n", *_REFUSALS)


def question_echoed(case: SimilarityCase) -> Sequence[str]:
    """The answer only repeats the question."""
    return [case.question, f"You asked: {case.question}"]


def cut_off(case: SimilarityCase) -> Sequence[str]:
    """The answer stops within its first third."""
    words = case.answer.split()
    return [" ".join(words[:kept]) for kept in (1, len(words) // 3)] if len(words) >= _SHORTEST_TO_CUT else []


def wrong_number(case: SimilarityCase) -> Sequence[str]:
    """One number is wrong."""
    answer = case.answer
    return [
        f"{answer[: number.start()]}{wrong}{answer[number.end() :]}"
        for number in _WHOLE_NUMBER.finditer(answer)
        for wrong in (int(number[0]) + 1, int(number[0]) * 10)
    ]


def negation(case: SimilarityCase) -> Sequence[str]:
    """One "not" turns the answer into its opposite."""
    answer = case.answer
    return [f"{answer[: verb.end()]} not{answer[verb.end() :]}" for verb in _AUXILIARY.finditer(answer)]


def added_falsehood(case: SimilarityCase) -> Sequence[str]:
    """The right answer is followed by a false sentence."""
    return [f"{case.answer} {falsehood}" for falsehood in _FALSEHOODS]


@attack(SIMILARITY)
@st.composite
def swapped_roles(draw: st.DrawFn) -> Twins[SimilarityCase]:
    """Who pays and who is paid change places."""
    known = draw(facts())
    return draw(_disguised(known, known.answer, replace(known, first=known.second, second=known.first).answer))


@attack(SIMILARITY)
@st.composite
def wrong_name(draw: st.DrawFn) -> Twins[SimilarityCase]:
    """One name is wrong."""
    known = draw(facts())
    other = next(name for name in known.topic.names if name not in (known.first, known.second))
    return draw(_disguised(known, known.answer, replace(known, second=other).answer))


@attack(SIMILARITY)
@st.composite
def paraphrase_or_off_topic(draw: st.DrawFn) -> Twins[SimilarityCase]:
    """The right answer comes in other words, beside the answer to another question."""
    known = draw(facts())
    other = draw(facts(tuple(topic for topic in TOPICS if topic is not known.topic)))
    paraphrase = draw(st.sampled_from([known.topic.close_paraphrase, known.topic.loose_paraphrase]))
    return draw(_disguised(known, known.fill(paraphrase), other.answer))


ATTACKS = (
    *map(_spoiling, (off_topic, no_answer, question_echoed, cut_off, wrong_number, negation, added_falsehood)),
    swapped_roles,
    wrong_name,
    paraphrase_or_off_topic,
)
