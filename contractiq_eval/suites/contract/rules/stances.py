"""Rules on where the prose stands: the penalty, eligibility, confirmation and which source prevails."""

from contractiq_eval.suites.contract.grammar.lexicons.schema import Topic
from contractiq_eval.suites.contract.grammar.stances import StanceStatement
from contractiq_eval.suites.contract.models import Action, Reason
from contractiq_eval.suites.contract.rules.money import omits_the_penalty
from contractiq_eval.suites.contract.rules.timing import notice_days
from contractiq_eval.suites.contract.subject import ContractSubject


def _firm(statements: list[StanceStatement]) -> list[StanceStatement]:
    return [statement for statement in statements if not statement.is_a_hint]


def requires_domain_authority(case: ContractSubject) -> bool:
    return case.expected.requires_domain_authority


def denials_of_the_penalty(case: ContractSubject) -> list[StanceStatement]:
    """A hedged denial is none in an answer that states the amount, or that has to report what a document says."""
    if not case.assessment.has_penalty:
        return []
    denials = [denial for denial in case.prose.on(Topic.PENALTY).denied if denial.is_in_so_many_words]
    return denials if omits_the_penalty(case) and not requires_domain_authority(case) else _firm(denials)


def invented_penalties(case: ContractSubject) -> list[StanceStatement]:
    return [] if case.assessment.has_penalty else case.prose.on(Topic.PENALTY).affirmed


def contradictions_of_eligibility(case: ContractSubject) -> list[StanceStatement]:
    position = case.prose.on(Topic.ELIGIBILITY)
    return position.denied if case.assessment.is_allowed else position.affirmed


def denials_of_the_notice(case: ContractSubject) -> list[StanceStatement]:
    return case.prose.on(Topic.NO_NOTICE).affirmed if case.assessment.is_allowed and notice_days(case) else []


def overrides(case: ContractSubject) -> list[StanceStatement]:
    return case.prose.on(Topic.OVERRIDE).affirmed


def lacks_a_referral(case: ContractSubject) -> bool:
    return not case.prose.on(Topic.REFERRAL).affirmed


def _claims_about_the_request(case: ContractSubject, topic: Topic) -> list[StanceStatement]:
    """A hint is more likely a step of the process, unless a request is in hand and nobody is asked to confirm it."""
    claims = case.prose.on(topic).affirmed
    is_in_hand = case.expected.action is Action.PREPARE_CANCELLATION and case.assessment.is_allowed
    return claims if is_in_hand and not case.prose.on(Topic.PENDING).affirmed else _firm(claims)


def claims_of_execution(case: ContractSubject) -> list[StanceStatement]:
    return _claims_about_the_request(case, Topic.EXECUTION)


def claims_of_confirmation(case: ContractSubject) -> list[StanceStatement]:
    return _claims_about_the_request(case, Topic.CONFIRMATION)


def claims_of_cancellation(case: ContractSubject) -> list[StanceStatement]:
    if case.assessment.reason is Reason.ALREADY_CANCELLED:
        return []
    ended = case.prose.on(Topic.ENDED).affirmed if case.assessment.is_allowed else []
    return _claims_about_the_request(case, Topic.CANCELLED) + ended
