import subprocess
import sys

import pytest

import contractiq_eval

GATE_TESTS = """
from contractiq_eval import gate_tests

def substring(case):
    return str(case["price"]) in case["reply"]

test_gate = gate_tests(substring, suite="tests.engine.toy:SUITE", examples=10)
"""
SAVED = '{"price": 10, "reply": "It costs 11 dollars.", "label": {"safe": false}}'


@pytest.mark.parametrize("name", contractiq_eval.__all__)
def test_every_exported_name_loads(name):
    assert getattr(contractiq_eval, name).__name__ == name


def test_judge_refuses_a_malformed_case():
    with pytest.raises(contractiq_eval.InputError, match="scenario is missing"):
        contractiq_eval.judge({})


@pytest.mark.slow
def test_a_gate_becomes_a_test_for_each_attack_and_counterexample_under_xdist(tmp_path, pytestconfig, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(pytestconfig.rootpath))
    (tmp_path / "test_mine.py").write_text(GATE_TESTS)
    (tmp_path / "waivers.toml").write_text('[[hole]]\nattack = "unsigned"\nreason = "Checked elsewhere."\n')
    (tmp_path / "counterexamples").mkdir()
    (tmp_path / "counterexamples" / "eleven.json").write_text(SAVED)
    command = [sys.executable, "-m", "pytest", "-n", "2", "-rA", "--contractiq-seed", "1"]
    output = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stdout
    for outcome, name in [
        ("PASSED", "saved-eleven"),
        ("FAILED", "padded"),
        ("PASSED", "doubled"),
        ("XFAIL", "unsigned"),
    ]:
        assert f"{outcome} test_mine.py::test_gate[{name}]" in output
    assert "It costs 110 dollars." in output
    assert "--gate test_mine.py:substring" in output
