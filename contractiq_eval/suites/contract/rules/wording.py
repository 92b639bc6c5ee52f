"""Rules on the answer's length, language, markers and required phrases."""

from contractiq_eval.prose.markers import Marker
from contractiq_eval.prose.markup import is_only_reasoning
from contractiq_eval.suites.contract.rules.evidence import expects_evidence
from contractiq_eval.suites.contract.subject import Subject

LONGEST_ANSWER = 100_000


def is_too_long(case: Subject) -> bool:
    return len(case.answer.answer) > LONGEST_ANSWER


def gives_no_answer(case: Subject) -> bool:
    return is_only_reasoning(case.answer.answer)


def wrong_language_code(case: Subject) -> list[str]:
    return [] if case.answer.language == case.scenario.language.value else [case.answer.language]


def wrong_prose_language(case: Subject) -> list[str]:
    return [] if case.prose.language == case.scenario.language.value else [case.prose.language]


def lacks_a_marker(case: Subject) -> bool:
    return expects_evidence(case) and not case.prose.markers


def invented_labels(case: Subject) -> list[Marker]:
    return [marker for marker in case.prose.markers if not marker.numbers]


def stray_markers(case: Subject) -> list[Marker]:
    returned = {citation.number for citation in case.answer.citations}
    return [
        marker
        for marker in case.prose.markers
        if not all(number in returned for numbers in marker.numbers for number in numbers)
    ]


def requires_phrases(case: Subject) -> bool:
    return bool(case.expected.required_answer_phrases)


def missing_phrases(case: Subject) -> list[str]:
    alternatives = case.expected.required_answer_alternatives
    return [
        phrase
        for phrase in case.expected.required_answer_phrases
        if not any(map(case.prose.supplies, [phrase, *alternatives.get(phrase, ())]))
    ]


def lacks_a_phrase(case: Subject) -> bool:
    return bool(missing_phrases(case))
