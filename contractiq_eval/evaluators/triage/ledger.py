"""Remembers how far each case of a live run got, so that resuming creates no ticket twice."""

from pathlib import Path

from contractiq_eval.core.digest import digest
from contractiq_eval.core.errors import InputError
from contractiq_eval.core.model import FormatVersion, Json, Model
from contractiq_eval.evaluators.triage.dataset import LabelledTicket
from contractiq_eval.files import journal
from contractiq_eval.files.writing import write_text

FOLDER = Path(".contractiq-eval", "triage")


class TicketProgress(Model):
    """`sent` with no `ticket` means that the server may or may not have created one."""

    sent: bool = False
    ticket: str | None = None
    result: Json | None = None


class _Entry(Model):
    format_version: FormatVersion = 1
    key: str
    stage: TicketProgress


def ledger_path(address: str, dataset: Path, split: str) -> Path:
    """It holds drafts, so it stays out of the report folder."""
    return FOLDER / f"{digest([address, dataset.resolve(), split])[:16]}.jsonl"


def _key(request: LabelledTicket) -> str:
    """Leaves out the labels, so that mending one does not cost a new ticket."""
    return digest([request.id, request.input, request.fault])


class Ledger:
    def __init__(self, path: Path, *, resume: bool) -> None:
        if not resume:
            write_text(path, "")
        elif not path.exists():
            raise InputError(
                f"{path.parent}: holds no run of this dataset and split against this URL. "
                "Resume from the folder where the run began, or leave out --resume to start one."
            )
        self._path = path
        self._stages = {entry.key: entry.stage for entry in journal.entries(path, _Entry)}

    def stage(self, request: LabelledTicket) -> TicketProgress:
        return self._stages.get(_key(request), TicketProgress())

    def record(self, request: LabelledTicket, stage: TicketProgress) -> None:
        """On disk before it returns."""
        entry = _Entry(key=_key(request), stage=stage)
        journal.append(self._path, entry.model_dump())
        self._stages[entry.key] = stage
