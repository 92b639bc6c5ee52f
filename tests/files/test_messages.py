"""What is wrong with a file is said in the words of its format, not in Python's."""

import pytest

from contractiq_eval.core.errors import InputError
from contractiq_eval.evaluators.replies.records import LabelledReply, Thread
from contractiq_eval.evaluators.triage.dataset import TriageDataset
from contractiq_eval.files.parsing import parse_json, validate
from contractiq_eval.suites.contract.models import Money
from contractiq_eval.suites.fields.models import ExtractionExample, FieldSpec, Match
from contractiq_eval.suites.triage.models import Policy

THREAD = {
    "id": 1,
    "category": "c",
    "messages": [{"sender": "s", "body": "b"}],
    "context": [],
    "issues": [],
    "ideal_reply": "r",
}
TOTAL = {"name": "total", "rule": "numeric"}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" \n", "empty"),
        ('{"a": [1', "cut short"),
        ("// why\n{}", "a comment"),
        ("```json\n{}\n```", "a Markdown fence"),
        ('{"a": 1,\n}', "trailing comma"),
        ("[1, ]", "trailing comma"),
        ("[1 2]", "Expecting ',' delimiter"),
    ],
)
def test_a_syntax_error_names_its_cause(text, cause):
    with pytest.raises(InputError, match=rf"f, line \d, column \d+: not valid JSON \(.*{cause}"):
        parse_json(text, "f")


@pytest.mark.parametrize(
    ("model", "value", "message"),
    [
        (Money, {"amount": None, "currency": "USD"}, "amount: should be a number, but is null."),
        (Money, {"amount": 1, "currency": "US$"}, "currency: should be a code of three letters, but is 'US$'."),
        (Policy, {"banned_phrases": ["?"]}, "should hold a letter or a digit"),
        (LabelledReply, {"id": 1}, "thread_id is missing"),
        (TriageDataset, {"version": 1, "cases": [{}]}, "cases[0].expected_categories is missing"),
        (TriageDataset, {"version": 1, "cases": [], "banned_phrase": ["x"]}, "Did you mean 'banned_phrases'?"),
        (Thread, THREAD | {"gate_aplicable": False}, "Did you mean 'gate_applicable'?"),
        (ExtractionExample, {"id": 1, "input": "", "expected": {}, "accepts": {}}, "Did you mean 'accept'?"),
        (FieldSpec, TOTAL | {"tolerence": 1}, "Did you mean 'tolerance'?"),
        (FieldSpec, {"name": "due", "rule": "iso-date", "tolerance": 1}, "the rule iso-date has no tolerance"),
    ],
)
def test_a_bad_value_or_key_is_described_plainly(model, value, message):
    with pytest.raises(InputError) as refusal:
        validate(value, model, "f")
    assert message in str(refusal.value)


def test_a_spare_key_is_ignored_unless_it_stands_in_for_an_absent_one():
    assert validate(TOTAL | {"description": "net"}, FieldSpec, "f").tolerance is None
    assert validate(TOTAL | {"tolerance": 1, "tolerance_why": "rounding"}, FieldSpec, "f").tolerance == 1


def test_enum_is_a_rule_in_any_letter_case():
    assert validate({"name": "status", "rule": "Enum"}, FieldSpec, "f").rule is Match.EXACT
