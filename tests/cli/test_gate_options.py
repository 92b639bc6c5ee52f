"""The options that say how a gate is called, from the command line, the settings and `gate_tests`."""

import json
import shlex
import subprocess
import sys

import pytest

from tests.adapters.gates.records import FEE

GUARDS = """
class Unsafe(Exception): ...

def raises(answer):
    if "$" not in answer and "35" not in answer:
        raise Unsafe

async def scores(answer, expected):
    with open("calls", "a") as calls:
        calls.write(".")
    return float(expected in answer)

def asserts(answer, expected):
    assert expected in answer

unseen = lambda answer, expected: asserts(answer, expected)
"""
BOTH = ["--gate", "guards.py:raises", "--gate", "guards.py:scores", "--threshold", "0.5"]
BOTH += ["--rejects-by-raising", "Unsafe"]
FUZZ = ["fuzz", "--from", "chats.jsonl", "--attacks", "expected_digits", "--examples", 5, "--workers", 1]


@pytest.fixture(autouse=True)
def _project(tmp_path):
    (tmp_path / "guards.py").write_text(GUARDS)
    (tmp_path / "chats.jsonl").write_text(json.dumps(FEE))


def replay_words(output):
    return shlex.split(next(line for line in output.splitlines() if "contractiq-eval replay" in line))[1:]


@pytest.mark.slow
def test_a_replay_command_repeats_them(cli):
    words = replay_words(cli(*FUZZ, *BOTH, "--samples", 3).out)
    assert words[2:] == [*BOTH, "--samples", "3"]
    assert "still failing" in cli(*words).out


def test_the_settings_give_them_for_their_own_gates_only(cli, tmp_path):
    table = 'gate = ["guards.py:raises", "guards.py:scores"]\nthreshold = 0.5\nrejects-by-raising = "Unsafe"\n'
    (tmp_path / "pyproject.toml").write_text(f"[tool.contractiq-eval]\n{table}")
    assert cli("check", "chats.jsonl").code == 0
    (tmp_path / "other.py").write_text("def refuses(answer): return False")
    assert cli("check", "chats.jsonl", "--gate", "other.py:refuses").code == 1


def test_one_that_has_no_gate_to_apply_to_is_refused(cli):
    assert "--threshold is for a gate of your own" in cli("check", "chats.jsonl", "--threshold", 1).err
    result = cli("check", "chats.jsonl", "--gate-command", "gate", "--rejects-by-raising", "Unsafe")
    assert "is for a Python gate" in result.err


@pytest.mark.slow
def test_a_whole_run_keeps_to_the_ceiling_and_does_not_pass(cli, tmp_path):
    options = ["--gate", "guards.py:scores", "--threshold", 0.5, "--covers", "expected", "--max-calls", 25]
    result = cli("harden", "--from", "chats.jsonl", *options, "--profile", "quick", "--workers", 2)
    assert (result.code, "--max-calls" in result.out) == (1, True)
    assert len((tmp_path / "calls").read_text()) == 25


@pytest.mark.slow
@pytest.mark.parametrize("name", ["asserts", "unseen"])
def test_a_replay_that_starts_with_a_failed_assertion_is_no_error(cli, tmp_path, name):
    words = replay_words(cli(*FUZZ, "--gate", f"guards.py:{name}").out)
    (tmp_path / "guards.py").write_text(GUARDS.replace("assert expected in answer", "assert answer == 'It is $35.'"))
    result = cli(*words)
    assert result.code == 0, result.out


@pytest.mark.slow
def test_gate_tests_takes_the_same_callables_and_options(tmp_path):
    (tmp_path / "test_guards.py").write_text(
        "import guards\nfrom contractiq_eval import gate_tests\n"
        "test_it = gate_tests([guards.raises, guards.scores], records='chats.jsonl', attacks=['expected_digits'],"
        " examples=5, threshold=0.5, rejects_by_raising=guards.Unsafe, concurrency=2)"
    )
    result = subprocess.run([sys.executable, "-m", "pytest"], cwd=tmp_path, capture_output=True, text=True)
    assert "1 failed, 1 passed" in result.stdout
    assert shlex.join(BOTH) in " ".join(result.stdout.split())
