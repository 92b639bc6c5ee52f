"""ContractIQ's baseline: what a model said for each scenario, and on which day."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from pathlib import Path

from pydantic import Field

from contractiq_eval.core.errors import InputError, unknown_name
from contractiq_eval.core.model import Model
from contractiq_eval.evaluators.contract.dataset import ScenarioDataset, first_repeat
from contractiq_eval.files.reading import read_model
from contractiq_eval.reference.messages import Completion
from contractiq_fixtures import ROOT

BUNDLED_BASELINE = ROOT / "contract" / "baseline.json"


class BaselineResponse(Model):
    """What a model said in one scenario, and whether it called the tool that prepares a cancellation."""

    scenario_id: str
    text: str
    model_id: str = Field(min_length=1)
    prepare_cancellation: bool


class BaselineFile(Model):
    """One response for each scenario of a dataset. An offline run takes `capturedAsOf` as today."""

    dataset_schema_version: str
    captured_as_of: date
    responses: tuple[BaselineResponse, ...]


@dataclass(frozen=True)
class Baseline:
    """A baseline is what a model said for each scenario, and the day on which it said it."""

    captured_as_of: date
    completions: Mapping[str, Completion]
    """By scenario id."""


def _mismatch(baseline: BaselineFile, dataset: ScenarioDataset) -> str | None:
    if baseline.dataset_schema_version != dataset.schema_version:
        return (
            f"datasetSchemaVersion is {baseline.dataset_schema_version!r}, but the dataset's schemaVersion is "
            f"{dataset.schema_version!r}. Give --baseline the one that was captured for this dataset."
        )
    answered = [response.scenario_id for response in baseline.responses]
    asked = {scenario.id for scenario in dataset.scenarios}
    if repeat := first_repeat(answered):
        return f"responses[{repeat[0]}].scenarioId: duplicate response for {repeat[1]!r}. Keep one."
    if answered and asked.isdisjoint(answered):
        return (
            f"responses: none is for a scenario of the dataset, such as {dataset.scenarios[0].id!r}. "
            "Give --dataset and --baseline a pair that belong together."
        )
    unanswered = asked.difference(answered)
    for index, name in enumerate(answered):
        if name not in asked:
            place = f"responses[{index}].scenarioId"
            if unanswered:
                return f"{place}: {unknown_name('scenario id', name, unanswered)}"
            return f"{place}: unknown scenario id {name!r}. Remove the response, or add its scenario to the dataset."
    return f"responses: there is none for scenario {min(unanswered)!r}. Add one." if unanswered else None


def read_baseline(path: Path, dataset: ScenarioDataset) -> Baseline:
    """It must hold exactly one response for each scenario of the dataset."""
    baseline = read_model(path, BaselineFile)
    if problem := _mismatch(baseline, dataset):
        raise InputError(f"{path}: {problem}")
    completions = {r.scenario_id: Completion(r.text, r.model_id, r.prepare_cancellation) for r in baseline.responses}
    return Baseline(baseline.captured_as_of, completions)
