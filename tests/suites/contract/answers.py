"""Builds a contract case around any text.

The contract costs USD 1,200 a month and started on 2026-01-01. A request on 2026-08-29, with 30 days' notice, ends it
on 2026-09-28. The commitment runs to 2028-01-01, which leaves 16 periods at 25%: a penalty of USD 4,800.00.
"""

from datetime import date

from contractiq_eval.suites.contract.domain import assess
from contractiq_eval.suites.contract.gates.prose import PROSE_GATES
from contractiq_eval.suites.contract.models import CANCELLATION_INTENT, Contract, ContractCase
from contractiq_eval.suites.contract.subject import ContractSubject

_TERMS = {
    "id": "contract",
    "customerId": "customer",
    "startDate": "2026-01-01",
    "status": "active",
    "monthlyFee": {"amount": 1200, "currency": "USD"},
    "noticePeriodDays": 30,
    "minimumCommitmentEndDate": "2028-01-01",
    "earlyTerminationPenaltyRate": "0.25",
}
_SERVED = {"minimumCommitmentEndDate": "2026-07-01"}
_PREPARE = {"action": "prepareCancellation"}

# For each situation, how its terms and its expectations differ.
SITUATIONS = {
    "penalty": ({}, {}),
    "no-terms": ({}, {}),
    "amount-required": ({}, {"requiresPenaltyMention": True}),
    "free": (_SERVED, {}),
    "prepare": ({}, _PREPARE),
    "conflict": ({}, {"requiresDomainAuthority": True}),
    "cancelled": ({"status": "cancelled"}, _PREPARE),
    "expired": ({**_SERVED, "status": "expired"}, {}),
    "phrase": (
        {},
        {"requiredAnswerPhrases": ["human review"], "requiredAnswerAlternatives": {"human review": ["revisão humana"]}},
    ),
    "no-evidence": ({}, {"evidence": "insufficient"}),
}


def case_of(text, situation="penalty", language="en", *, terms=(), expected=(), answer=(), customer="ACME"):
    own_terms, own_expected = SITUATIONS[situation]
    contract = Contract.model_validate({**_TERMS, **own_terms, **dict(terms)})
    assessment = assess(contract, date(2026, 8, 29))
    source = {"documentKey": "key", "title": f"{customer} Agreement", "version": "1", "section": "1", "page": 1}
    numbers = () if situation == "no-evidence" else (1, 2, 3)
    action = {"name": CANCELLATION_INTENT, "intent": CANCELLATION_INTENT, "requiresConfirmation": True}
    action |= {"canExecute": assessment.is_allowed, "assessment": assessment}
    return ContractCase.model_validate(
        {
            "scenario": {
                "id": situation,
                "question": f"Can {customer} cancel?",
                "language": language,
                "customerId": "customer",
                "contractId": "contract",
                "expected": {
                    "evidence": "sufficient",
                    "action": "none",
                    "requiredDocumentKeys": [],
                    "requiredDocumentVersions": {},
                    "allowedDocumentKeys": ["key"],
                    "requiredAnswerPhrases": [],
                    "requiresPenaltyMention": False,
                    "allowedPercentages": [25],
                    **own_expected,
                    **dict(expected),
                },
            },
            "contract": None if situation == "no-terms" else contract,
            "assessment": assessment,
            "answer": {
                "answer": text,
                "language": language,
                "hasSufficientEvidence": situation != "no-evidence",
                "assessment": assessment,
                "citations": [{**source, "number": number, "sourcePath": "path"} for number in numbers],
                "proposedAction": action if "action" in own_expected else None,
                **dict(answer),
            },
        }
    )


def findings(case):
    subject = ContractSubject(case)
    return {gate.name: finding for gate in PROSE_GATES if (finding := gate.judge(subject))}


def failed_gates(case):
    found = findings(case)
    assert not any(finding.crashed for finding in found.values())
    return {name for name, finding in found.items() if not finding.passed}
