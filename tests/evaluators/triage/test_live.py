"""`triage run --base-url`, against a workflow on a loopback port."""

from pathlib import Path

import pytest

from contractiq_eval.adapters.http.client import HttpClient
from tests.adapters.http.loopback import hang, reply, serving
from tests.suites.triage.samples import report, request, result, write_dataset


class Workflow:
    """`faults` maps (step, subject) to a handler that answers once in the workflow's place."""

    def __init__(self):
        self.creations, self.analyses, self.faults = [], [], {}

    def __call__(self, seen):
        if seen.path == "/shop/api/tickets":
            step, subject = "create", seen.body["subject"]
            self.creations.append(subject)
            healthy = reply({"id": f"t/{subject}"}, 201)
        else:
            step, subject = "analyze", seen.path.removeprefix("/shop/api/tickets/t%2F").removesuffix("/analyze")
            self.analyses.append(subject)
            healthy = reply({"result": result()})
        return self.faults.pop((step, subject), lambda _: healthy)(seen)


@pytest.fixture
def workflow(cli):
    write_dataset([request("a"), request("b", fault="orders_timeout"), request("c")])
    workflow = Workflow()
    with serving(workflow) as server:
        command = ["triage", "run", "--dataset", "dataset.json", "--base-url", f"{server.url}/shop"]
        workflow.seen, workflow.run = server.seen, lambda *options: cli(*command, *options)
        yield workflow


def test_it_creates_and_analyses_each_ticket(workflow, cli):
    outcome = workflow.run("--save-results", "saved.jsonl")
    assert outcome.code == 0
    assert outcome.out.startswith("This run creates tickets")
    assert [seen.body for seen in workflow.seen[2:4]] == [request("b")["input"], {"fault": "orders_timeout"}]
    live = report()
    assert cli("triage", "run", "--dataset", "dataset.json", "--results", "saved.jsonl").code == 0
    assert (report()["metrics"], report()["cases"]) == (live["metrics"], live["cases"])


@pytest.mark.parametrize(
    ("response", "cause"),
    [
        (reply({}, 503), "unavailable"),
        (reply({}), "wrong_shape"),
        (reply({"result": {"passed": "false"}}), "wrong_shape"),
        (reply(b"<html>"), "invalid_json"),
    ],
)
def test_a_failed_analysis_costs_one_case_and_resumes_on_the_same_ticket(workflow, response, cause):
    workflow.faults["analyze", "b"] = lambda _: response
    outcome = workflow.run()
    assert (outcome.code, "2 of 3 scored" in outcome.out) == (1, True)
    assert report()["cases"][1]["error"].startswith(cause)
    assert workflow.run("--resume").code == 0
    assert (workflow.creations, workflow.analyses) == (["a", "b", "c"], ["a", "b", "c", "b"])


def test_when_the_last_call_hangs_the_rest_are_kept_and_the_run_resumes(workflow):
    workflow.faults["analyze", "c"] = hang
    assert "2 of 3 scored" in workflow.run("--timeout", "1").out
    assert workflow.run("--resume").code == 0
    assert (workflow.creations, workflow.analyses) == (["a", "b", "c"], ["a", "b", "c", "c"])


@pytest.mark.parametrize("status", [401, 422, 429, 503])
def test_a_ticket_that_was_refused_is_created_on_resuming(workflow, status):
    workflow.faults["create", "a"] = lambda _: reply({}, status)
    assert workflow.run().code == 1
    assert workflow.run("--resume").code == 0


@pytest.mark.parametrize("response", [reply({}, 500), reply({}, 502), reply({}, 201), reply({"id": None}), [b""]])
def test_a_ticket_that_may_exist_is_created_again_only_on_request(workflow, response):
    workflow.faults["create", "a"] = lambda _: response
    assert workflow.run().code == 1
    assert "ticket_in_doubt" in workflow.run("--resume").out
    assert workflow.creations == ["a", "b", "c"]
    assert workflow.run("--resume", "--recreate").code == 0
    assert workflow.creations == ["a", "b", "c", "a"]


def test_ctrl_c_in_mid_creation_keeps_the_results_and_leaves_that_ticket_in_doubt(workflow, monkeypatch):
    post = HttpClient.post

    def post_then_interrupt(client, path, body, model):
        response = post(client, path, body, model)
        if body.get("subject") == "b":
            raise KeyboardInterrupt
        return response

    monkeypatch.setattr(HttpClient, "post", post_then_interrupt)
    outcome = workflow.run()
    assert (outcome.code, "1 of 3 scored" in outcome.out) == (1, True)
    assert "2 of 3 scored" in workflow.run("--resume").out
    assert workflow.creations == ["a", "b", "c"]


def test_resuming_asks_again_for_a_changed_request_but_not_for_a_changed_label(workflow):
    workflow.run()
    write_dataset([request("a", expected_categories=["other"]), request("b"), request("c")])
    assert "3 of 3 scored, 2 passed" in workflow.run("--resume").out
    assert workflow.creations == ["a", "b", "c", "b"]


def test_a_run_without_resume_reuses_nothing(workflow):
    workflow.run()
    workflow.run()
    assert workflow.analyses == ["a", "b", "c"] * 2


def test_with_nothing_to_resume_no_ticket_is_created(workflow):
    assert (workflow.run("--resume").code, workflow.seen) == (2, [])


def test_the_key_is_sent_and_kept_nowhere(workflow, monkeypatch):
    key = "key-of-this-test"
    monkeypatch.setenv("TRIAGE_API_KEY", key)
    workflow.faults["analyze", "a"] = lambda _: reply({"result": result(manifest={"model": key})})
    outcome = workflow.run()
    assert workflow.seen[0].headers["authorization"] == f"Bearer {key}"
    assert key not in outcome.out + "".join(path.read_text() for path in Path().rglob("*.*") if path.is_file())


@pytest.mark.parametrize("target", ["dataset.json", "dataset.json/results.jsonl"])
def test_results_that_could_not_be_saved_cost_no_ticket_and_no_file(workflow, target):
    before = Path("dataset.json").read_text()
    assert (workflow.run("--save-results", target).code, workflow.seen) == (2, [])
    assert Path("dataset.json").read_text() == before


def test_a_run_with_no_result_keeps_those_saved_before(workflow):
    workflow.run("--save-results", "saved.jsonl")
    before = Path("saved.jsonl").read_text()
    workflow.faults = {("create", name): lambda _: reply({}, 503) for name in "abc"}
    assert workflow.run("--save-results", "saved.jsonl").code == 1
    assert (Path("saved.jsonl").read_text(), before.count("\n")) == (before, 3)
