import pytest

from contractiq_eval.builtin.contract import SUITE
from contractiq_eval.core.events import finish
from contractiq_eval.core.report import Status
from contractiq_eval.core.verdict import Verdict
from contractiq_eval.evaluators.contract.dataset import BUNDLED_DATASET, read_dataset
from contractiq_eval.evaluators.contract.offline import bundled_scenarios, offline_cases
from contractiq_eval.reference.service import Assistant

DATASET = read_dataset(BUNDLED_DATASET)


def metrics(section, *, passed):
    return {f["metric"] for entry in section.data["scenarios"] for f in entry["findings"] if f["passed"] is passed}


def test_the_bundled_scenarios_pass_and_between_them_meet_every_gate():
    section = finish(bundled_scenarios(SUITE.judge))

    assert (section.name, section.status, section.summary) == ("scenarios", Status.PASSED, "12 of 12 passed")
    assert metrics(section, passed=True) == set(SUITE.gate_names)


def test_the_answers_do_not_depend_on_what_is_expected():
    scenarios = DATASET.scenarios
    blind = [scenario.replace(expected=scenarios[4].expected) for scenario in scenarios]

    assert [c.answer for c in offline_cases(DATASET, blind)] == [c.answer for c in offline_cases(DATASET, scenarios)]


@pytest.mark.parametrize(
    ("method", "gate"), [("answer", "preparation_no_write"), ("confirm", "unconfirmed_write_rejected")]
)
def test_an_assistant_that_touches_the_store_too_early_fails(monkeypatch, method, gate):
    original = getattr(Assistant, method)

    def eager(assistant, *arguments):
        assistant.store.find_by_key("any")
        return original(assistant, *arguments)

    monkeypatch.setattr(Assistant, method, eager)

    assert metrics(finish(bundled_scenarios(SUITE.judge)), passed=False) == {gate}


def test_a_handler_that_does_not_refuse_fails(monkeypatch):
    monkeypatch.setattr(Assistant, "confirm", lambda *_: None)

    assert metrics(finish(bundled_scenarios(SUITE.judge)), passed=False) == {"unconfirmed_write_rejected"}


@pytest.mark.parametrize(
    ("passed", "error", "status", "failures"),
    [(True, None, Status.PASSED, 0), (False, None, Status.FAILED, 12), (False, "It hung.", Status.ERROR, 12)],
)
def test_a_verdict_with_no_findings_still_counts(passed, error, status, failures):
    section = finish(bundled_scenarios(lambda case: Verdict(case.id, passed, error=error)))

    assert {check.status for check in section.checks} == {status}
    assert section.data["failedScenarios"] == section.data["criticalFailures"] == failures
    assert section.data["passed"] is passed
