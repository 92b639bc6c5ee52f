"""What came back for each case: a result, or the reason why there is none to score."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeAlias

from contractiq_eval.core.errors import InputError
from contractiq_eval.core.model import Id, Model
from contractiq_eval.files.claiming import claim
from contractiq_eval.files.parsing import validate
from contractiq_eval.files.reading import read_records
from contractiq_eval.files.writing import write_records
from contractiq_eval.suites.triage.models import Result


@dataclass(frozen=True)
class UnscoredTicket:
    """This stands for a result that cannot be scored. `message` is fit for any report; `detail` may quote it."""

    message: str
    detail: str = ""


TicketOutcome: TypeAlias = Result | UnscoredTicket


class _RecordedResult(Model):
    id: Id
    result: Any = None


def read_result(value: object) -> TicketOutcome:
    """A malformed result is the workflow's fault and not the user's, so it costs one case and not the run."""
    # A workflow that breaks down hands the ticket over unclassified, as SupportOps does with `workflow_failed`.
    if isinstance(value, dict) and value.get("reason") and "categories" not in value:
        value = value | {"categories": []}
    try:
        return validate(value, Result, "result")
    except InputError as error:
        return UnscoredTicket("wrong_shape: the result is not in the documented shape.", str(error))


def read_results(path: Path) -> dict[str, TicketOutcome]:
    outcomes: dict[str, TicketOutcome] = {}
    for record in read_records(path, _RecordedResult):
        if record.id in outcomes:
            raise InputError(f"{path}: the case {record.id!r} has two results. Keep one.")
        outcomes[record.id] = read_result(record.result)
    return outcomes


def claim_results(path: Path) -> None:
    claim(path, _RecordedResult, lambda record: record.result is not None, option="--save-results", kind="results")


def write_results(path: Path, outcomes: Mapping[str, TicketOutcome]) -> None:
    """A run that got no result leaves the file as it was."""
    results = {name: outcome for name, outcome in outcomes.items() if isinstance(outcome, Result)}
    if results:
        write_records(path, ({"id": name, "result": r.model_dump(by_alias=False)} for name, r in results.items()))
