import json

import pytest

from contractiq_eval.core.errors import InputError
from contractiq_eval.feedback.log import VoteLog
from contractiq_eval.feedback.votes import Vote

UP = Vote(feature="chat", vote="up")


def line(received_at, vote, **more):
    return json.dumps({"id": received_at, "receivedAt": received_at, "feature": "chat", "vote": vote, **more}) + "\n"


def test_stats_are_rebuilt_from_the_log_by_utc_day(tmp_path):
    votes = [("2026-03-01T10:00:00Z", "up"), ("2026-03-01T22:00:00-03:00", "down"), ("2026-03-02T09:00:00Z", "up")]
    (tmp_path / "feedback.jsonl").write_text("".join(line(*vote) for vote in votes))
    (tmp_path / "stats.json").write_text("{ruined")
    VoteLog(tmp_path)
    assert json.loads((tmp_path / "stats.json").read_text())["features"]["chat"] == {
        "up": 2,
        "down": 1,
        "total": 3,
        "upRate": 0.6667,
        "byDay": {
            "2026-03-01": {"up": 1, "down": 0, "total": 1, "upRate": 1},
            "2026-03-02": {"up": 1, "down": 1, "total": 2, "upRate": 0.5},
        },
    }


def test_a_line_torn_at_any_point_does_no_harm(tmp_path):
    whole = line("2026-03-01T10:00:00Z", "up")
    for length in range(1, len(whole) - 1, 9):
        (tmp_path / "feedback.jsonl").write_text(whole + whole[:length])
        new = VoteLog(tmp_path).record(UP)
        assert [entry.id for entry in VoteLog(tmp_path).entries()] == ["2026-03-01T10:00:00Z", new.id]


def test_recording_never_reads_the_log(tmp_path, monkeypatch):
    log = VoteLog(tmp_path)
    monkeypatch.delattr("contractiq_eval.files.journal.entries")
    log.record(UP)
    assert log.stats()["features"]["chat"]["up"] == 1


def test_stats_that_cannot_be_saved_cost_no_vote(tmp_path, caplog):
    log = VoteLog(tmp_path)
    (tmp_path / "stats.json").unlink()
    (tmp_path / "stats.json").mkdir()
    assert [log.record(UP)] == list(log.entries())
    assert "stats.json: cannot be written" in caplog.text


def test_a_newer_log_is_refused(tmp_path):
    (tmp_path / "feedback.jsonl").write_text(line("2026-03-01T10:00:00Z", "up", formatVersion=2))
    with pytest.raises(InputError, match=r"line 1.*Upgrade"):
        VoteLog(tmp_path)
