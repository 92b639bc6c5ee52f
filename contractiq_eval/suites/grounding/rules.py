"""Which of the stated values nothing accounts for. This is code that gets mutated, so it holds no message text."""

from collections import deque
from collections.abc import Container, Iterator
from typing import Any

from contractiq_eval.prose.identifiers import Identifier
from contractiq_eval.prose.markup import is_only_reasoning
from contractiq_eval.prose.measures import Measure
from contractiq_eval.prose.mentions import Mention
from contractiq_eval.prose.schedules import times_by_weekday
from contractiq_eval.prose.statements import Statement
from contractiq_eval.prose.times import TimeOfDay
from contractiq_eval.prose.values import Date, Duration, MoneyValue, Number, Percentage
from contractiq_eval.suites.grounding import words
from contractiq_eval.suites.grounding.arithmetic import is_converted, is_worked_out, says_it_is_worked_out
from contractiq_eval.suites.grounding.facts import Fact, FactKind, Known, amounts_of, facts_of, uncounted
from contractiq_eval.suites.grounding.matching import is_held, is_rounded
from contractiq_eval.suites.grounding.subject import Grounded

_TALLIES = frozenset(map(str, range(13)))
_REACH = 12
"""How many amounts away an operand may be."""


def is_no_claim(mention: Mention[Any], known: Container[Fact], *, is_listed: bool) -> bool:
    """A small whole number may be a tally of the writer's own, unless the sources count the same thing.

    `is_listed` says that a source has the same sentence with things where this one has their number.
    """
    if not isinstance(mention.value, Number):
        return mention.is_vague
    is_a_tally = str(mention.value.amount) in _TALLIES or mention.noun in words.OWN_LENGTH
    return mention.is_vague or (is_a_tally and (is_listed or (FactKind.COUNTED, mention.noun) not in known))


def _is_given(mention: Mention[object], statement: Statement, known: Known) -> bool:
    """A negative amount may have its sign in a word, such as "refund"."""
    is_negated = words.NEGATIVE & statement.vocabulary and any(
        (u, -abs(amount)) in known for u, amount in amounts_of(mention)
    )
    is_let_be = is_no_claim(mention, known, is_listed=uncounted(statement) in known)
    return is_negated or is_let_be or is_held(mention, known) or is_rounded(mention, known)


def _unheld(case: Grounded, kind: type) -> list[Mention[object]]:
    return [
        mention
        for utterance in case.utterances
        for statement in utterance.statements
        for mention in statement.mentions
        if isinstance(mention.value, kind) and not is_held(mention, utterance.known)
    ]


def unexplained_amounts(case: Grounded) -> Iterator[Mention[object]]:
    """Those in any unit. An amount that was worked out is grounded from then on."""
    earlier: deque[Mention[object]] = deque(maxlen=_REACH)
    results: set[Fact] = set()
    for utterance in case.utterances:
        known = utterance.known
        said = [
            (m, each, _is_given(m, each, known))
            for each in utterance.statements
            for m in each.mentions
            if amounts_of(m)
        ]
        for place, (mention, statement, is_given) in enumerate(said):
            nearby = [*earlier, *(other for other, _, is_sound in said[place : place + _REACH] if is_sound)]
            if is_given or is_held(mention, results):
                earlier.appendleft(mention)
            elif is_converted(mention, nearby, statement) or (
                says_it_is_worked_out(statement) and is_worked_out(mention, nearby, known)
            ):
                earlier.appendleft(mention)
                results.update(facts_of(mention))
            else:
                yield mention


def _unexplained(case: Grounded, kind: type) -> list[Mention[object]]:
    """Most texts give every amount as its source does, which is quicker to see."""
    return _unheld(case, kind) and [each for each in unexplained_amounts(case) if isinstance(each.value, kind)]


def has_no_answer(case: Grounded) -> bool:
    return is_only_reasoning(case.utterances[-1].text)


def unknown_identifiers(case: Grounded) -> list[Mention[object]]:
    return _unheld(case, Identifier)


def unknown_dates(case: Grounded) -> list[Mention[object]]:
    return _unheld(case, Date)


def unknown_times(case: Grounded) -> list[Mention[object]]:
    return _unheld(case, TimeOfDay)


def times_of_other_days(case: Grounded) -> list[Mention[TimeOfDay]]:
    """Where a source gives hours by the day of the week, a time is one value with its day."""
    return [
        time
        for utterance in case.utterances
        for statement in utterance.statements
        for day, times in times_by_weekday(statement).items()
        for time in times
        if any((FactKind.WEEKLY, reading) in utterance.known for reading in time.value.readings)
        and not any((FactKind.OPENING, (day, reading)) in utterance.known for reading in time.value.readings)
    ]


def unknown_numbers(case: Grounded) -> list[Mention[object]]:
    return _unexplained(case, Number)


def unknown_amounts(case: Grounded) -> list[Mention[object]]:
    return _unexplained(case, MoneyValue)


def unknown_durations(case: Grounded) -> list[Mention[object]]:
    return _unexplained(case, Duration)


def unknown_percentages(case: Grounded) -> list[Mention[object]]:
    return _unexplained(case, Percentage)


def unknown_measures(case: Grounded) -> list[Mention[object]]:
    return _unexplained(case, Measure)
