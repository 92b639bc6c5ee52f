"""The outage drill: fault schedules, played against the client, runner and report of a real live run."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial
from itertools import groupby

import httpx
from hypothesis import strategies as st
from pydantic import Field

from contractiq_eval.adapters.http.address import Address
from contractiq_eval.adapters.http.client import HttpClient, Limits
from contractiq_eval.adapters.http.credentials import Credentials
from contractiq_eval.core.drill import Drill
from contractiq_eval.core.events import finish
from contractiq_eval.core.model import ClosedModel, Json
from contractiq_eval.core.report import Section
from contractiq_eval.core.verdict import Judge
from contractiq_eval.drills.retries import tried_too_often
from contractiq_eval.evaluators.contract.dataset import BUNDLED_DATASET, ScenarioDataset, read_dataset
from contractiq_eval.evaluators.contract.live.api import ContractApi
from contractiq_eval.evaluators.contract.live.plan import LivePlan
from contractiq_eval.evaluators.contract.live.report import live_section
from contractiq_eval.evaluators.contract.live.runner import run_plan
from contractiq_eval.evaluators.contract.live.turn_result import TurnResult
from contractiq_eval.evaluators.contract.offline import offline_cases
from contractiq_eval.evaluators.contract.run_report import AnswerSource
from contractiq_eval.suites.contract.models import ContractCase
from contractiq_strategies.faults import (
    PLANTED_SECRET,
    Fault,
    FaultSchedule,
    PlayedRequest,
    fault_schedules,
    play_faults,
)

_KEY, _PASSWORD, _TOKEN = "key-b81d44c0a7", "password-5e02f9", "token-93ac61d7"
_SESSION = "session-27d0be91"
_CREDENTIALS = Credentials({"authorization": f"Bearer {_KEY}", "cookie": f"theme=dark; session={_SESSION}"})
_BASE_URL = f"http://user:{_PASSWORD}@contractiq.invalid/prefix?token={_TOKEN}"
_ASSESSMENT, _TERMS, _ANSWER = "assessment", "terms", "answer"


class OutagePlan(ClosedModel):
    """An outage plan is a fault schedule, with the options of the live run that meets it."""

    schedule: FaultSchedule
    retries: int = Field(default=0, ge=0, le=10)
    samples: int = Field(default=1, ge=1, le=10)


@dataclass(frozen=True)
class _HealthyApi:
    """This is the API without faults. Each case is about its own contract, so a request shows which it is for."""

    dataset: ScenarioDataset
    cases: Mapping[str, ContractCase]

    def route(self, request: httpx.Request) -> tuple[str, str]:
        """The contract and the kind of a request. Any but the three that are allowed raises."""
        match request.method, request.url.path.removeprefix("/prefix/api/v1/").split("/"):
            case "GET", ["contracts", contract_id, "cancellation-assessment"]:
                return contract_id, _ASSESSMENT
            case "GET", ["contracts", contract_id]:
                return contract_id, _TERMS
            case "POST", ["assistant", "answers"]:
                return json.loads(request.content)["contractId"], _ANSWER
        raise AssertionError(f"{request.method} {request.url.path} is not a route that a live run may call")

    def respond(self, request: httpx.Request) -> Json:
        contract_id, kind = self.route(request)
        case = self.cases[contract_id].to_json()
        if kind == _ANSWER and case["answer"]["modelId"]:
            case["answer"]["modelId"] += f"-{_KEY}-{_SESSION}"  # Even a healthy server may echo a key.
        body: Json = case["contract" if kind == _TERMS else kind]
        return body

    def private_words(self) -> Iterator[tuple[str, str]]:
        for secret in (PLANTED_SECRET, _KEY, _PASSWORD, _TOKEN, _SESSION):
            yield "a secret", secret
        for case in self.cases.values():
            yield "a question", case.scenario.question[:24]
            yield "an answer", case.answer.answer[:24]


@cache
def _healthy_api() -> _HealthyApi:
    dataset = read_dataset(BUNDLED_DATASET)
    cases = offline_cases(dataset, [scenario for scenario in dataset.scenarios if not scenario.offline_only])
    return _HealthyApi(dataset, {case.scenario.contract_id: case.replace(observed=None) for case in cases})


def _check_turn(exchanges: Sequence[PlayedRequest], outcome: TurnResult, retries: int, judge: Judge) -> Iterator[str]:
    """What a turn should come to follows from the faults that its own requests met, and from nothing else."""
    api = _healthy_api()
    case = api.cases[api.route(exchanges[0].request)[0]]
    by_kind = {kind: list(group) for kind, group in groupby(exchanges, lambda e: api.route(e.request)[1])}
    name, last = case.scenario.id, {kind: attempts[-1] for kind, attempts in by_kind.items()}
    for kind, attempts in by_kind.items():
        if tried_too_often(attempts, retries):
            yield f"{name}: the {kind} was asked for {len(attempts)} times."
    if _TERMS in last and last[_TERMS].fault is Fault.NOT_FOUND:
        case = case.replace(contract=None)
        del last[_TERMS]
    if failed := next((exchange for exchange in last.values() if exchange.fault), None):
        if outcome.verdict.passed or outcome.cause != failed.cause:
            yield f"{name}: {failed.fault} should fail it as {failed.cause}, but gave {outcome.cause or 'a verdict'}."
        if failed is not exchanges[-1]:
            yield f"{name}: it went on asking after {failed.fault}."
    elif replace(outcome.verdict, id=case.id) != judge(case):
        yield f"{name}: its requests were healthy, but its verdict is not that of a healthy run."


def _check_report(section: Section, plan: LivePlan, outcomes: Mapping[str, TurnResult]) -> Iterator[str]:
    failed = {turn.scenario.id for turn in plan.turns if not outcomes[turn.key].verdict.passed}
    reported = [(entry["scenarioId"], entry["passed"]) for entry in section.data["scenarios"]]
    if reported != [(scenario.id, scenario.id not in failed) for scenario in plan.scenarios]:
        yield "The report does not give each scenario its own result, once."
    # Every format renders the section's public part, and the journal holds the outcomes without their text.
    public = replace(section, blocks=[block for block in section.blocks if not block.private])
    written = repr([public, [outcome.without_text().to_json() for outcome in outcomes.values()]])
    for kind in sorted({kind for kind, words in _healthy_api().private_words() if words in written}):
        yield f"The report or the journal holds {kind}."


def _play(judge: Judge, client_type: type[HttpClient], api_type: type[ContractApi], script: OutagePlan) -> list[str]:
    api = _healthy_api()
    plan = LivePlan([case.scenario for case in api.cases.values()], script.samples, script.retries)
    address, limits = Address.parse(_BASE_URL, "the drill", _CREDENTIALS), Limits(retries=script.retries)
    saved: list[TurnResult] = []
    with (
        play_faults(script.schedule, api.respond) as server,
        client_type(address, limits, pause=server.async_sleep) as client,
    ):
        finish(run_plan(plan, api_type(client), judge, saved.append))

    problems, outcomes = server.broken_promises(), {outcome.key: outcome for outcome in saved}
    paid = sum(exchange.request.method == "POST" for exchange in server.exchanges)
    if paid > plan.assistant_requests:
        problems.append(f"It made {paid} assistant requests, where the ceiling allows {plan.assistant_requests}.")
    turns = [list(group) for _, group in groupby(server.exchanges, lambda e: api.route(e.request)[0])]
    if len(turns) != len(plan.turns) or [outcome.key for outcome in saved] != [turn.key for turn in plan.turns]:
        return [*problems, f"Of {len(plan.turns)} scenarios it asked {len(turns)}, and kept {len(saved)} results."]
    for exchanges, outcome in zip(turns, saved, strict=True):
        problems += _check_turn(exchanges, outcome, script.retries, judge)
    return [*problems, *_check_report(live_section(api.dataset, plan, outcomes, AnswerSource("live")), plan, outcomes)]


def outage_drill(
    judge: Judge, client_type: type[HttpClient] = HttpClient, api_type: type[ContractApi] = ContractApi
) -> Drill[OutagePlan]:
    """Other types than the defaults put a weakened adapter through the same drill."""
    return Drill(
        "outages",
        "Under any fault a live run keeps every result, writes nothing, keeps its ceiling and leaks nothing.",
        OutagePlan,
        partial(_play, judge, client_type, api_type),
        st.builds(OutagePlan, schedule=fault_schedules(), retries=st.integers(0, 2), samples=st.integers(1, 3)),
    )
