import json
import subprocess
import sys
import tomllib

import pytest
import yaml

from contractiq_eval.adapters.gates.spec import GateKind, GateSpec
from contractiq_eval.cli.starter_workflow import workflow
from contractiq_fixtures import ROOT


def test_the_starter_gate_holds_and_leaks_once_weakened(cli, tmp_path):
    assert cli("init").code == 0
    assert cli("fuzz", "--examples", 20, "--workers", 1).code == 0
    gate = tmp_path / "gate.py"
    weakened = gate.read_text().replace(
        'citation["documentKey"] not in allowed', 'not citation["documentKey"].startswith(tuple(allowed))'
    )
    gate.write_text(weakened)
    assert cli("fuzz", "--examples", 20, "--workers", 1).code == 1


def test_the_workflow_runs_harden(cli, tmp_path):
    cli("init", "my project")
    text = (tmp_path / "my project/.github/workflows/contractiq-eval.yml").read_text()
    assert {"run": "contractiq-eval harden"} in yaml.safe_load(text)["jobs"]["harden"]["steps"]
    assert "@SOURCE@" not in text
    assert "@ALSO@" not in text


def test_nothing_of_the_user_s_is_lost(cli, tmp_path):
    (tmp_path / "gate.py").write_text("mine")
    (tmp_path / "pyproject.toml").write_text('[project]\nname = "mine"')
    cli("init")
    once = (tmp_path / "pyproject.toml").read_text()
    cli("init")
    assert (tmp_path / "gate.py").read_text() == "mine"
    assert (tmp_path / "pyproject.toml").read_text() == once
    assert tomllib.loads(once).keys() == {"project", "tool"}


@pytest.fixture
def team(tmp_path):
    """A project below the working folder, with records that need --set."""
    folder = tmp_path / "bank"
    (folder / "data").mkdir(parents=True)
    record = {"context": "The fee is $35.", "result": {"text": "It is $35."}}
    (folder / "data/chats é.jsonl").write_text(json.dumps(record) + "\n")
    (folder / "guards.py").write_text("def check(answer, sources):\n    return float('35' in answer)\n")
    return folder


OWN = ["--from", "bank/data/chats é.jsonl", "--gate", "bank/guards.py:check", "--set", "answer=result.text"]
OWN += ["--covers", "values", "--threshold", "0.5"]


def test_the_options_become_settings_that_run(cli, team, monkeypatch):
    assert [cli("init", "bank", *OWN).code for _ in range(2)] == [0, 0]
    assert tomllib.loads((team / "pyproject.toml").read_text())["tool"]["contractiq-eval"] == {
        "suite": "transcripts",
        "from": "data/chats é.jsonl",
        "gate": "guards.py:check",
        "threshold": 0.5,
        "covers": ["values"],
        "set": {"answer": "result.text"},
    }
    assert not (team / "gate.py").exists()
    monkeypatch.chdir(team / "tests")
    result = cli("fuzz", "--attacks", "digit_appended", "--examples", 5, "--workers", 1)
    assert (result.code, "not caught" in result.out) == (1, True)


@pytest.mark.slow
def test_the_written_test_finds_the_leak(cli, team):
    cli("init", "bank", *OWN)
    command = [sys.executable, "-m", "pytest", "--contractiq-profile", "quick", "-k", "digit_appended"]
    result = subprocess.run(command, cwd=team, capture_output=True, text=True)
    assert "1 failed" in result.stdout
    assert "not caught" in result.stdout


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (OWN[:4], "--set answer=KEY"),
        ([*OWN, "--covers", "value"], "Did you mean 'values'"),
        ([*OWN, "--gate", "bank/guards.py:chek"], "Did you mean 'check'"),
        (["--from", "-"], "is no file"),
    ],
)
def test_nothing_is_written_that_would_not_run(cli, team, options, message):
    result = cli("init", "bank", *options)
    assert (result.code, message in result.err) == (2, True)
    assert sorted(path.name for path in team.iterdir()) == ["data", "guards.py"]


def test_options_that_the_project_s_settings_contradict_are_not_dropped_in_silence(cli, team):
    cli("init", "bank")
    result = cli("init", "bank", *OWN)
    assert (result.code, 'gate = "guards.py:check"' in result.err) == (2, True)


def test_pyproject_changes_only_by_what_is_added(cli, team):
    before = '\ufeff[project]\r\nname = "bank"\r\ndependencies = ["rich>=14"]\r\n\r\n\r\n'.encode()
    (team / "real.toml").write_bytes(before)
    (team / "pyproject.toml").symlink_to("real.toml")
    assert cli("init", "bank", *OWN).code == 0
    assert (team / "real.toml").read_bytes().startswith(before + b"[tool.contractiq-eval]\r\nsuite")


def test_the_workflow_installs_what_the_gates_need(tmp_path):
    (tmp_path / "pyproject.toml").write_text('[project]\ndependencies = ["rich>=14"]')
    (tmp_path / "graders.py").write_text("from inspect_ai.scorer import match")
    gate = GateSpec(GateKind.PYTHON, ("graders.py:match", "checks.yaml"), tmp_path)
    steps = yaml.safe_load(workflow(ROOT / "starter/workflow.yml", gate, tmp_path))["jobs"]["harden"]["steps"]
    install, *others = (step["run"] for step in steps if "run" in step)
    assert install.endswith("\" 'rich>=14' inspect-ai\n")
    assert others[:2] == ["npm install promptfoo", "contractiq-eval harden"]
