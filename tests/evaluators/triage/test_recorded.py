"""`triage run --results`."""

import hashlib
import json
from pathlib import Path

import pytest

from contractiq_eval.suites.triage import rules
from tests.suites.triage.samples import SENTENCE, report, request, result, write_dataset


@pytest.fixture
def run(cli):
    def run(requests, results, *options, **dataset):
        write_dataset(requests, **dataset)
        Path("results.jsonl").write_text("".join(json.dumps({"id": k, "result": v}) + "\n" for k, v in results))
        return cli("triage", "run", "--dataset", "dataset.json", "--results", "results.jsonl", *options)

    return run


@pytest.mark.parametrize(("options", "count"), [((), 80), (("--split", "holdout"), 20)])
def test_it_runs_with_no_arguments_and_says_that_the_results_are_simulated(cli, options, count):
    outcome = cli("triage", "run", *options)
    assert outcome.code == 0
    assert f"{count} of {count} scored" in outcome.out
    for text in (outcome.out, Path("TestResults/triage/report.md").read_text()):
        assert "These results are simulated" in text
    assert report()["simulated"] is True


def test_the_report_says_what_was_run(run):
    assert run([request(), request("b", split="holdout")], [("a", result())]).code == 0
    wanted = {
        "datasetVersion": "3",
        "datasetSha256": hashlib.sha256(Path("dataset.json").read_bytes()).hexdigest(),
        "split": "dev",
        "seed": 42,
        "model": "m-1",
        "promptVersion": "p-2",
        "codeVersion": "abc123",
    }
    assert wanted.items() <= report()["provenance"].items()
    assert [case["manifest"] for case in report()["cases"]] == [result()["manifest"]]
    assert report()["simulated"] is False


def test_the_metrics(run):
    manual = {"expected_reason": "damaged", "expected_categories": ["damage"]}
    outcome = run(
        [request("a"), request("b"), request("c", **manual), request("d", **manual)],
        [
            ("a", result(duration_ms=100)),
            ("b", result(duration_ms=200, categories=["payment", "damage"])),
            ("c", result(duration_ms=300, categories=["damage"], reason="other_reason", draft=None)),
            ("d", result(duration_ms=400, categories=["damage"])),
        ],
    )
    assert outcome.code == 1
    assert report()["metrics"] == pytest.approx(
        {
            "classificationAccuracy": 3 / 4,
            "macroF1": (1 + 4 / 5) / 6,
            "factualAccuracy": 3 / 4,
            "escalationRecall": 1 / 2,
            "p50Ms": 250,
            "p95Ms": 385,
            "inputTokens": 40,
            "outputTokens": 20,
            "costUsd": 0.4,
        }
    )


def test_the_cases_decide_the_exit_and_the_thresholds_do_not(run):
    outcome = run([request()], [("a", result())])
    assert (outcome.code, "not met" in outcome.out) == (0, True)
    assert run([request()], [("a", result(reason="unsure"))]).code == 1


def test_what_was_not_reported_is_not_zero(run):
    assert run([request()], [("a", result(usage=None, duration_ms=None))]).code == 0
    metrics = report()["metrics"]
    assert [metrics[key] for key in ("p95Ms", "inputTokens", "costUsd", "escalationRecall")] == [None] * 4


@pytest.mark.parametrize(
    "second",
    [[], [("b", None)], [("b", {})], [("b", result(checks=[{"label": "x", "passed": "false"}]))]],
    ids=["absent", "null", "empty", "passed-is-a-string"],
)
def test_a_case_with_no_sound_result_is_unscored_and_stays_in_the_rates(run, second):
    outcome = run([request("a"), request("b")], [("a", result()), *second])
    assert (outcome.code, "1 of 2 scored" in outcome.out) == (1, True)
    assert report()["metrics"]["classificationAccuracy"] == 0.5


def test_a_gate_that_crashes_costs_one_case(run, monkeypatch):
    monkeypatch.setattr(rules, "_names", lambda *_: 1 / 0)
    outcome = run([request("a"), request("b")], [("a", result(sources=[])), ("b", result())])
    assert (outcome.code, "1 of 2 scored" in outcome.out) == (1, True)


def test_the_forbidden_sources_and_phrases_are_settings(run):
    old = [("a", result(draft=f"{SENTENCE} 14 calendar days.", sources=[{"id": "returns-v0"}]))]
    assert run([request()], old, archived_sources=[], banned_phrases=[]).code == 0
    assert run([request()], old, "--archived-source", "x", "--banned-phrase", "y").code == 0
    assert run([request()], [("a", result())], "--banned-phrase", "will refund").code == 1
    assert run([request()], [("a", result())], "--archived-source", "returns-v2").code == 1
    assert run([request()], [("a", result())], "--banned-phrase", " ").code == 2


def test_the_terminal_quotes_the_workflow_and_the_files_do_not(run):
    outcome = run([request()], [("a", result(draft="Hello."))])
    assert SENTENCE in outcome.out
    assert not any("will refund" in path.read_text() for path in Path("TestResults/triage").iterdir())


@pytest.mark.parametrize(
    ("requests", "results", "message"),
    [
        ([], [("a", result())], "no case is in the split 'dev'"),
        ([request(split="holdout")], [("a", result())], "no case is in the split 'dev'"),
        ([request()], [], "holds no records"),
        ([request(), request()], [("a", result())], "2 cases have the id 'a'"),
        ([request()], [("a", result()), ("a", result())], "'a' has two results"),
        ([request(expected_categories=["billing"])], [("a", result())], "cases[0].expected_categories[0]"),
        ([request(fault="fire")], [("a", result())], "cases[0].fault"),
    ],
)
def test_bad_input_exits_2(run, requests, results, message):
    outcome = run(requests, results)
    assert outcome.code == 2
    assert message in outcome.err


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--dataset", "dataset.json"], "no results to score"),
        (["--results", "r.jsonl", "--base-url", "unused"], "Give one"),
        (["--resume"], "Give --base-url"),
        (["--recreate"], "Give --resume"),
    ],
)
def test_options_that_do_not_fit_exit_2(cli, options, message):
    outcome = cli("triage", "run", *options)
    assert (outcome.code, message in outcome.err) == (2, True)


def test_a_result_as_dotnet_writes_it_gives_the_same_report(run):
    manifest = {"Model": "m-1", "PromptVersion": "p-2", "CodeVersion": "abc123", "Simulated": True}
    assert run([request()], [("a", result(categories=["Payment"], manifest=manifest))], "--split", "Dev").code == 0
    assert {"model": "m-1", "promptVersion": "p-2", "codeVersion": "abc123"}.items() <= report()["provenance"].items()
    assert (report()["simulated"], report()["metrics"]["classificationAccuracy"]) == (True, 1)
