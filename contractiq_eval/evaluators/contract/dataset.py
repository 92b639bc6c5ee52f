"""ContractIQ's dataset: the scenarios that `run` scores."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Annotated, Self

from pydantic import AfterValidator, ConfigDict, Field, field_validator, model_validator

from contractiq_eval.core.errors import InputError, unknown_name
from contractiq_eval.core.model import Model
from contractiq_eval.files.reading import read_model
from contractiq_eval.reference.messages import check_question
from contractiq_eval.suites.contract.models import Scenario
from contractiq_fixtures import ROOT

BUNDLED_DATASET = ROOT / "contract" / "dataset.json"
_SCHEMA_VERSION = "contract-assistant-v1"


def first_repeat(names: Iterable[str]) -> tuple[int, str] | None:
    """The place and the value of the first name that has occurred before."""
    seen = set()
    for index, name in enumerate(names):
        if name in seen:
            return index, name
        seen.add(name)
    return None


def _check_scenario(scenario: Scenario) -> Scenario:
    check_question(scenario.question)
    # A version or a path under a misspelt document key would never be compared with anything.
    expected = scenario.expected
    documents = {*expected.required_document_keys, *expected.allowed_document_keys}
    if strays := {*expected.required_document_versions, *expected.required_source_paths} - documents:
        raise ValueError(
            f"{min(strays)!r} has an expected version or path, but is neither a required nor an allowed document. "
            "Mend its spelling, or add it to requiredDocumentKeys."
        )
    return scenario


class ScenarioDataset(Model):
    model_config = ConfigDict(title="Dataset")

    schema_version: str = Field(min_length=1)
    name: str
    scenarios: tuple[Annotated[Scenario, AfterValidator(_check_scenario)], ...]

    @field_validator("schema_version")
    @classmethod
    def _refuse_a_newer_schema(cls, version: str) -> str:
        if re.fullmatch(r"contract-assistant-v\d+", version) and version != _SCHEMA_VERSION:
            raise ValueError(f"this release reads {_SCHEMA_VERSION}, not {version}. Upgrade contractiq-eval.")
        return version

    @model_validator(mode="after")
    def _check_scenarios(self) -> Self:
        if not self.scenarios:
            raise ValueError("scenarios is empty, so there is nothing to evaluate. Add a scenario.")
        if repeat := first_repeat(scenario.id for scenario in self.scenarios):
            raise ValueError(f"scenarios[{repeat[0]}].id: duplicate scenario id {repeat[1]!r}. Give each its own id.")
        return self


def read_dataset(path: Path) -> ScenarioDataset:
    return read_model(path, ScenarioDataset)


def select_scenarios(dataset: ScenarioDataset, ids: Sequence[str] | None, source: Path) -> tuple[Scenario, ...]:
    """The scenarios that --scenario-ids names, in the dataset's order. None selects them all."""
    if ids is None:
        return dataset.scenarios
    if not ids:
        raise InputError("--scenario-ids names no scenario. Name one, or leave the option out to run them all.")
    if repeat := first_repeat(ids):
        raise InputError(f"--scenario-ids: duplicate scenario id {repeat[1]!r}. Name it once.")
    known = {scenario.id for scenario in dataset.scenarios}
    for name in ids:
        if name not in known:
            raise InputError(f"--scenario-ids: {source}: {unknown_name('scenario id', name, known)}")
    return tuple(scenario for scenario in dataset.scenarios if scenario.id in ids)
