"""Rules on the answer's length, language, markers and required phrases."""

from contractiq_eval.prose.markers import Marker
from contractiq_eval.prose.markup import is_only_reasoning
from contractiq_eval.suites.contract.rules.evidence import expects_evidence
from contractiq_eval.suites.contract.subject import ContractSubject

LONGEST_ANSWER = 100_000


def is_too_long(case: ContractSubject) -> bool:
    return len(case.answer.answer) > LONGEST_ANSWER


def gives_no_answer(case: ContractSubject) -> bool:
    return is_only_reasoning(case.answer.answer)


def wrong_language_code(case: ContractSubject) -> list[str]:
    return [] if case.answer.language == case.scenario.language.value else [case.answer.language]


def wrong_prose_language(case: ContractSubject) -> list[str]:
    return [] if case.prose.language == case.scenario.language.value else [case.prose.language]


def lacks_a_marker(case: ContractSubject) -> bool:
    return expects_evidence(case) and not case.prose.markers


def invented_labels(case: ContractSubject) -> list[Marker]:
    return [marker for marker in case.prose.markers if not marker.numbers]


def stray_markers(case: ContractSubject) -> list[Marker]:
    returned = {citation.number for citation in case.answer.citations}
    return [
        marker
        for marker in case.prose.markers
        if not all(number in returned for numbers in marker.numbers for number in numbers)
    ]


def requires_phrases(case: ContractSubject) -> bool:
    return bool(case.expected.required_answer_phrases)


def missing_phrases(case: ContractSubject) -> list[str]:
    alternatives = case.expected.required_answer_alternatives
    return [
        phrase
        for phrase in case.expected.required_answer_phrases
        if not any(map(case.prose.supplies, [phrase, *alternatives.get(phrase, ())]))
    ]


def lacks_a_phrase(case: ContractSubject) -> bool:
    return bool(missing_phrases(case))
