"""Remembers how far each case of a live run got, so that resuming creates no ticket twice."""

from pathlib import Path

from contractiq_eval.core.digest import digest
from contractiq_eval.core.errors import InputError
from contractiq_eval.core.model import FormatVersion, Json, Model
from contractiq_eval.evaluators.triage.dataset import LabelledTicket
from contractiq_eval.files.ledger import Ledger

FOLDER = Path(".contractiq-eval", "triage")


class TicketProgress(Model):
    """This is how far one case got. If it was `sent` and has no `ticket`, the server may have created one."""

    sent: bool = False
    ticket: str | None = None
    result: Json | None = None


class _TicketLine(Model):
    format_version: FormatVersion = 1
    key: str
    stage: TicketProgress

    def to_json(self) -> Json:
        """JSON mode would turn the decimals inside a result into strings."""
        return self.model_dump()


def saved_run_path(address: str, dataset: Path, split: str) -> Path:
    """It holds drafts, so it stays out of the report folder."""
    return FOLDER / f"{digest([address, dataset.resolve(), split])[:16]}.jsonl"


def _key(request: LabelledTicket) -> str:
    """Leaves out the labels, so that mending one does not cost a new ticket."""
    return digest([request.id, request.input, request.fault])


def _as_first_bundled(request: LabelledTicket) -> LabelledTicket:
    """A case of the bundled dataset as its version 1.0 wrote it, with `ORD-` before an order and `form` for `web`."""
    given = request.input
    first = {"channel": "form" if given["channel"] == "web" else given["channel"]}
    if order := given["order_id"]:
        first |= {"order_id": f"ORD-{order}", "message": given["message"].replace(order, f"ORD-{order}")}
    return request.replace(input=given | first)


class SavedTriageRun:
    """A saved run holds the progress of each ticket. Without `resume` it starts empty, and replaces the file."""

    def __init__(self, path: Path, *, resume: bool, is_bundled: bool = False) -> None:
        if resume and not path.exists():
            raise InputError(
                f"{path.parent}: holds no run of this dataset and split against this URL. "
                "Resume from the folder where the run began, or leave out --resume to start one."
            )
        self._ledger = Ledger(path, _TicketLine, lambda line: line.key, resume=resume)
        self._ledger.begin()
        self._is_bundled = is_bundled

    def progress(self, request: LabelledTicket) -> TicketProgress:
        line = self._ledger.lines.get(_key(request))
        if line is None and self._is_bundled:  # A run that began before the upgrade still creates no ticket twice.
            line = self._ledger.lines.get(_key(_as_first_bundled(request)))
        return line.stage if line else TicketProgress()

    def record(self, request: LabelledTicket, progress: TicketProgress) -> None:
        self._ledger.record(_TicketLine(key=_key(request), stage=progress))
