"""The file of --save-cases, which `check` and `fuzz --from` read."""

from collections.abc import Sequence
from pathlib import Path

from contractiq_eval.core.report import Note
from contractiq_eval.evaluators.contract.live.turn_result import TurnResult
from contractiq_eval.files import claiming
from contractiq_eval.files.writing import write_records
from contractiq_eval.suites.contract.models import ContractCase

FILE = "cases.jsonl"


def claim(path: Path) -> None:
    claiming.claim(path, ContractCase, lambda case: case.label is None, option="--save-cases", kind="unlabelled cases")


def write(path: Path, outcomes: Sequence[TurnResult]) -> Note:
    """A run that got no answer leaves the file as it was."""
    cases = [outcome.case.to_json() for outcome in outcomes if outcome.case]
    if cases:
        write_records(path, cases)
    note = f"Cases saved in {path}: {len(cases)}. They hold real questions and answers."
    if unsaved := sum(outcome.cause is None and outcome.case is None for outcome in outcomes):
        note += f" Not saved, because they came before --save-cases was given: {unsaved}."
    return Note(note)
