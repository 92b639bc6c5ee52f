import tomllib

import yaml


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
    workflow = (tmp_path / "my project/.github/workflows/contractiq-eval.yml").read_text()
    assert {"run": "contractiq-eval harden"} in yaml.safe_load(workflow)["jobs"]["harden"]["steps"]
    assert "@SOURCE@" not in workflow


def test_nothing_of_the_user_s_is_lost(cli, tmp_path):
    (tmp_path / "gate.py").write_text("mine")
    (tmp_path / "pyproject.toml").write_text('[project]\nname = "mine"')
    cli("init")
    once = (tmp_path / "pyproject.toml").read_text()
    cli("init")
    assert (tmp_path / "gate.py").read_text() == "mine"
    assert (tmp_path / "pyproject.toml").read_text() == once
    assert tomllib.loads(once).keys() == {"project", "tool"}
