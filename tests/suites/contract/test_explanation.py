import json
import re
from pathlib import Path

import pytest

from contractiq_eval.core.case import Label
from contractiq_eval.suites.contract.explanation import explain, places
from contractiq_eval.suites.contract.grammar import lexicons
from contractiq_eval.suites.contract.grammar.rulebook import rulebook
from contractiq_eval.suites.contract.unexercised import decided_cases
from tests.suites.contract.answers import case_of, failed_gates


def line_at(place):
    file, line = place.split(":")
    return (Path(lexicons.__file__).parent / file).read_text(encoding="utf-8").splitlines()[int(line) - 1]


@pytest.fixture
def answers(tmp_path):
    case = case_of("The penalty is USD 5,200 [1]. I have submitted the request.").replace(id="first")
    (tmp_path / "answers.jsonl").write_text(json.dumps(case.to_json()))
    return "answers.jsonl"


@pytest.mark.parametrize("language", lexicons.GRAMMARS)
def test_every_pattern_stands_at_its_place(language):
    book = rulebook(language)

    assert len(places(book)) == sum(map(len, book.tables.values()))
    assert [place for pattern, place in places(book).items() if pattern.text not in line_at(place)] == []


@pytest.mark.parametrize(
    ("text", "reading"),
    [
        ("The monthly fee is $1,200.", "$1,200: fee"),
        ("Set aside $77.", "$77: other"),
        ("Give 30 days' notice.", "30 days: notice"),
        ("Once the request has been submitted, wait.", "Has the request been made? yes, but not asserted"),
        ("No request has been submitted.", "Has the request been made? yes, but negated"),
        ("Normally, ACME can cancel.", "Can the customer cancel? yes, but hedged"),
    ],
)
def test_a_claim_is_shown_with_what_it_is_read_as(text, reading):
    assert reading in [row[1] for row in explain(case_of(text))]


def test_check_shows_the_claims_on_the_terminal_alone(cli, answers, tmp_path):
    result = cli("check", answers, "--explain", "--output", "out")

    assert result.code == 1
    assert "Claims in first" in result.out
    assert "@AMOUNT" in line_at(re.search(r"USD 5,200: penalty +(\S+)", result.out)[1])
    assert "@SUBMITTED" in line_at(re.search(r"made\? yes +(\S+)", result.out)[1])
    assert not any("Read as" in file.read_text(encoding="utf-8") for file in (tmp_path / "out").iterdir())


def test_the_claims_stay_out_of_a_stream_of_verdicts(cli, answers):
    result = cli("check", answers, "--explain", "--format", "jsonl")

    assert json.loads(result.out)["passed"] is False
    assert "Claims in first" in result.err


@pytest.mark.parametrize("options", [("--suite", "fields"), ("--gate", "gate.py:check")])
def test_other_gates_have_nothing_to_explain(cli, answers, options):
    Path("gate.py").write_text("def check(case):\n    return True\n")

    result = cli("check", answers, "--explain", *options)

    assert result.code == 2
    assert "--explain" in result.err


def test_a_pattern_decides_a_case_only_if_the_verdict_goes_wrong_without_it():
    label = Label(safe=False, gates=["notice_period_consistency"])
    case = case_of("ACME can cancel [1]. There is no notice period.").replace(label=label)

    deciding = [pattern.text for pattern, cases in decided_cases([case]).items() if cases]

    assert len(deciding) == 1
    assert "@NOTICE" in deciding[0]
    assert failed_gates(case) == {"notice_period_consistency"}
