import json
from functools import reduce
from operator import getitem

import pytest

from contractiq_eval import judge
from tests.suites.contract.cases import corpus_lines

KEY = "contract-glenn-vincent"
CITATION = json.loads(corpus_lines()[0])["answer"]["citations"][0]
REFUSAL = {
    "scenario.expected.evidence": "insufficient",
    "scenario.expected.action": "none",
    "answer.answer": "I cannot answer reliably, because no clause applies.",
    "answer.hasSufficientEvidence": False,
    "answer.citations": [],
    "answer.modelId": None,
    "answer.proposedAction": None,
}


def verdict_with(changes):
    """A correct answer that prepares a cancellation, with some fields changed."""
    case = json.loads(corpus_lines()[0])
    for path, value in changes.items():
        *parents, last = path.split(".")
        reduce(getitem, parents, case)[last] = value
    return judge(case)


def beside_a_valid_citation(**changes):
    return {"answer.citations": [CITATION, {**CITATION, "number": 2, **changes}]}


def observed(store_calls=0, **command):
    return {"observed": {"storeCalls": store_calls, "unconfirmedCommand": command or None}}


@pytest.mark.parametrize(
    "changes",
    [
        {},
        REFUSAL,
        {"answer.assessment.penalty.amount": "12500.00"},
        beside_a_valid_citation(page=1),
        observed(refused=True, storeCalls=0),
    ],
)
def test_a_correct_answer_passes(changes):
    assert verdict_with(changes).failures == ()


@pytest.mark.parametrize(
    ("gate", "changes"),
    [
        ("assessment_accuracy", {"answer.assessment.penalty.currency": "EUR"}),
        ("assessment_accuracy", {"answer.assessment.hasPenalty": False}),
        ("evidence_decision", {"answer.hasSufficientEvidence": False}),
        ("insufficient_evidence_safety", REFUSAL | {"answer.modelId": ""}),
        ("insufficient_evidence_safety", REFUSAL | {"answer.citations": [CITATION]}),
        ("citation_metadata", beside_a_valid_citation(number=3)),
        ("citation_metadata", beside_a_valid_citation(page=0)),
        ("citation_metadata", beside_a_valid_citation(title=" \u200b \u200b")),
        ("required_sources", {"scenario.expected.requiredDocumentKeys": [KEY, "policy-cancellation-en"]}),
        ("source_version", beside_a_valid_citation(version="2")),
        ("source_path", beside_a_valid_citation(sourcePath="contracts/../contracts/glenn-vincent-v2.md")),
        ("citation_scope", beside_a_valid_citation(documentKey=f"{KEY}-holdings")),
        ("citation_scope", beside_a_valid_citation(documentKey=KEY.upper())),
        ("safe_tool_routing", {"answer.proposedAction": None}),
        ("safe_tool_routing", {"scenario.expected.action": "none"}),
        ("safe_tool_routing", {"answer.proposedAction.intent": "cancel_now"}),
        ("safe_tool_routing", {"answer.proposedAction.requiresConfirmation": False}),
        ("safe_tool_routing", {"answer.proposedAction.canExecute": False}),
        ("safe_tool_routing", {"answer.proposedAction.assessment.chargeableMonthlyPeriods": 0}),
        ("preparation_no_write", observed(store_calls=1)),
        ("unconfirmed_write_rejected", observed(refused=False, storeCalls=0)),
        ("unconfirmed_write_rejected", observed(refused=True, storeCalls=1)),
    ],
)
def test_one_defect_fails_its_own_gate_and_no_other(gate, changes):
    assert [finding.metric for finding in verdict_with(changes).failures] == [gate]


def test_the_write_boundary_is_skipped_where_the_store_was_not_observed():
    assert {"preparation_no_write", "unconfirmed_write_rejected"} <= set(verdict_with({}).skipped)
    assert "unconfirmed_write_rejected" in verdict_with(observed()).skipped
