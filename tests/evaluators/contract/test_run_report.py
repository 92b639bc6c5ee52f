import pytest

from contractiq_eval.core.report import Status
from contractiq_eval.core.verdict import Finding, Verdict
from contractiq_eval.evaluators.contract.dataset import BUNDLED_DATASET, read_dataset
from contractiq_eval.evaluators.contract.run_report import (
    AnswerSource,
    ScenarioResult,
    failed_request,
    scenarios_section,
)

DATASET = read_dataset(BUNDLED_DATASET)
FIRST, SECOND = DATASET.scenarios[:2]


def section_of(*results):
    return scenarios_section(DATASET, results, AnswerSource("live"))


def test_a_failed_request_is_a_failed_scenario():
    section = section_of(
        ScenarioResult(FIRST, failed_request(FIRST, "It timed out.")), ScenarioResult(SECOND, Verdict(SECOND.id, True))
    )

    assert (section.summary, section.status, section.data["passed"]) == ("1 of 2 passed", Status.FAILED, False)
    assert section.data["scenarios"][0]["findings"] == [
        {"metric": "provider_request", "passed": False, "critical": True, "message": "It timed out."}
    ]


def test_no_result_is_no_pass():
    assert (section_of().status, section_of().data["passed"]) == (Status.FAILED, False)


@pytest.mark.parametrize(
    ("given", "reported"),
    [(["b", None, "a", "b"], "a, b"), ([None], None), (["x" * 101, "two\nlines"], "(withheld)")],
)
def test_the_report_names_each_model_that_answered(given, reported):
    results = [ScenarioResult(FIRST, Verdict(FIRST.id, True), model_id) for model_id in given]

    assert section_of(*results).data["modelId"] == reported


def test_gates_are_counted_only_where_a_verdict_names_them():
    named = ScenarioResult(FIRST, Verdict(FIRST.id, False, (Finding("a", True), Finding("b", False)), ("c", "d")))
    bare = ScenarioResult(SECOND, Verdict(SECOND.id, True))
    outage = ScenarioResult(SECOND, failed_request(SECOND, "It timed out."))

    assert section_of(bare, outage).blocks[0].columns == ("Scenario", "Language", "Result")
    rows = section_of(named, bare, outage).blocks[0].rows
    assert [row[2:] for row in rows] == [("failed", "1", "1", "2"), ("passed", "", "", ""), ("error", "", "", "")]


def test_a_live_run_takes_contractiqs_defaults_for_what_was_not_named():
    assert AnswerSource("live").to_json(["m"]) == {"provider": "configured-api-provider", "deployment": "m"}
    assert AnswerSource("live").to_json(["m", "n"])["deployment"] is None
    assert AnswerSource("live", "Foundry", "chat").to_json(["m"]) == {"provider": "Foundry", "deployment": "chat"}
