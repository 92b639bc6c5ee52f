import json
import subprocess
import sys

import pytest

from tests.engine.toy import REFERENCE


def quote(name, price, label=None, **fields):
    return {"id": name, "price": 10, "reply": f"It costs {price} dollars.", "label": label, **fields}


SAFE, UNSAFE = {"safe": True}, {"safe": False, "gates": ["price"]}


@pytest.fixture
def check(cli, tmp_path):
    def run(cases, *options):
        (tmp_path / "cases.jsonl").write_text("".join(json.dumps(case) + "\n" for case in cases))
        return cli("check", "cases.jsonl", "--suite", REFERENCE, "--output", "out", *options)

    return run


def test_an_unlabelled_case_must_pass(check):
    assert check([quote("a", 10)]).code == 0
    assert check([quote("a", 10), quote("b", 11)]).code == 1


def test_misses_and_false_alarms_are_counted_apart(check, report):
    cases = [quote("a", 10, SAFE), quote("b", 11, SAFE), quote("c", 11, UNSAFE), quote("d", 10, UNSAFE)]
    assert check([*cases, quote("e", 12, UNSAFE)]).code == 1
    result = report("out")
    assert [(result[key]["count"], result[key]["total"]) for key in ("misses", "falseAlarms")] == [(1, 3), (1, 2)]
    assert result["kappa"] == pytest.approx(1 / 6)
    assert [(problem["id"], problem["fault"]) for problem in result["problems"]] == [
        ("b", "false-alarm"),
        ("d", "miss"),
    ]


def test_a_catch_by_another_gate_agrees_with_the_label_and_is_reported_apart(check, report):
    assert check([quote("a", 10, UNSAFE, signed=False)]).code == 0
    assert report("out")["caughtByOwnGate"]["rate"] == 0


def test_one_pass_and_one_crash_is_one_of_two_scored(check, gate):
    result = check([quote("a", 10), quote("b", 11, UNSAFE)], *gate("'10' in case['reply'] or 1 / 0"))
    assert (result.code, "1 of 2 scored" in result.out) == (1, True)


def test_a_gate_is_not_blamed_for_what_it_does_not_cover(check, gate):
    options = *gate("case['signed']"), "--covers", "signature"
    assert check([quote("a", 10, SAFE), quote("b", 11, UNSAFE)], *options).code == 0
    assert check([quote("b", 11, UNSAFE)], *options).code == 2


def test_bad_input_leaves_the_earlier_report_whole(check, report):
    check([quote("a", 10)])
    earlier = report("out")
    assert check([]).code == 2
    assert check([quote("a", 10, {"safe": False, "gates": ["prize"]})]).code == 2
    assert report("out") == earlier


def test_check_on_standard_input_is_itself_a_gate_command(cli, pytestconfig, monkeypatch, tmp_path):
    monkeypatch.setenv("PYTHONPATH", str(pytestconfig.rootpath))
    words = [sys.executable, "-m", "contractiq_eval", "check", "-", "--format", "jsonl", "--suite", REFERENCE]
    options = "--gate-command", subprocess.list2cmdline(words), "--gate-timeout", 30
    assert cli("fuzz", "--suite", REFERENCE, *options, "--examples", 5, "--workers", 1, "--output", "out").code == 0
    assert [path.name for path in tmp_path.iterdir()] == ["out"]


def test_generated_cases_agree_with_their_labels_and_follow_the_seed(cli, check):
    def generate(seed):
        return cli("generate", "--suite", REFERENCE, "--count", 41, "--seed", seed).out

    cases = [json.loads(line) for line in generate(1).splitlines()]
    assert len({case["id"] for case in cases}) == 41
    assert sum(case["label"]["safe"] for case in cases) == 20
    assert check(cases).code == 0
    assert generate(1) == generate(1) != generate(2)
