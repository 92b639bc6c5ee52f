"""Where a run puts its counterexamples, and the command that replays each."""

import shlex
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from contractiq_eval.engine.counterexample import FOLDER, Counterexample, DrillCounterexample
from contractiq_eval.files.writing import write_json


@dataclass(frozen=True)
class Shelf:
    """`gate_options` are the words that make `replay` test the same gate."""

    output: Path
    gate_options: Sequence[str] = ()

    def path_of(self, counterexample_id: str) -> Path:
        return self.output / FOLDER / f"{counterexample_id}.json"

    def save(self, counterexample: Counterexample | DrillCounterexample) -> None:
        write_json(self.path_of(counterexample.id), counterexample.to_json())

    def replay_command(self, saved: str | Path) -> str:
        """For an id on this shelf, or a file anywhere."""
        path = self.path_of(saved) if isinstance(saved, str) else saved
        return shlex.join(["contractiq-eval", "replay", str(path), *self.gate_options])
