import json

import pytest

from contractiq_eval.engine import harden
from tests.engine.toy import REFERENCE

QUICK = ("--profile", "quick", "--workers", 1, "--output", "out")
SAVED = {"price": 10, "reply": "It costs 110 dollars.", "label": {"safe": False, "gates": ["price"]}}


@pytest.fixture
def statuses(tmp_path):
    def read():
        report = json.loads((tmp_path / "out" / "report.json").read_text())
        return [(section["name"], section["status"]) for section in report["sections"]]

    return read


def test_saved_counterexamples_run_first_and_every_stage_follows(cli, tmp_path, statuses):
    (tmp_path / "counterexamples").mkdir()
    (tmp_path / "counterexamples" / "padded.json").write_text(json.dumps(SAVED))
    (tmp_path / "gate.py").write_text("def check(case):\n    return str(case['price']) in case['reply']\n")
    result = cli("harden", "--suite", REFERENCE, "--gate", "gate.py:check", "--covers", "price", *QUICK)
    assert result.code == 1
    assert statuses()[:3] == [("counterexamples", "failed"), ("scenarios", "skipped"), ("fuzz", "failed")]
    assert [name for name, _ in statuses()[3:]] == ["mutation"]
    assert "It costs " in (tmp_path / "out" / "report.html").read_text()


@pytest.mark.slow
def test_a_broken_drill_fails_the_run_and_replays(cli, statuses):
    options = "--suite", "tests.engine.toy:CONFIGURABLE", "--set", "limit=7"
    result = cli("harden", *options, *QUICK)
    assert (result.code, statuses()[-1]) == (1, ("load", "failed"))
    assert "A toy did this." in result.out
    assert "signature was skipped: No pen." in result.out
    assert cli("replay", "out", *options).code == 1


def test_an_interrupted_run_keeps_its_finished_stages_and_fails(cli, statuses, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(harden, "mutate", interrupt)
    assert cli("harden", "--suite", REFERENCE, *QUICK).code == 1
    assert statuses()[-2:] == [("fuzz", "passed"), ("interruption", "failed")]
