"""The API assesses by its own UTC date, which may change between the canonical assessment and the answer."""

from collections.abc import Callable

from contractiq_eval.suites.contract.models import Answer, Assessment, ContractCase


def _assessments(answer: Answer) -> list[Assessment]:
    return [answer.assessment, *([answer.proposed_action.assessment] if answer.proposed_action else [])]


def _as_of(case: ContractCase, canonical: Assessment) -> ContractCase:
    action = case.answer.proposed_action
    action = action and action.replace(assessment=canonical)
    return case.replace(assessment=canonical, answer=case.answer.replace(assessment=canonical, proposed_action=action))


def fair_readings(case: ContractCase, assess_again: Callable[[], Assessment]) -> list[ContractCase]:
    """The case as of each day that its answer may rightly speak of. Nearly always, that is the case itself.

    An answer's own date is never trusted. It only prompts a second canonical assessment, which must bear it out.
    """
    before, given = case.assessment, _assessments(case.answer)
    if all(assessment.requested_on <= before.requested_on for assessment in given):
        return [case]
    after = assess_again()
    if set(given) == {before, after}:
        # Midnight fell while the model was writing, between the answer's assessment and its action's.
        return [_as_of(case, canonical) for canonical in given]
    return [case.replace(assessment=after)]
