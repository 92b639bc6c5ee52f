"""Writes files so that a crash leaves the old content or the new, never a part."""

import json
import os
import uuid
from collections.abc import Iterable
from contextlib import suppress
from decimal import Decimal
from pathlib import Path

from contractiq_eval.core.errors import InputError
from contractiq_eval.core.model import json_number


def _encode(value: object) -> float | str:
    if isinstance(value, Decimal):
        return json_number(value)
    raise TypeError(f"{type(value).__name__} is not JSON")


def json_line(value: object) -> str:
    """One line of ASCII, which no terminal, pipe encoding or line splitter can misread."""
    return json.dumps(value, default=_encode) + "\n"


def write_text(path: Path, text: str) -> None:
    scratch = path.with_name(f".{path.name}.{uuid.uuid4().hex}")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with scratch.open("w", encoding="utf-8", errors="backslashreplace", newline="\n") as stream:
            stream.write(text)
            stream.flush()
            os.fsync(stream.fileno())
        scratch.replace(path)
    except OSError as error:
        raise InputError(f"{path}: cannot be written ({error.strerror}). Choose another place.") from None
    finally:
        with suppress(OSError):
            scratch.unlink()


def write_json(path: Path, value: object) -> None:
    write_text(path, json.dumps(value, indent=2, ensure_ascii=False, default=_encode) + "\n")


def write_records(path: Path, values: Iterable[object]) -> None:
    write_text(path, "".join(map(json_line, values)))
