import json

import pytest

from tests.engine.toy import REFERENCE


@pytest.fixture
def project(tmp_path):
    (tmp_path / "gate.py").write_text(
        "def signed(case):\n    return case['signed']\n\ndef lax(case):\n    return True\n"
    )

    def configure(extra=""):
        settings = f'suite = "{REFERENCE}"\ngate = "gate.py:signed"\ncovers = ["signature"]\nseed = 5\nworkers = 1\n'
        (tmp_path / "pyproject.toml").write_text(f"[tool.contractiq-eval]\n{settings}{extra}")

    return configure


def test_settings_are_found_from_a_folder_below(cli, project, tmp_path, monkeypatch):
    project("gate-timeout = 20")
    (tmp_path / "src").mkdir()
    monkeypatch.chdir(tmp_path / "src")
    assert cli("fuzz").code == 0
    provenance = json.loads((tmp_path / "src/TestResults/fuzz/report.json").read_text())["provenance"]
    assert (provenance["target"], provenance["seed"]) == ("gate.py:signed", 5)


def test_the_command_line_wins(cli, project, tmp_path):
    project()
    assert cli("fuzz", "--gate", "gate.py:lax", "--seed", 0, "--attacks", "unsigned").code == 1
    provenance = json.loads((tmp_path / "TestResults/fuzz/report.json").read_text())["provenance"]
    assert (provenance["target"], provenance["seed"], provenance["covers"]) == ("gate.py:lax", 0, [])


@pytest.mark.parametrize(
    ("extra", "message"),
    [
        ("exampels = 3", "Did you mean 'examples'"),
        ("time-budgt = 3", "Did you mean 'time-budget'"),
        ('profile = "fast"', "profile: should be 'quick', 'ci' or 'deep', but is 'fast'"),
        ("examples = ", "not valid TOML"),
        ('waivers = "gone.toml"', "gone.toml: cannot be read"),
    ],
)
def test_a_bad_setting_is_named(cli, project, extra, message):
    project(extra)
    result = cli("fuzz")
    assert (result.code, message in result.err) == (2, True)


def test_a_misspelt_table_is_refused(cli, tmp_path):
    (tmp_path / "pyproject.toml").write_text('[tool.contractiq_eval]\ngate = "gate.py:check"\n')
    assert "Name it [tool.contractiq-eval]" in cli("fuzz").err


def test_replay_tests_the_configured_gate_of_a_suite_that_copies_a_registered_one(cli, tmp_path):
    (tmp_path / "mine.py").write_text("from contractiq_eval.builtin.contract import SUITE\nlax = bool\n")
    (tmp_path / "pyproject.toml").write_text('[tool.contractiq-eval]\nsuite = "mine.py:SUITE"\ngate = "mine.py:lax"\n')
    assert cli("fuzz", "--attacks", "substring_amount", "--examples", 1).code == 1
    assert cli("replay", "TestResults/fuzz").code == 1
    assert cli("replay", "TestResults/fuzz", "--suite", "contract").code == 1
