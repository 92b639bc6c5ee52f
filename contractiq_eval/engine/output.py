"""The folder in which a run saves its counterexamples, and the command that replays each."""

import shlex
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from contractiq_eval.core.model import Json
from contractiq_eval.engine.counterexample import FOLDER
from contractiq_eval.files.writing import write_json


@dataclass(frozen=True)
class OutputFolder:
    """`gate_options` are the words that make `replay` test the same gate."""

    path: Path
    gate_options: Sequence[str] = ()

    def path_of(self, counterexample_id: str) -> Path:
        return self.path / FOLDER / f"{counterexample_id}.json"

    def save(self, counterexample: Json) -> None:
        write_json(self.path_of(counterexample["id"]), counterexample)

    def replay_command(self, saved: str | Path) -> str:
        """For the id of a counterexample in this folder, or for a file anywhere."""
        path = self.path_of(saved) if isinstance(saved, str) else saved
        return shlex.join(["contractiq-eval", "replay", str(path), *self.gate_options])
