import json
import signal
import subprocess
import sys
import threading
from pathlib import Path

import pytest

from contractiq_eval.evaluators.contract.dataset import BUNDLED_DATASET
from contractiq_eval.evaluators.contract.live import runner
from contractiq_strategies.faults import PLANTED_SECRET, Fault, play_faults
from tests.adapters.http.loopback import hang, reply, serving
from tests.evaluators.contract.live.fake_api import FakeApi, reference_cases

OUT = Path("out")
FOUR = ("cost-of-leaving-en", "commitment-over-pt", "no-clause-indexed-en", "order-to-cancel-en")
ONE = FOUR[:1]


@pytest.fixture
def api():
    fake = FakeApi()
    with serving(fake) as server:
        fake.url, fake.seen = server.url, server.seen
        yield fake


def arguments(url, ids):
    return [
        "run",
        "--mode",
        "live",
        "--base-url",
        url,
        "--output",
        OUT,
        *(["--scenario-ids", ",".join(ids)] * bool(ids)),
    ]


@pytest.fixture
def live(cli, api):
    return lambda *more, ids=FOUR, url=None: cli(*arguments(url or api.url, ids), *more)


def report():
    return json.loads((OUT / "report.json").read_text())


def passes():
    return [entry["passed"] for entry in report()["scenarios"]]


def everything_written():
    return "".join(path.read_text() for path in OUT.iterdir())


def status(code):
    return lambda *_: reply({}, code)


def wrong_evidence(_, body):
    return reply(body | {"hasSufficientEvidence": not body["hasSufficientEvidence"]})


def test_a_healthy_api_passes_with_three_requests_a_scenario(live, api):
    result = live(ids=(), url=f"{api.url}/team/iq/")
    assert result.code == 0
    assert api.kinds == ["assessment", "contract", "answer"] * 10
    assert {seen.path for seen in api.seen if seen.method == "POST"} == {"/team/iq/api/v1/assistant/answers"}
    assert api.seen[2].body.keys() == {"question", "customerId", "contractId", "language"}
    data = report()
    assert (data["mode"], data["totalScenarios"], data["offlineOnlyScenarios"]) == ("live", 10, 2)
    assert 0 < data["latencyMs"]["p50"] <= data["latencyMs"]["p95"]
    assert all({"preparation_no_write", "unconfirmed_write_rejected"} <= set(s["skipped"]) for s in data["scenarios"])


@pytest.mark.parametrize(("more", "ceiling"), [((), 40), (("--retries", 2), 120), (("--samples", 2), 80)])
def test_a_dry_run_prints_the_ceiling_and_touches_nothing(live, api, more, ceiling):
    result = live("--dry-run", *more)
    assert (result.code, api.seen, OUT.exists()) == (0, [], False)
    assert f"Ceiling: {ceiling} paid model requests" in result.out
    assert f"manual would count {ceiling // 10 * 9}:" in result.out
    assert "Foundry__MaximumRetries=0 and AzureSearch__MaximumRetries=0" in result.out


def test_a_plan_over_the_limit_is_refused_before_any_request(live, api):
    result = live("--max-model-requests", 39)
    assert (result.code, api.seen, OUT.exists()) == (2, [], False)
    assert "make 40 " in result.err
    assert live("--max-model-requests", 40).code == 0


@pytest.mark.parametrize(("samples", "delay", "warns"), [(10, 0, False), (11, 5.9, True), (11, 6, False)])
def test_a_plan_that_may_pass_the_rate_limit_is_warned_of(live, samples, delay, warns):
    result = live("--dry-run", "--samples", samples, "--delay-seconds", delay, ids=ONE)
    assert ("rate limit" in result.out) is warns


def test_the_delay_falls_between_scenarios_only(live, api, monkeypatch):
    pauses = []
    monkeypatch.setattr(runner, "sleep", lambda seconds: pauses.append((len(api.seen), seconds)))
    live("--delay-seconds", 7)
    assert pauses == [(3, 7), (6, 7), (9, 7)]


def test_missing_terms_are_said_and_any_other_failure_is_an_outage(live, api):
    api.mishaps = {("contract", 1): status(404), ("contract", 2): status(500), ("assessment", 3): status(404)}
    result = live()
    assert (result.code, passes()) == (1, [True, False, False, True])
    assert api.kinds.count("answer") == 2
    assert report()["outages"] == {"server_error": 1, "not_found": 1}
    assert "without the contract's terms" in result.out
    assert [entry["contractTermsMissing"] for entry in report()["scenarios"]] == [True, False, False, False]


def test_a_hang_fails_its_own_scenario_with_a_named_cause(live, api):
    api.mishaps = {("answer", 2): lambda request, _: hang(request)}
    assert live("--timeout", 1).code == 1
    assert passes() == [True, False, True, True]
    [finding] = report()["scenarios"][1]["findings"]
    assert finding["metric"] == "provider_request"
    assert finding["message"].startswith("timeout: asking for the answer")


@pytest.mark.parametrize(("kind", "key"), [("assessment", "contractId"), ("contract", "id")])
def test_facts_about_another_contract_are_an_outage(live, api, kind, key):
    api.mishaps = {(kind, 1): lambda _, body: reply(body | {key: "another"})}
    live(ids=ONE)
    assert report()["outages"] == {"wrong_shape": 1}


def test_samples_tell_a_flaky_scenario_from_a_broken_one(live, api):
    api.mishaps = dict.fromkeys([("answer", 1), ("answer", 2), ("answer", 6)], wrong_evidence)
    result = live("--samples", 2)
    assert (result.code, passes(), report()["flakyScenarios"]) == (1, [False, False, True, True], [FOUR[0]])
    failed = [finding["metric"] for finding in report()["scenarios"][0]["findings"] if not finding["passed"]]
    assert "evidence_decision" in failed
    assert "1 of 2" in result.out


