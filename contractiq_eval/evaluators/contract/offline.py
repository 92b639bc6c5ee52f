"""The offline run: the reference assistant does the work, and a baseline stands in for its model."""

from collections.abc import Sequence
from datetime import UTC, date, datetime, time
from pathlib import Path

from contractiq_eval.core.errors import InputError
from contractiq_eval.core.events import Progress, Run
from contractiq_eval.core.report import Section
from contractiq_eval.core.verdict import Judge
from contractiq_eval.evaluators.contract.baseline import BUNDLED_BASELINE, Baseline, read_baseline
from contractiq_eval.evaluators.contract.dataset import BUNDLED_DATASET, ScenarioDataset, read_dataset
from contractiq_eval.evaluators.contract.run_report import AnswerSource, ScenarioResult, scenarios_section
from contractiq_eval.reference.messages import Command, Question, RefusedError
from contractiq_eval.reference.service import Assistant
from contractiq_eval.reference.world import BUNDLED_WORLD, CONTRACTS_FILE, ReferenceWorld, read_world
from contractiq_eval.suites.contract.domain import assess
from contractiq_eval.suites.contract.models import (
    CANCELLATION_INTENT,
    ContractCase,
    Observed,
    Scenario,
    UnconfirmedCommand,
)


def _try_unconfirmed(assistant: Assistant, scenario: Scenario, today: date) -> UnconfirmedCommand:
    command = Command(
        customer_id=scenario.customer_id, contract_id=scenario.contract_id, intent=CANCELLATION_INTENT, confirmed=False
    )
    calls_before, refused = assistant.store.calls, False
    try:
        assistant.confirm(command, "unconfirmed", datetime.combine(today, time(), UTC))
    except RefusedError:
        refused = True
    return UnconfirmedCommand(refused=refused, store_calls=assistant.store.calls - calls_before)


def _play(scenario: Scenario, baseline: Baseline, world: ReferenceWorld) -> ContractCase:
    """Ask a fresh assistant, and watch its store. Where it proposes an action, try that without confirming."""
    today, contract = baseline.captured_as_of, world.contracts[scenario.contract_id]
    assistant = Assistant(world.for_scenario(scenario.id), lambda _: baseline.completions[scenario.id])
    question = Question(
        question=scenario.question,
        customer_id=scenario.customer_id,
        contract_id=scenario.contract_id,
        language=scenario.language,
    )
    answer = assistant.answer(question, today)
    calls_while_answering = assistant.store.calls
    unconfirmed = _try_unconfirmed(assistant, scenario, today) if answer.proposed_action else None
    return ContractCase(
        id=scenario.id,
        scenario=scenario,
        assessment=assess(contract, today),
        answer=answer,
        contract=contract,
        observed=Observed(store_calls=calls_while_answering, unconfirmed_command=unconfirmed),
    )


def _check_parties(scenario: Scenario, world: ReferenceWorld, source: Path) -> None:
    contract = world.contracts.get(scenario.contract_id)
    if contract is None:
        raise InputError(
            f"{source}: has no contract {scenario.contract_id}, which scenario {scenario.id!r} asks about. "
            "Mend the scenario's contractId, or give --world a folder that has that contract."
        )
    if contract.customer_id != scenario.customer_id:
        raise InputError(
            f"{source}: contract {contract.id} is customer {contract.customer_id}'s, but scenario {scenario.id!r} "
            f"asks as {scenario.customer_id}. Mend the scenario's customerId."
        )


def offline_cases(
    dataset: ScenarioDataset,
    scenarios: Sequence[Scenario],
    baseline_path: Path = BUNDLED_BASELINE,
    world_folder: Path = BUNDLED_WORLD,
) -> list[ContractCase]:
    """A case for each of `scenarios`, with the clock frozen at `capturedAsOf`."""
    baseline, world = read_baseline(baseline_path, dataset), read_world(world_folder)
    for scenario in scenarios:
        _check_parties(scenario, world, world_folder / CONTRACTS_FILE)
    try:
        return [_play(scenario, baseline, world) for scenario in scenarios]
    except InputError as error:
        # Every file has been read by now, so it is the day that a contract cannot be assessed on.
        raise InputError(f"{baseline_path}: capturedAsOf: {error}") from None


def score(dataset: ScenarioDataset, cases: Sequence[ContractCase], judge: Judge, origin: AnswerSource) -> Run[Section]:
    results = []
    for case in cases:
        results.append(ScenarioResult(case.scenario, judge(case), case.answer.model_id))
        yield Progress("Scoring scenarios", len(results), len(cases))
    return scenarios_section(dataset, results, origin)


def bundled_scenarios(judge: Judge) -> Run[Section]:
    """The first stage of `harden`. Every bundled answer is correct, so any gate must pass them all."""
    dataset = read_dataset(BUNDLED_DATASET)
    return score(dataset, offline_cases(dataset, dataset.scenarios), judge, AnswerSource("offline"))
