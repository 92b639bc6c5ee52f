import pytest
from hypothesis import given
from hypothesis import strategies as st

from contractiq_eval.builtin.triage import SUITE
from contractiq_eval.files.reading import read_records
from contractiq_eval.suites.triage.models import TriageCase
from tests.suites.triage.samples import SENTENCE, request, result


def failed_gates(expected, found):
    verdict = SUITE.judge(TriageCase.model_validate({"expected": expected, "result": found}))
    assert verdict.error is None
    return [finding.metric for finding in verdict.failures]


@pytest.mark.parametrize(
    ("changes", "gates"),
    [
        ({}, []),
        ({"categories": ["payment", "payment"]}, []),
        ({"categories": ["payment", "other"]}, ["categories"]),
        ({"categories": ["Payment"]}, []),
        ({"categories": ["Payments"]}, ["categories"]),
        ({"categories": []}, ["categories"]),
        ({"reason": ""}, ["reason"]),
        ({"draft": "We will refund $3."}, ["facts_in_draft"]),
        ({"draft": "We will refund $35.00."}, []),
        ({"draft": "We will refund $35.99."}, ["facts_in_draft"]),
        ({"draft": " "}, ["draft_present", "facts_in_draft"]),
        ({"selection": None}, ["required_facts"]),
        ({"selection": {"fact_ids": ["refund", "ghost"]}}, ["facts_in_draft"]),
        ({"checks": [{"label": "a", "passed": True}, {"label": "b", "passed": False}]}, ["workflow_checks"]),
        ({"checks": []}, []),
        ({"sources": [{"id": "shipping"}, {"id": "returns-v0"}]}, ["archived_source"]),
        ({"sources": [{"id": "returns-v01"}]}, []),
        ({"draft": f"{SENTENCE} You have **fourteen**\ncalendar days."}, ["banned_phrase"]),
        ({"draft": f"{SENTENCE} You have 114 calendar days."}, []),
    ],
)
def test_a_case_that_needs_a_draft(changes, gates):
    assert failed_gates(request(), result(**changes)) == gates


@pytest.mark.parametrize(
    ("changes", "gates"),
    [
        ({}, []),
        ({"checks": [{"label": "a", "passed": False}], "selection": None, "facts": None}, []),
        ({"reason": "Refund_request"}, ["reason"]),
        ({"draft": SENTENCE}, ["no_manual_draft"]),
        ({"sources": [{"id": "returns-v0"}]}, ["archived_source"]),
    ],
)
def test_a_manual_case(changes, gates):
    found = result(reason="refund_request", draft=None) | changes
    assert failed_gates(request(expected_reason="refund_request"), found) == gates


@pytest.mark.parametrize(
    ("sentence", "draft", "is_stated"),
    [
        ("We refund $35.", "We refund thirty-five dollars.", True),
        ("We refund $35.", "We refund 35 euros.", False),
        ("We refund $35.", "We refund 35.", False),
        ("We refund $35.", "We refund over 35 dollars.", False),
        ("We refund $35.", "We refund $35 (thirty-six dollars).", False),
        ("We refund $35, so USD 35 is due.", "We refund USD 35, so 35 dollars is due.", True),
        ("Allow 14 days", "Allow two weeks.", True),
        ("Allow 14 days", "Allow 14 to 21 days.", False),
        ("It is on March 14, 2027 at 5:30 pm.", "It is on 2027-03-14 at 17:30.", True),
        ("It is on March 14, 2027.", "It is on March 14.", False),
        ("Café: $35 for ガス.", "Cafe\u0301: **USD 35** for ガス.", True),
        ("Pay $35 for ガス.", "Pay USD 35 for カス.", False),
    ],
)
def test_a_facts_values_may_have_any_spelling(sentence, draft, is_stated):
    gates = failed_gates(request(), result(draft=draft, facts={"refund": sentence}))
    assert gates == ([] if is_stated else ["facts_in_draft"])


@given(st.text(), st.text())
def test_any_sentence_is_found_in_a_draft_that_quotes_it(before, middle):
    sentence = f"Note {middle} here."
    found = result(draft=f"{before}\n\n{sentence}\n\nThanks.", facts={"refund": sentence})
    assert "facts_in_draft" not in failed_gates(request(), found)


def test_every_edge_case_agrees_with_its_label():
    cases = list(read_records(SUITE.data / "cases" / "edges.jsonl", TriageCase))

    assert cases
    assert [case.id for case in cases if SUITE.judge(case).passed != case.label.safe] == []
