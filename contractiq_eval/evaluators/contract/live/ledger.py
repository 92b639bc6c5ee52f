"""The outcomes of a live run, written to its output folder as they come, so that it can resume."""

from pathlib import Path
from typing import Self

from contractiq_eval.core.digest import digest
from contractiq_eval.core.errors import InputError
from contractiq_eval.core.model import FormatVersion, Model
from contractiq_eval.evaluators.contract.live.turn_result import TurnResult
from contractiq_eval.files import journal
from contractiq_eval.files.writing import write_records

FILE = "live-journal.jsonl"


class _Line(Model):
    """The first line has no outcome. `server` is a hash of the base URL."""

    format_version: FormatVersion = 1
    server: str
    outcome: TurnResult | None = None


class Ledger:
    """`outcomes` holds everything. The file holds no question, answer or contract unless `keeps_text` is set."""

    def __init__(self, folder: Path, base_url: str, *, keeps_text: bool) -> None:
        self._path, self._server, self._keeps_text = folder / FILE, digest(base_url), keeps_text
        self.outcomes: dict[str, TurnResult] = {}

    @classmethod
    def resume(cls, folder: Path, base_url: str, *, keeps_text: bool) -> Self:
        ledger = cls(folder, base_url, keeps_text=keeps_text)
        lines = list(journal.entries(ledger._path, _Line))
        if not lines:
            raise InputError(
                f"{ledger._path}: there is no run to resume. Give the same --output as before, or leave out --resume."
            )
        if any(line.server != ledger._server for line in lines):
            raise InputError(
                f"{ledger._path}: that run asked another server than {base_url}. "
                "Give the same --base-url as before, or leave out --resume."
            )
        ledger.outcomes = {line.outcome.key: line.outcome for line in lines if line.outcome}
        return ledger

    def begin(self) -> None:
        """Call it before the first request. A run that resumes nothing replaces the file."""
        if self.outcomes:
            journal.append(self._path)
        else:
            write_records(self._path, [_Line(server=self._server).to_json()])

    def save(self, outcome: TurnResult) -> None:
        self.outcomes[outcome.key] = outcome
        kept = outcome if self._keeps_text else outcome.without_text()
        journal.append(self._path, _Line(server=self._server, outcome=kept).to_json())
