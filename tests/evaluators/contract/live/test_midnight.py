from datetime import timedelta
from functools import cache

import pytest

from contractiq_eval.adapters.http.address import Address
from contractiq_eval.adapters.http.client import HttpClient, Limits
from contractiq_eval.builtin.contract import SUITE
from contractiq_eval.core.events import finish
from contractiq_eval.evaluators.contract.live.api import ContractApi
from contractiq_eval.evaluators.contract.live.plan import LivePlan
from contractiq_eval.evaluators.contract.live.runner import run_plan
from contractiq_eval.suites.contract.domain import assess
from contractiq_strategies.faults import play_faults
from tests.evaluators.contract.live.fake_api import reference_cases

YESTERDAY, TODAY, TOMORROW = -1, 0, 1


@cache
def case():
    return next(case for case in reference_cases() if case.answer.proposed_action)


def on(day):
    return assess(case().contract, case().assessment.requested_on + timedelta(day))


def run(server_days, answer_assessment, action_assessment):
    """The prose is always that of today. Gives whether it passed, and how many assessments were asked for."""
    action = case().answer.proposed_action.replace(assessment=action_assessment)
    answer = case().answer.replace(assessment=answer_assessment, proposed_action=action)
    bodies = iter([on(server_days[0]), case().contract, answer, on(server_days[1])])
    outcomes = []
    with (
        play_faults((), lambda _: next(bodies).to_json()) as server,
        HttpClient(Address.parse("http://api.invalid", "--base-url"), Limits()) as client,
    ):
        finish(run_plan(LivePlan([case().scenario]), ContractApi(client), SUITE.judge, outcomes.append))
    return outcomes[0].verdict.passed, len(server.exchanges) - 2


@pytest.mark.parametrize(
    ("server_days", "answer_day", "action_day", "expected"),
    [
        pytest.param((TODAY, TOMORROW), TODAY, TODAY, (True, 1), id="midnight after the answer"),
        pytest.param((YESTERDAY, TODAY), TODAY, TODAY, (True, 2), id="midnight before the answer"),
        pytest.param((TODAY, TOMORROW), TODAY, TOMORROW, (True, 2), id="midnight after the prose"),
        pytest.param((YESTERDAY, TODAY), YESTERDAY, TODAY, (True, 2), id="midnight before the prose"),
        pytest.param((YESTERDAY, YESTERDAY), TODAY, TODAY, (False, 2), id="an answer from the future"),
        pytest.param((TODAY, TODAY), TODAY, TOMORROW, (False, 2), id="an action from the future"),
        pytest.param((TOMORROW, TOMORROW), TODAY, TODAY, (False, 1), id="a stale answer"),
    ],
)
def test_only_a_true_midnight_excuses_another_date(server_days, answer_day, action_day, expected):
    assert run(server_days, on(answer_day), on(action_day)) == expected


def test_midnight_does_not_excuse_a_wrong_assessment():
    wrong = on(TOMORROW).replace(chargeable_monthly_periods=99)
    assert run((TODAY, TOMORROW), on(TODAY), wrong) == (False, 2)
