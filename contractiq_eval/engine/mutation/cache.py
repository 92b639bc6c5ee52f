"""The outcomes of the last run, kept in the output folder."""

from collections.abc import Mapping
from pathlib import Path

from contractiq_eval.core.errors import InputError
from contractiq_eval.core.model import FormatVersion, Model
from contractiq_eval.engine.mutation.mutant import MutantOutcome
from contractiq_eval.files.reading import read_model
from contractiq_eval.files.writing import write_json

FILE = "mutation-cache.json"


class OutcomeCache(Model):
    """The outcomes hold for as long as `fingerprint` does. After that, each still says which case to try first."""

    format_version: FormatVersion = 1
    fingerprint: str = ""
    fresh_cases: int = 0
    outcomes: Mapping[str, MutantOutcome] = {}

    @classmethod
    def read(cls, output: Path) -> "OutcomeCache":
        """A cache that is missing, damaged or of another version costs only time."""
        try:
            return read_model(output / FILE, cls)
        except InputError:
            return cls()

    def write(self, output: Path) -> None:
        write_json(output / FILE, self.model_dump(mode="json", exclude_none=True))

    @property
    def hints(self) -> dict[str, str]:
        return {name: outcome.case for name, outcome in self.outcomes.items() if outcome.case}
