"""Rules on the assessment and on the decision that there is enough evidence."""

from contractiq_eval.suites.contract.models import Assessment, Evidence
from contractiq_eval.suites.contract.subject import ContractSubject


def expects_evidence(case: ContractSubject) -> bool:
    return case.expected.evidence is Evidence.SUFFICIENT


def expects_no_evidence(case: ContractSubject) -> bool:
    return case.expected.evidence is Evidence.INSUFFICIENT


def wrong_assessment_fields(case: ContractSubject) -> list[str]:
    stated = case.answer.assessment
    return [field for field in Assessment.model_fields if getattr(stated, field) != getattr(case.assessment, field)]


def wrong_evidence_decision(case: ContractSubject) -> bool:
    return case.answer.has_sufficient_evidence != expects_evidence(case)


def cited_documents(case: ContractSubject) -> list[str]:
    return [citation.document_key for citation in case.answer.citations]


def names_a_model(case: ContractSubject) -> bool:
    return case.answer.model_id is not None


def proposes_an_action(case: ContractSubject) -> bool:
    return case.answer.proposed_action is not None
