"""The outcomes of the last run, kept in the output folder, and what they depend on."""

import hashlib
import os
import stat
import sys
from collections.abc import Iterable, Mapping
from pathlib import Path

from contractiq_eval.core.digest import digest
from contractiq_eval.core.errors import InputError
from contractiq_eval.core.model import FormatVersion, Model
from contractiq_eval.engine.mutation.file_access import Dependencies
from contractiq_eval.engine.mutation.modules import is_library, is_own
from contractiq_eval.engine.mutation.mutant import MutantOutcome
from contractiq_eval.engine.mutation.result import CaseCounts
from contractiq_eval.files.reading import read_model
from contractiq_eval.files.writing import write_json

FILE = "mutation-cache.json"
_SHELLS_OWN_VARIABLES = ("_", "OLDPWD", "SHLVL")
_MOST_BYTES_HASHED = 10_000_000


def environment() -> str:
    """A hash of all the variables, since a mutant may read one that the gate does not."""
    return digest({name: value for name, value in os.environ.items() if name not in _SHELLS_OWN_VARIABLES})


def _stamp(name: str, *, by_content: bool) -> str:
    """Changes when the file does. A name that ends in a slash stands for what the folder lists."""
    try:
        if name.endswith("/"):
            return digest(sorted(os.listdir(name)))[:16]  # noqa: PTH208  (the names alone are wanted)
        status = os.stat(name)  # noqa: PTH116  (there are thousands, and a Path for each would double the time)
        if not stat.S_ISREG(status.st_mode):
            return "exists"
        if by_content and status.st_size <= _MOST_BYTES_HASHED:
            return f"#{hashlib.sha256(Path(name).read_bytes()).hexdigest()[:16]}"
        return f"{status.st_size} {status.st_mtime_ns}"
    except (OSError, ValueError):
        return "missing"


def stamps(dependencies: Dependencies, data: Iterable[Path]) -> dict[str, str]:
    """Of the files that the gate used, of the suite's `data`, and of every module that is loaded here."""
    modules = (getattr(module, "__dict__", {}).get("__file__") for module in list(sys.modules.values()))
    found = {name: _stamp(name, by_content=False) for name in (*modules, *map(str, data)) if isinstance(name, str)}
    for path in dependencies.read:
        if not path.is_relative_to("/proc"):
            found[str(path)] = _stamp(str(path), by_content=not is_library(path) and not is_own(path))
    return found | {f"{path}/": _stamp(f"{path}/", by_content=False) for path in dependencies.listed}


class OutcomeCache(Model):
    """The outcomes of a run. They hold while `fingerprint` and the stamps of the `files` do.

    After that, each still says which case to try first.
    """

    format_version: FormatVersion = 1
    fingerprint: str = ""
    files: Mapping[str, str] = {}
    cases: CaseCounts | None = None
    rejecting_gates: tuple[str, ...] = ()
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

    def holds_for(self, fingerprint: str) -> bool:
        return fingerprint == self.fingerprint and all(
            _stamp(name, by_content=stamp.startswith("#")) == stamp for name, stamp in self.files.items()
        )

    @property
    def hints(self) -> dict[str, str]:
        return {name: outcome.case for name, outcome in self.outcomes.items() if outcome.case}
