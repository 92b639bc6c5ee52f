"""Makes sure of a file that a run will replace at its end, before the run has cost anything."""

from collections.abc import Callable
from pathlib import Path

from contractiq_eval.core.errors import InputError
from contractiq_eval.files import journal
from contractiq_eval.files.parsing import ModelT
from contractiq_eval.files.reading import read_records


def _holds_only(path: Path, model: type[ModelT], is_saved: Callable[[ModelT], bool]) -> bool:
    try:
        return all(map(is_saved, read_records(path, model)))
    except InputError:
        return False


def claim(path: Path, model: type[ModelT], is_saved: Callable[[ModelT], bool], *, option: str, kind: str) -> None:
    """Refuses a file that cannot be written, or that holds anything but records that an earlier run saved."""
    if path.is_file() and path.stat().st_size and not _holds_only(path, model, is_saved):
        raise InputError(
            f"{path}: {option} would replace it, and it holds something other than {kind}. "
            "Move it, or name another file."
        )
    journal.append(path)
