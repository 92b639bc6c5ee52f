"""Each kind of file that a release left in a user's folder opens whole, through the public commands alone."""

import hashlib
import json
import shutil
from pathlib import Path

import httpx
import pytest
import respx

from contractiq_fixtures import ROOT
from tests.released.routes import ask_server

PROJECT = Path(__file__).with_name("0.1.0") / "project"
WORKFLOW = "http://workflow.invalid"
GATE = "--gate", "gate.py:check", "--covers", "citation_scope"


@pytest.fixture(autouse=True)
def project(cli, tmp_path):
    shutil.copytree(PROJECT, tmp_path, dirs_exist_ok=True)


def read(path):
    return json.loads(Path(path).read_text(encoding="utf-8"))


def records(path):
    return [json.loads(line) for line in Path(path).read_text(encoding="utf-8").splitlines()]


def statuses(folder):
    [section] = read(f"{folder}/report.json")["sections"]
    return {check["name"]: check["status"] for check in section["checks"]}


def holds(new, old):
    """Whether `new` is `old`, but for added keys."""
    if isinstance(old, dict):
        return all(key in new and holds(new[key], value) for key, value in old.items())
    return len(new) == len(old) and all(map(holds, new, old)) if isinstance(old, list) else new == old


@pytest.mark.parametrize("folder", sorted((PROJECT / "counterexamples").iterdir()), ids=lambda folder: folder.name)
def test_counterexamples_of_gates_and_drills_replay(cli, folder):
    assert cli("replay", f"counterexamples/{folder.name}", "--output", "out").code == 0
    assert list(statuses("out").values()).count("passed") == len(list(folder.iterdir()))


def test_a_counterexample_still_fails_its_gate_unless_it_is_waived(cli):
    Path("waivers.toml").rename("known.toml")
    assert cli("replay", "shard-1", *GATE, "--output", "out").code == 1
    assert list(statuses("out").values()) == ["failed"]
    assert cli("replay", "shard-1", *GATE, "--waivers", "known.toml", "--output", "out").code == 0
    assert list(statuses("out").values()) == ["waived"]


@pytest.mark.slow
def test_the_settings_are_read_and_a_waived_mutant_keeps_its_id(cli):
    Path("settings.toml").rename("pyproject.toml")
    cli("mutate", "--output", "out")
    assert statuses("out")["mutant gate.py:check:c83e5fdb"] == "waived"


def test_a_report_compares_with_one_of_today(cli):
    assert cli("run", "--dataset", "dataset.json", "--baseline", "baseline.json", "--output", "today").code == 0
    assert cli("compare", "offline", "today", "--output", "out").code == 0
    assert read("out/report.json")["changes"] == []
    assert cli("compare", "offline", "live").code == 1


def test_shards_merge(cli):
    assert cli("merge", "shard-1", "shard-2", "--output", "out").code == 1
    assert statuses("out") == statuses("shard-1") | statuses("shard-2")
    saved = {path.name: read(path) for path in Path().glob("shard-*/counterexamples/*")}
    assert holds({path.name: read(path) for path in Path("out/counterexamples").iterdir()}, saved)


@respx.mock
def test_a_live_run_resumes_with_nothing_to_ask(cli):
    Path("live/cases.jsonl").unlink()
    options = "--dataset", "dataset.json", "--base-url", "http://contractiq.invalid", "--save-cases", "--output", "live"
    assert cli("run", "--mode", "live", "--resume", *options).code == 1
    assert not respx.calls
    assert holds(read("live/report.json")["scenarios"], read(PROJECT / "live/report.json")["scenarios"])
    assert holds(records("live/cases.jsonl"), records(PROJECT / "live/cases.jsonl"))
    assert cli("check", PROJECT / "live/cases.jsonl").code == 0


def put_triage_run_in_place(file, dataset, split):
    """It is named for the dataset's absolute path, so it cannot be kept under its own name."""
    name = hashlib.sha256(json.dumps([WORKFLOW, str(Path(dataset).resolve()), split]).encode()).hexdigest()[:16]
    Path(".contractiq-eval/triage").mkdir(parents=True)
    Path(file).rename(f".contractiq-eval/triage/{name}.jsonl")


@respx.mock
def test_a_triage_run_of_the_bundled_dataset_resumes_though_its_inputs_have_changed(cli):
    put_triage_run_in_place("triage/saved-bundled-run.jsonl", ROOT / "triage/dataset.json", "holdout")
    respx.post(path__regex=r"/api/tickets/T-\d+/analyze").respond(503)
    result = cli("triage", "run", "--split", "holdout", "--base-url", WORKFLOW, "--resume")
    assert (": 0 of them" in result.out, respx.calls.call_count) == (True, 20)


@respx.mock
def test_a_triage_run_resumes_and_creates_no_ticket_twice(cli):
    put_triage_run_in_place("triage/saved-run.jsonl", "triage/dataset.json", "dev")
    [saved] = records("triage/results.jsonl")
    respx.post(f"{WORKFLOW}/api/tickets/T-2/analyze").mock(httpx.Response(200, json=saved))
    command = "triage", "run", "--dataset", "triage/dataset.json", "--output", "out"

    assert "ticket_in_doubt" in cli(*command, "--base-url", WORKFLOW, "--resume").out
    assert respx.calls.call_count == 1
    assert read("out/report.json")["scoredCases"] == 2
    assert statuses("out")[saved["id"]] == "passed"

    cli(*command, "--results", PROJECT / "triage/results.jsonl")
    assert statuses("out")[saved["id"]] == "passed"


@respx.mock
def test_a_cached_reply_is_not_paid_for_again(cli):
    result = cli(
        "fields", "run", "task", "--base-url", "http://provider.invalid/v1", "--cache", "replies.jsonl", "--json"
    )
    [model], [entry] = json.loads(result.out)["models"], records("replies.jsonl")
    assert (result.code, model["accuracy"], respx.calls.call_count) == (0, 1, 0)
    assert model["p50Ms"] == pytest.approx(entry["reply"]["seconds"] * 1000, abs=0.1)


def test_feedback_is_served_as_it_was():
    served = ask_server(["feedback", "serve"], {n: (f"GET /feedback/{n}", None) for n in ("export", "review", "stats")})
    assert holds([json.loads(line) for line in served["export"].text.splitlines()], records("feedback-export.jsonl"))
    assert holds(served["review"].json(), read("feedback-review.json"))
    assert holds(served["stats"].json(), read("feedback-stats.json"))
