from functools import partial

import pytest
from hypothesis import Phase, find, settings

from contractiq_eval.adapters.http.outage import OutageError
from contractiq_eval.builtin.contract import SUITE
from contractiq_eval.drills import live_outages
from contractiq_eval.drills.live_outages import OutagePlan, outage_drill
from contractiq_eval.drills.provider_outages import provider_drill
from contractiq_eval.engine.drills import play, run_drill
from contractiq_eval.evaluators.contract.live.api import ContractApi
from contractiq_strategies.faults import Fault
from tests.drills.weakened_clients import WEAKENED, FollowsRedirects

live_drill = partial(outage_drill, SUITE.judge)
DRILLS = [live_drill, provider_drill]
UNSHRUNK = settings(max_examples=300, phases=[Phase.generate])


def catches(drill, words):
    return find(drill.source, lambda plan: words in " ".join(play(drill, plan)), settings=UNSHRUNK) is not None


@pytest.mark.parametrize("build", DRILLS)
def test_the_real_adapter_keeps_every_promise(build):
    result = run_drill("contract", build(), seed=0, plans=30)
    assert (result.plans, result.problems) == (30, ())


@pytest.mark.parametrize("build", DRILLS)
@pytest.mark.parametrize(("client_type", "words"), WEAKENED)
def test_a_weakened_client_is_caught(build, client_type, words):
    assert catches(build(client_type), words)


def test_an_api_that_takes_any_failure_for_missing_terms_is_caught():
    class Forgiving(ContractApi):
        def terms(self, scenario):
            try:
                return super().terms(scenario)
            except OutageError:
                return None

    assert catches(live_drill(api_type=Forgiving), "went on asking")


def test_a_runner_that_drops_outages_is_caught(monkeypatch):
    run_plan = live_outages.run_plan

    def forgetful(plan, api, judge, save):
        return run_plan(plan, api, judge, lambda outcome: outcome.cause or save(outcome))

    monkeypatch.setattr(live_outages, "run_plan", forgetful)
    assert catches(live_drill(), "kept 2 results")


def test_a_failing_schedule_shrinks_to_one_fault_and_replays():
    weakened = live_drill(FollowsRedirects)
    saved = run_drill("contract", weakened, seed=0, plans=100).counterexample
    plan = OutagePlan.model_validate(saved.plan)
    assert plan == OutagePlan(schedule=(Fault.REDIRECT_302,))
    assert "It called a write route." in play(weakened, plan)
    assert play(live_drill(), plan) == []