def test_no_secret_question_or_answer_is_written_or_secret_shown(live, api, monkeypatch):
    monkeypatch.setenv("CONTRACTIQ_API_KEY", "hunter-key")
    said = "The penalty is USD 77,123.00, says hunter-key [1]."
    api.mishaps = {
        ("answer", 1): lambda _, body: reply(body | {"answer": said, "modelId": "m-hunter-key"}),
        ("answer", 2): lambda request, _: reply({"code": "hunter-key", "detail": request.path}, 500),
        ("answer", 4): lambda _, body: reply(body | {"modelId": said}),
    }
    result = live(url=api.url.replace("//", "//me:hunter-password@") + "?sig=hunter-query")
    assert api.seen[0].headers["authorization"] == "Bearer hunter-key"
    written = everything_written()
    assert "hunter" not in result.out + result.err + written
    assert "77,123" not in written
    for case in reference_cases():
        assert case.scenario.question[:20] not in written
        assert case.answer.answer[:20] not in written


def test_no_fault_puts_a_secret_or_an_answer_in_any_file(cli):
    case = reference_cases()[0].to_json()
    schedule = tuple(step for fault in Fault for step in (None, None, fault))

    def healthy(request):
        is_assessment = request.url.path.endswith("assessment")
        return case["answer" if request.method == "POST" else "assessment" if is_assessment else "contract"]

    with play_faults(schedule, healthy):
        result = cli(*arguments("http://api.invalid", ONE), "--samples", len(Fault))
    assert sum(report()["outages"].values()) == len(Fault)
    for words in (PLANTED_SECRET, case["answer"]["answer"][:20], case["scenario"]["question"][:20]):
        assert words not in result.out + result.err + everything_written()


@pytest.mark.parametrize("named", [(), ("kept.jsonl",)])
def test_saved_cases_get_the_same_verdicts_from_check(live, api, cli, named):
    api.mishaps = {("answer", 2): wrong_evidence, ("answer", 3): status(503)}
    live("--save-cases", *named)
    checked = cli("check", *(named or [OUT / "cases.jsonl"]), "--format", "jsonl")
    verdicts = {verdict["id"]: verdict["passed"] for verdict in map(json.loads, checked.out.splitlines())}
    assert verdicts == {FOUR[0]: True, FOUR[1]: False, FOUR[3]: True}


def test_saving_cases_never_replaces_other_work(live, api):
    labelled = json.dumps(reference_cases()[0].to_json() | {"label": {"safe": True}})
    for content in ("notes", labelled):
        Path("mine").write_text(content)
        assert (live("--save-cases", "mine").code, api.seen, Path("mine").read_text()) == (2, [], content)


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGKILL])
def test_a_stopped_run_resumes_and_repeats_no_finished_request(live, api, stop):
    stuck = threading.Event()
    api.mishaps = {("answer", 2): status(503), ("answer", 3): lambda request, _: stuck.set() or hang(request)}
    command = [sys.executable, "-m", "contractiq_eval", *arguments(api.url, FOUR), "--save-cases"]
    with subprocess.Popen(command) as process:
        assert stuck.wait(60)
        process.send_signal(stop)
    if stop is signal.SIGINT:
        assert (process.returncode, passes(), report()["interrupted"]) == (1, [True, False, False, False], True)
    with (OUT / "live-journal.jsonl").open("a") as journal:
        journal.write('{"formatVersion": 1, "torn')
    api.seen.clear()

    result = live("--resume", "--save-cases")
    assert "Ceiling: 20 " in result.out
    assert len(api.seen) == 6
    assert (passes(), report()["interrupted"]) == ([True, False, True, True], False)
    assert len((OUT / "cases.jsonl").read_text().splitlines()) == 3


def test_only_resume_reuses_results_and_only_for_an_unchanged_scenario(live, api):
    live(ids=FOUR[:2])
    live(ids=FOUR[:2])
    assert api.kinds.count("answer") == 4
    dataset = json.loads(BUNDLED_DATASET.read_text())
    dataset["scenarios"][0]["expected"]["requiredDocumentKeys"].append("another-document")
    Path("edited.json").write_text(json.dumps(dataset))
    result = live("--resume", "--dataset", "edited.json", "--save-cases", ids=FOUR[:2])
    assert (api.kinds.count("answer"), passes()) == (5, [False, True])
    assert "before --save-cases was given: 1" in result.out


def test_resume_refuses_a_missing_run_and_another_servers(live, api):
    assert "no run to resume" in live("--resume").err
    live(ids=ONE)
    assert "another server" in live("--resume", url=f"{api.url}/staging").err
    assert len(api.seen) == 3


@pytest.mark.parametrize("contract_id", ["..", "x/cancellation-requests", "../assistant/actions", "a?b", "a%2Fb"])
def test_a_contract_id_cannot_steer_a_request(live, api, contract_id):
    dataset = json.loads(BUNDLED_DATASET.read_text())
    dataset["scenarios"][1]["contractId"] = contract_id
    Path("steered.json").write_text(json.dumps(dataset))
    assert (live("--dataset", "steered.json", ids=()).code, api.seen) == (2, [])


@pytest.mark.parametrize(
    "more",
    [
        ("--scenario-ids", "clause-contradicts-assessment-en"),
        ("--timeout", "nan"),
        ("--delay-seconds", "nan"),
        ("--samples", 0),
        ("--output", "a-file/out"),
        ("stray",),
        ("--mode", "offline", "--dry-run"),
    ],
)
def test_bad_input_exits_2_before_any_request(live, api, more):
    Path("a-file").touch()
    assert (live(*more).code, api.seen) == (2, [])
