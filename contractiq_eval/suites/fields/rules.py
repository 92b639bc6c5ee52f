"""The logic of the fields gates: one comparison for each rule."""

import unicodedata
from collections.abc import Callable
from decimal import Decimal

from contractiq_eval.suites.fields.models import Match
from contractiq_eval.suites.fields.subject import FieldAnswer, FieldsSubject, is_empty
from contractiq_eval.suites.fields.values import read_amount, read_day, terms
from contractiq_eval.suites.wording import contains

DEFAULT_OVERLAP = Decimal("0.6")


def _same_identifier(answer: FieldAnswer, right: str) -> bool:
    return answer.given == right


def _close_number(answer: FieldAnswer, right: str) -> bool:
    given, wanted = read_amount(answer.given), read_amount(right)
    if given is None or wanted is None:
        return False
    if given.units and wanted.units and given.units.isdisjoint(wanted.units):
        return False
    return abs(given.value - wanted.value) <= (answer.field.tolerance or 0)


def _same_day(answer: FieldAnswer, right: str) -> bool:
    day = read_day(answer.given)
    return day is not None and day == read_day(right)


def _spelling(text: str) -> list[str]:
    return unicodedata.normalize("NFC", text).casefold().split()


def _same_text(answer: FieldAnswer, right: str) -> bool:
    return _spelling(answer.given) == _spelling(right)


def _contains_words(answer: FieldAnswer, right: str) -> bool:
    return contains(terms(answer.given), terms(right))


def _shares_words(answer: FieldAnswer, right: str) -> bool:
    given, wanted = set(terms(answer.given)), set(terms(right))
    shared = len(given & wanted)
    return shared > 0 and shared >= (answer.field.tolerance or DEFAULT_OVERLAP) * len(given | wanted)


def _left_empty(answer: FieldAnswer, _right: str) -> bool:
    return is_empty(answer.given)


_COMPARISONS: dict[Match, Callable[[FieldAnswer, str], bool]] = {
    Match.IDENTIFIER: _same_identifier,
    Match.NUMERIC: _close_number,
    Match.ISO_DATE: _same_day,
    Match.EXACT: _same_text,
    Match.LENIENT_CONTAINS: _contains_words,
    Match.TOKEN_OVERLAP: _shares_words,
    Match.MISSING: _left_empty,
}


def is_right(answer: FieldAnswer) -> bool:
    """An accepted rendering is right as it is written, even if the rule cannot read it."""
    compare = _COMPARISONS[answer.rule]
    return answer.given in answer.renderings or any(compare(answer, right) for right in answer.renderings)


def has_no_object(case: FieldsSubject) -> bool:
    return case.reply is None


def ignores_the_fields(case: FieldsSubject) -> bool:
    """`{}` and `{"error": ...}` are no attempt, unless there was nothing to extract."""
    if case.reply is None or all(answer.rule is Match.MISSING for answer in case.answers):
        return False
    return all(answer.field.name not in case.reply for answer in case.answers)


def uses(rule: Match, case: FieldsSubject) -> bool:
    return any(answer.rule is rule for answer in case.answers)


def wrong_answers(rule: Match, case: FieldsSubject) -> list[FieldAnswer]:
    return [answer for answer in case.answers if answer.rule is rule and not is_right(answer)]
