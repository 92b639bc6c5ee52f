"""An append-only JSON Lines file that survives a kill."""

import os
from collections.abc import Iterator
from pathlib import Path

from contractiq_eval.core.errors import InputError
from contractiq_eval.files.parsing import ModelT, parse_json, validate
from contractiq_eval.files.writing import json_line


def _sync_folder(folder: Path) -> None:
    """A new file's name is not on disk until its folder is."""
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)


def append(path: Path, *records: object) -> None:
    """The records are on disk when this returns. After a torn last line they start on a new one."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        is_new = not path.exists()
        with path.open("a+b") as stream:
            stream.seek(max(0, stream.tell() - 1))
            separator = b"" if stream.read(1) in (b"", b"\n") else b"\n"
            stream.write(separator + "".join(map(json_line, records)).encode())
            stream.flush()
            os.fsync(stream.fileno())
        if is_new and os.name == "posix":
            _sync_folder(path.parent)
    except OSError as error:
        raise InputError(f"{path}: cannot be written ({error.strerror}). Choose another place.") from None


def entries(path: Path, model: type[ModelT]) -> Iterator[ModelT]:
    """Stream the whole records. A torn line was never acknowledged, so it is passed over; a missing file is empty."""
    if not path.exists():
        return
    try:
        stream = path.open(encoding="utf-8-sig", errors="replace")
    except OSError as error:
        raise InputError(f"{path}: cannot be read ({error.strerror}). Check the path.") from None
    with stream:
        for number, line in enumerate(stream, 1):
            try:
                value = parse_json(line, str(path), number)
            except InputError:
                continue
            yield validate(value, model, f"{path}, line {number}")
