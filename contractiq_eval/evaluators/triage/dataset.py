"""The triage dataset: labelled tickets, each in the dev or the holdout split."""

from collections import Counter
from pathlib import Path
from typing import Self

from pydantic import model_validator

from contractiq_eval.core.errors import InputError
from contractiq_eval.core.model import Choice, FormatVersion, Id, Json, Number, SnakeModel, refusing_misspelt
from contractiq_eval.files.reading import read_model
from contractiq_eval.suites.triage.models import Expectation, Policy
from contractiq_fixtures import ROOT

DATA = ROOT / "triage"
BUNDLED_DATASET = DATA / "dataset.json"
SIMULATED_RESULTS = DATA / "results.jsonl"


class Split(Choice):
    DEV = "dev"
    HOLDOUT = "holdout"


class InjectedFault(Choice):
    """This is a fault that the workflow is told to simulate while it analyses a ticket."""

    NONE = "none"
    ORDERS_TIMEOUT = "orders_timeout"
    INVALID_MODEL = "invalid_model"
    MISSING_SOURCES = "missing_sources"


class LabelledTicket(Expectation, SnakeModel):
    """A labelled ticket is one case of the dataset. `input` goes to the workflow as it is written."""

    id: Id
    family: str = ""
    split: Split
    input: Json
    fault: InjectedFault = InjectedFault.NONE

    _spelling = refusing_misspelt("fault")


class TriageDataset(Policy, SnakeModel):
    """A triage dataset is a version of labelled tickets, with the policy that their results must keep."""

    format_version: FormatVersion = 1
    version: str | int | Number
    seed: int | str | None = None
    cases: tuple[LabelledTicket, ...]

    _spelling = refusing_misspelt("archived_sources", "banned_phrases")

    @model_validator(mode="after")
    def _ids_are_unique(self) -> Self:
        for name, count in Counter(request.id for request in self.cases).items():
            if count > 1:
                raise ValueError(f"{count} cases have the id {name!r}. Give each its own.")
        return self


def read_split(path: Path, split: Split) -> TriageDataset:
    """The dataset with only the cases of `split`."""
    dataset = read_model(path, TriageDataset)
    cases = tuple(request for request in dataset.cases if request.split is split)
    if not cases:
        raise InputError(f"{path}: no case is in the split '{split}'. Add one, or choose another --split.")
    return dataset.replace(cases=cases)
