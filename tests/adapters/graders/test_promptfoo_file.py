"""What is read of a promptfoo file, and what its assertions are shown. None of this needs Node."""

import pytest

from contractiq_eval import InputError
from contractiq_eval.adapters.gates.promptfoo import PromptfooBinding
from tests.adapters.gates.records import FEE, record


def view(folder, text, case=None, encoding="utf-8"):
    (folder / "checks.yaml").write_text(text, encoding=encoding)
    return PromptfooBinding(folder / "checks.yaml").view(case or record(plan="gold"))


@pytest.mark.parametrize(
    "text",
    [
        "- {type: contains, value: 35}",
        "assert: [{type: cost, threshold: 1}, {type: contains, value: 35}]",
        "tests: file://cases.csv\ndefaultTest: {assert: [{type: contains, value: 35}]}",
        "- assert: [{type: contains, value: 35}]",
        "shared: {fee: {type: contains, value: 35}}\nassert: [{$ref: '#/shared/fee'}]",
        "base: &base {type: contains}\nassert: [{<<: *base, value: 35}]",
        "tests:\n- {vars: {q: 'What is the fee?'}, assert: [{type: contains, value: 35}]}\n"
        "- {vars: {q: Another}, assert: [{type: contains, value: 36}]}",
    ],
)
def test_forms_of_file(tmp_path, text):
    assert view(tmp_path, text, encoding="utf-16").call["test"]["assert"] == [{"type": "contains", "value": 35}]


def test_scalars_are_typed_as_promptfoo_types_them(tmp_path):
    (assertion,) = view(tmp_path, "- {type: equals, value: [no, 5:30, 2027-03-14, 1.5, true]}").call["test"]["assert"]
    assert assertion["value"] == ["no", "5:30", "2027-03-14", 1.5, True]


@pytest.mark.parametrize(
    ("assertion", "variables", "parts"),
    [
        ("{type: is-json}", {}, {"answer"}),
        ("{type: contains, value: '{{ target | trim }}'}", {"target": "35"}, {"answer", "expected"}),
        ("{type: javascript, value: 'output.includes(context.vars.plan)'}", {"plan": "gold"}, {"answer"}),
        (
            "{type: context-faithfulness}",
            {"query": FEE["question"], "context": FEE["context"]},
            {"answer", "question", "sources"},
        ),
    ],
)
def test_assertions_are_shown_what_they_read(tmp_path, assertion, variables, parts):
    shown = view(tmp_path, f"- {assertion}")
    assert (shown.call["test"]["vars"], shown.sees) == (variables, parts)


def test_a_script_in_a_file_is_shown_the_whole_record(tmp_path):
    shown = view(tmp_path, "- {type: python, value: 'file://check.py'}")
    assert shown.sees is None
    assert FEE.items() <= shown.call["test"]["vars"].items()


def test_a_variable_that_the_record_lacks_is_named(tmp_path):
    assert "its variable 'price'" in view(tmp_path, "- {type: contains, value: '{{price}}'}").reason


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "holds no assertion"),
        ("assert: [{type: latency}]", "holds no assertion"),
        ("assert: {type: contains}", "assert should be a list"),
        ("defaultTest: {assert: [{value: 35}]}", r"defaultTest.assert\[0\] has no type"),
        ("assert: [{$ref: '#/nowhere'}]", "leads nowhere"),
        ("assert: [{type: assert-set, assert: {$ref: '#/assert'}}]", "holds itself"),
        ("assert: [{type: equals, value: !!timestamp 2027-03-14}]", "not valid YAML"),
        ("assert: [", "line 1: not valid YAML"),
    ],
)
def test_a_bad_file_is_named_with_its_fault(tmp_path, text, message):
    with pytest.raises(InputError, match=f"checks.yaml.*{message}"):
        view(tmp_path, text)
