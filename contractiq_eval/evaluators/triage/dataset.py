"""Reads the dataset, and chooses the cases of a run."""

from pathlib import Path

from contractiq_eval.core.errors import InputError
from contractiq_eval.files.reading import read_model
from contractiq_eval.suites.triage.models import Dataset, Split
from contractiq_fixtures import ROOT

DATA = ROOT / "triage"
BUNDLED_DATASET = DATA / "dataset.json"
SIMULATED_RESULTS = DATA / "results.jsonl"


def read_split(path: Path, split: Split) -> Dataset:
    """The dataset with only the cases of `split`."""
    dataset = read_model(path, Dataset)
    cases = tuple(request for request in dataset.cases if request.split is split)
    if not cases:
        raise InputError(f"{path}: no case is in the split '{split}'. Add one, or choose another --split.")
    return dataset.replace(cases=cases)
