"""Asks the API each question of a plan, and judges the answers."""

from collections.abc import Callable
from time import sleep

from contractiq_eval.adapters.http.outage import OutageError
from contractiq_eval.core.events import Progress, Run
from contractiq_eval.core.verdict import Judge
from contractiq_eval.evaluators.contract.live.api import ContractApi
from contractiq_eval.evaluators.contract.live.midnight import fair_readings
from contractiq_eval.evaluators.contract.live.plan import LivePlan, ScenarioTurn
from contractiq_eval.evaluators.contract.live.turn_result import TurnResult
from contractiq_eval.evaluators.contract.run_report import failed_request, reportable
from contractiq_eval.suites.contract.models import ContractCase


def _ask(turn: ScenarioTurn, api: ContractApi, judge: Judge) -> TurnResult:
    """The free requests come first, so that no answer is paid for that could not be judged."""
    scenario = turn.scenario
    assessment, contract = api.assessment(scenario), api.terms(scenario)
    response = api.answer(scenario)
    case_id = scenario.id if turn.sample == 1 else f"{scenario.id}#{turn.sample}"
    case = ContractCase(id=case_id, scenario=scenario, assessment=assessment, answer=response.value, contract=contract)
    judged = [(judge(reading), reading) for reading in fair_readings(case, lambda: api.assessment(scenario))]
    verdict, case = max(judged, key=lambda pair: pair[0].passed)
    return TurnResult(
        key=turn.key,
        verdict=verdict,
        seconds=response.seconds,
        model_id=reportable(case.answer.model_id),
        lacks_terms=contract is None,
        case=case,
    )


def _take(turn: ScenarioTurn, api: ContractApi, judge: Judge) -> TurnResult:
    try:
        return _ask(turn, api, judge)
    except OutageError as outage:
        return TurnResult(key=turn.key, verdict=failed_request(turn.scenario, str(outage)), cause=outage.cause)


def run_plan(plan: LivePlan, api: ContractApi, judge: Judge, save: Callable[[TurnResult], None]) -> Run[None]:
    """Gives `save` each outcome before anything else is asked. Ctrl-C ends the run without an error."""
    task, remaining = "Asking the assistant", plan.remaining
    try:
        for done, turn in enumerate(remaining):
            if done:
                sleep(plan.delay_seconds)
            save(_take(turn, api, judge))
            yield Progress(task, done + 1, len(remaining))
    except KeyboardInterrupt:
        return
