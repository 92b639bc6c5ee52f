"""Writes files so that a crash leaves the old content or the new, never a part."""

import json
import os
import re
import shutil
import uuid
from collections.abc import Iterable
from contextlib import suppress
from decimal import Decimal
from pathlib import Path

from contractiq_eval.core.errors import InputError
from contractiq_eval.core.model import json_number

_CODECS = ("utf-8", "utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be")
_LINE_BREAKS = {code: f"\\u{code:04x}" for code in (0x85, 0x2028, 0x2029)}


def _encode(value: object) -> float | str:
    if isinstance(value, Decimal):
        return json_number(value)
    raise TypeError(f"{type(value).__name__} is not JSON")


def json_line(value: object) -> str:
    """One line of ASCII, which no terminal, pipe encoding or line splitter can misread."""
    return json.dumps(value, default=_encode) + "\n"


def json_text(value: object, indent: int | str | None = None) -> str:
    """For a file that people read, so accents stay as they are. Only line breaks are always escaped."""
    return json.dumps(value, indent=indent, ensure_ascii=False, default=_encode).translate(_LINE_BREAKS)


def _replace(path: Path, content: bytes, *, keeps_the_file: bool = False) -> None:
    """With `keeps_the_file`, a link still leads to it, and its mode and owner stay."""
    target = Path(os.path.realpath(path)) if keeps_the_file else path
    scratch = target.with_name(f".{target.name}.{uuid.uuid4().hex}")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with scratch.open("wb") as stream:
            if keeps_the_file and target.exists():
                _copy_permissions(target, scratch)
            stream.write(content)
            stream.flush()
            os.fsync(stream.fileno())
        scratch.replace(target)
    except OSError as error:
        raise InputError(f"{path}: cannot be written ({error.strerror}). Choose another place.") from None
    finally:
        with suppress(OSError):
            scratch.unlink()


def _copy_permissions(original: Path, copy: Path) -> None:
    original.open("r+b").close()  # Raises for a file that is read-only, which a rename would not.
    with suppress(AttributeError, PermissionError):  # Windows has no owners, and only root may give a file away.
        os.chown(copy, original.stat().st_uid, original.stat().st_gid)
    shutil.copymode(original, copy)


def write_text(path: Path, text: str) -> None:
    _replace(path, text.encode(errors="backslashreplace"))


def insert_text(path: Path, position: int, text: str) -> None:
    """Adds to a user's file in its own encoding and line ends, and changes no byte that was there.

    `position` counts the characters of the file as `read_text` gives it. A file that is not there is made.
    """
    before = path.read_bytes() if path.exists() else b""
    marked = (codec for codec in _CODECS if before.startswith("\ufeff".encode(codec)))
    codec = next(marked, json.detect_encoding(before))
    old = before.decode(codec)
    position += old.startswith("\ufeff")
    for pair in re.finditer("\r\n", old):
        position += pair.start() < position
    line_end = re.search(r"\r\n?|\n", old)
    new = old[:position] + text.replace("\n", line_end[0] if line_end else "\n") + old[position:]
    _replace(path, new.encode(codec, "backslashreplace"), keeps_the_file=True)


def write_json(path: Path, value: object) -> None:
    write_text(path, json_text(value, indent=2) + "\n")


def write_records(path: Path, values: Iterable[object]) -> None:
    write_text(path, "".join(map(json_line, values)))
