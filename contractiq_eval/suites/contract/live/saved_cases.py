"""The file of --save-cases, which `check` and `fuzz --from` read."""

from collections.abc import Sequence
from pathlib import Path

from contractiq_eval.core.errors import InputError
from contractiq_eval.core.report import Note
from contractiq_eval.files import journal
from contractiq_eval.files.reading import read_records
from contractiq_eval.files.writing import write_records
from contractiq_eval.suites.contract.live.outcome import Outcome
from contractiq_eval.suites.contract.models import ContractCase

FILE = "cases.jsonl"


def _holds_only_saved_cases(path: Path) -> bool:
    try:
        return all(case.label is None for case in read_records(path, ContractCase))
    except InputError:
        return False


def claim(path: Path) -> None:
    """Fails before any answer is paid for if the file cannot be written, or holds work that would be lost."""
    if path.is_file() and path.stat().st_size and not _holds_only_saved_cases(path):
        raise InputError(
            f"{path}: --save-cases would replace it, and it holds something other than unlabelled cases. "
            "Move it, or name another file."
        )
    journal.append(path)


def write(path: Path, outcomes: Sequence[Outcome]) -> Note:
    """A run that got no answer leaves the file as it was."""
    cases = [outcome.case.to_json() for outcome in outcomes if outcome.case]
    if cases:
        write_records(path, cases)
    note = f"Cases saved in {path}: {len(cases)}. They hold real questions and answers."
    if unsaved := sum(outcome.cause is None and outcome.case is None for outcome in outcomes):
        note += f" Not saved, because they came before --save-cases was given: {unsaved}."
    return Note(note)
