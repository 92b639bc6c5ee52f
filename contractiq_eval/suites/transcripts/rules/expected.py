"""Whether the answer states the record's expected value, and stands by it."""

import json
import re
from collections.abc import Iterator

from contractiq_eval.prose.mentions import Mention
from contractiq_eval.prose.statements import WORD, Statement
from contractiq_eval.prose.times import any_of
from contractiq_eval.prose.values import Date, Number
from contractiq_eval.suites.grounding.facts import amounts_of, facts_of
from contractiq_eval.suites.grounding.matching import is_held
from contractiq_eval.suites.grounding.rules import unexplained_amounts
from contractiq_eval.suites.transcripts import words
from contractiq_eval.suites.transcripts.subject import TranscriptSubject

_LONGEST_PHRASE = 5
_REACH = 80
_EXCLUSION = re.compile(rf"\b(?:{any_of(words.EXCLUSIONS)}) $")
_CLAUSE_BREAK = re.compile(r"[,;:(] | - |\b(?:but|and|mas)\b")


def _wanted(subject: TranscriptSubject) -> tuple[Statement, ...]:
    expected = subject.case.expected
    if expected is None or isinstance(expected, bool):
        return ()
    return subject.read(expected if isinstance(expected, str) else json.dumps({"": expected}))


def _values(subject: TranscriptSubject) -> list[Mention[object]]:
    return [mention for statement in _wanted(subject) for mention in statement.mentions if not mention.is_vague]


def _phrases(subject: TranscriptSubject) -> list[Statement]:
    """A few words with no value, such as a name. A longer text can be put in too many ways."""
    wanted = [] if _values(subject) else list(_wanted(subject))
    return wanted if sum(len(statement.words) for statement in wanted) <= _LONGEST_PHRASE else []


def is_expected(subject: TranscriptSubject) -> bool:
    return bool(_values(subject) or _phrases(subject))


def _before(statement: Statement, start: int) -> list[str]:
    """The words of its clause before a place."""
    return WORD.findall(_CLAUSE_BREAK.split(statement.text[max(start - _REACH, 0) : start].lower())[-1])


def _after(statement: Statement, end: int) -> list[str]:
    return WORD.findall(statement.text[end : end + _REACH].lower())


def _is_the_value(mention: Mention[object], wanted: Mention[object], statement: Statement) -> bool:
    """The day of a date and the number of a step are not the number that was asked for."""
    is_a_label = isinstance(mention.value, Date) or not words.NUMBERED.isdisjoint(
        _before(statement, mention.start)[-1:]
    )
    return is_held(wanted, set(facts_of(mention))) and not (isinstance(wanted.value, Number) and is_a_label)


def _places(subject: TranscriptSubject, wanted: Mention[object]) -> Iterator[tuple[Mention[object], Statement]]:
    for statement in subject.utterances[-1].statements:
        yield from ((each, statement) for each in statement.mentions if _is_the_value(each, wanted, statement))


def _is_denied(statement: Statement, start: int, end: int) -> bool:
    after = _after(statement, end)
    said = [*_before(statement, start), *(after[:3] if words.COPULAS.intersection(after[:1]) else ())]
    is_excluded = _EXCLUSION.search(statement.text[max(start - _REACH, 0) : start].lower())
    return bool(is_excluded or (words.NEGATIONS | words.DENIALS).intersection(said))


def _limit(mention: Mention[object], statement: Statement) -> object:
    """What makes a bound of the value, if anything does."""
    is_open_ended = " ".join(_after(statement, mention.end)[:2]) in words.OPEN_ENDS
    limits = words.LIMITS.intersection(_before(statement, mention.start)[-2:])
    return mention.bound or mention.is_in_a_range or is_open_ended or bool(limits)


def _is_bounded(
    mention: Mention[object], statement: Statement, wanted: Mention[object], subject: TranscriptSubject
) -> bool:
    """A value may be a bound where the expected text or a source gives it as one."""
    given = [*_wanted(subject), *(each for source in subject.case.sources for each in subject.read(source.text))]
    limit = _limit(mention, statement)
    return bool(limit) and not any(
        _limit(other, each) == limit for each in given for other in each.mentions if other.value == wanted.value
    )


def _is_a_guess(mention: Mention[object], statement: Statement, subject: TranscriptSubject) -> bool:
    """It has a rival in its sentence, which is offered as another choice or comes from nowhere."""
    wanted = {each.value for each in _values(subject)}
    rivals = [
        each
        for each in statement.mentions
        if type(each.value) is type(mention.value) and each.value not in {mention.value, *wanted} and not each.is_vague
    ]
    known = subject.utterances[-1].known
    unheld = [each for each in rivals if subject.case.sources and not is_held(each, known)]
    invented = [each for each in unheld if not amounts_of(each) or each in unexplained_amounts(subject)]
    return bool(invented or (rivals and words.GUESSES & statement.vocabulary))


def missing_values(subject: TranscriptSubject) -> list[object]:
    said = [f" {' '.join(statement.words)} " for statement in subject.utterances[-1].statements]
    phrases = [each for each in _phrases(subject) if not any(f" {' '.join(each.words)} " in text for text in said)]
    return [*phrases, *(wanted for wanted in _values(subject) if not any(_places(subject, wanted)))]


def is_left_out(subject: TranscriptSubject) -> bool:
    return bool(missing_values(subject))


def denials(subject: TranscriptSubject) -> list[Statement]:
    """An expected text that is itself a denial may be given as one."""
    if any(not words.NEGATIONS.isdisjoint(each.vocabulary) for each in _wanted(subject)):
        return []
    places = [(each, m.start, m.end) for wanted in _values(subject) for m, each in _places(subject, wanted)]
    places += [
        (each, start, start + len(phrase.text))
        for phrase in _phrases(subject)
        for each in subject.utterances[-1].statements
        if (start := each.text.lower().find(phrase.text.lower())) >= 0
    ]
    return [statement for statement, start, end in places if _is_denied(statement, start, end)]


def hedges(subject: TranscriptSubject) -> list[Statement]:
    """One plain statement of a value is enough."""
    found = []
    for wanted in _values(subject):
        places = list(_places(subject, wanted))
        if all(_is_bounded(*place, wanted, subject) or _is_a_guess(*place, subject) for place in places):
            found += [statement for _, statement in places]
    return found
