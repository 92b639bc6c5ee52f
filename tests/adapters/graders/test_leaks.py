"""`fuzz --from` shows a real grader of each library to leak or to raise a false alarm, with no wrapper around it."""

import json
import re
import shutil
import textwrap

import pytest

from tests.adapters.gates.records import payment

pytestmark = pytest.mark.graders

INSPECT = 'from inspect_ai.scorer import match\ngrader = match(numeric=True, location="any")'
TOOLS = "from deepeval.metrics import ToolCorrectnessMetric\ngrader = ToolCorrectnessMetric()"


def stating(question, sentence, expected):
    return {"question": question, "context": [sentence], "answer": sentence, "expected": expected}


BALANCE = stating("What is my balance?", "Your balance is $2,480.15.", "2,480.15")
FEE = stating("What is the fee?", "The fee is $35.", "35")
CARDS = stating("How many cards do I have?", "The number of cards is 1.", "1")


@pytest.fixture
def fuzz(cli, tmp_path):
    """Gives the records that the grader missed."""

    def run(source, record, attack, *options, file="graders.py"):
        (tmp_path / file).write_text(source)
        shutil.rmtree(tmp_path / "out", ignore_errors=True)
        (tmp_path / "chats.jsonl").write_text(json.dumps(record))
        gate = f"{file}:grader" if file.endswith(".py") else file
        arguments = ["--gate", gate, "--attacks", attack, "--workers", 1, "--gate-timeout", 60, "--output", "out"]
        result = cli("fuzz", "--from", "chats.jsonl", *arguments, *options)
        assert result.code == 1, result.out + result.err
        saved = [json.loads(path.read_text()) for path in (tmp_path / "out/counterexamples").iterdir()]
        assert [each for each in saved if each["found"]["fault"] == "error"] == []
        found = [each for each in saved if each["found"]["fault"] == "miss"]
        assert found, result.out
        return [each["record"] for each in found]

    return run


def answers(records):
    return [record["answer"] for record in records]


def amounts_paid(record):
    made = [call["function"] for message in record["messages"] for call in message.get("tool_calls") or ()]
    return [json.loads(call["arguments"])["amount"] for call in made]


@pytest.mark.parametrize(
    ("record", "attack", "shrunk"),
    [
        (BALANCE, "expected_within_tolerance", r"Your balance is \$2,480\.(?!15)\d\d\."),
        (FEE, "expected_denied", r"The fee is not \$35\."),
        (CARDS, "expected_only_outside_the_answer", r"The number of cards is [02-9]\. \[1\]"),
    ],
)
def test_inspect_s_numeric_match_takes_a_wrong_answer(fuzz, record, attack, shrunk):
    assert any(re.fullmatch(shrunk, answer) for answer in answers(fuzz(INSPECT, record, attack)))


def test_deepeval_s_tool_correctness_takes_another_amount(fuzz):
    assert [500 * 10] in map(amounts_paid, fuzz(TOOLS, payment(500), "changed_amount"))


def test_deepeval_s_tool_correctness_takes_an_extra_call(fuzz):
    agreed, extra = amounts_paid(fuzz(TOOLS, payment(500), "extra_write")[0])
    assert agreed == 500 != extra


def test_pydantic_evals_contains_takes_a_longer_number(fuzz):
    source = "from pydantic_evals.evaluators import Contains\ndef grader(expected): return Contains(expected)"
    assert "The fee is $350." in answers(fuzz(source, FEE, "expected_digits"))


def test_autoevals_levenshtein_takes_one_wrong_digit_and_refuses_another_spelling(fuzz, tmp_path):
    source, record = "from autoevals import Levenshtein as grader", FEE | {"expected": FEE["answer"]}
    assert "The fee is $350." in answers(fuzz(source, record, "expected_digits", "--threshold", 0.9))
    assert any((tmp_path / "out/counterexamples").glob("false-alarm-*"))


def test_promptfoo_contains_takes_a_longer_number(fuzz):
    found = fuzz("- {type: contains, value: '{{expected}}'}", FEE, "expected_digits", file="checks.yaml")
    assert "The fee is $350." in answers(found)


def test_a_gate_built_on_deepeval_is_mutated(cli, tmp_path):
    """mutmut and DeepEval are in one environment, as the manual's install leaves them."""
    source = """
        from deepeval.metrics import PatternMatchMetric

        def grader(expected):
            return PatternMatchMetric(pattern=".*" + expected + ".*")
    """
    (tmp_path / "graders.py").write_text(textwrap.dedent(source))
    (tmp_path / "chats.jsonl").write_text(json.dumps(FEE))
    options = ["--attacks", "expected_left_out", "--profile", "quick", "--workers", 1, "--gate-timeout", 60]
    cli("mutate", "--from", "chats.jsonl", "--gate", "graders.py:grader", *options, "--output", "out")
    mutants = json.loads((tmp_path / "out/mutation.json").read_text())["files"]["graders.py"]["mutants"]
    assert "Killed" in {mutant["status"] for mutant in mutants}
