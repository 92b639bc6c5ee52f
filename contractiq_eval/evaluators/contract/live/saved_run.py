"""Keeps the results of a live run in its output folder as they come, so that it can resume."""

from pathlib import Path

from contractiq_eval.core.digest import digest
from contractiq_eval.core.errors import InputError
from contractiq_eval.core.model import FormatVersion, Model
from contractiq_eval.evaluators.contract.live.turn_result import TurnResult
from contractiq_eval.files.ledger import Ledger

FILE = "live-journal.jsonl"


class _TurnLine(Model):
    """A line of the file holds one result, and a hash of the base URL. The first line holds only the hash."""

    format_version: FormatVersion = 1
    server: str
    outcome: TurnResult | None = None

    def key(self) -> str:
        return self.outcome.key if self.outcome else ""


class SavedLiveRun:
    """A saved run holds each turn's result. Its file has no question, answer or contract unless `keeps_text` is set."""

    def __init__(self, folder: Path, base_url: str, *, resume: bool, keeps_text: bool) -> None:
        self._server, self._keeps_text = digest(base_url), keeps_text
        self._ledger = Ledger(folder / FILE, _TurnLine, _TurnLine.key, resume=resume)
        lines = self._ledger.lines.values()
        if resume and not lines:
            raise InputError(
                f"{folder / FILE}: there is no run to resume. Give the same --output as before, or leave out --resume."
            )
        if any(line.server != self._server for line in lines):
            raise InputError(
                f"{folder / FILE}: that run asked another server than {base_url}. "
                "Give the same --base-url as before, or leave out --resume."
            )
        self.results = {line.outcome.key: line.outcome for line in lines if line.outcome}

    def begin(self) -> None:
        self._ledger.begin(_TurnLine(server=self._server))

    def save(self, result: TurnResult) -> None:
        self.results[result.key] = result
        kept = result if self._keeps_text else result.without_text()
        self._ledger.record(_TurnLine(server=self._server, outcome=kept))
