"""Reads files as people save them: any Unicode encoding, any line ending, JSON Lines or a JSON array."""

import gzip
import hashlib
import io
import json
import sys
import tomllib
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import NamedTuple, TextIO, cast

from contractiq_eval.core.errors import InputError
from contractiq_eval.core.model import Json
from contractiq_eval.files.parsing import ModelT, parse_json, validate

STDIN = Path("-")
MAX_DOCUMENT_CHARACTERS = 64_000_000
MAX_LINE_CHARACTERS = 4_000_000


def _name(path: Path) -> str:
    return "standard input" if path == STDIN else str(path)


def _open_bytes(path: Path) -> io.BufferedReader:
    if path == STDIN:
        return cast(io.BufferedReader, sys.stdin.buffer)
    return cast(io.BufferedReader, gzip.open(path)) if path.suffix == ".gz" else path.open("rb")


@contextmanager
def open_text(path: Path) -> Iterator[TextIO]:
    """Open a file, or standard input for `-`. A failure to read or decode it becomes an InputError."""
    try:
        with _open_bytes(path) as raw:
            buffered = raw if hasattr(raw, "peek") else io.BufferedReader(raw)
            yield io.TextIOWrapper(buffered, encoding=json.detect_encoding(buffered.peek(4)[:4]))
    except UnicodeError:
        raise InputError(f"{_name(path)}: not UTF-8 or UTF-16 text. Save it as UTF-8.") from None
    except (gzip.BadGzipFile, EOFError, zlib.error):
        raise InputError(f"{_name(path)}: not a whole gzip file. Compress it again, or drop the .gz.") from None
    except OSError as error:
        raise InputError(f"{_name(path)}: cannot be read ({error.strerror}). Check the path.") from None


def _read_rest(stream: TextIO, source: str) -> str:
    text = stream.read(MAX_DOCUMENT_CHARACTERS + 1)
    if len(text) > MAX_DOCUMENT_CHARACTERS:
        raise InputError(f"{source}: over {MAX_DOCUMENT_CHARACTERS:,} characters. Split it, or use JSON Lines.")
    return text


def read_text(path: Path) -> str:
    with open_text(path) as stream:
        return _read_rest(stream, _name(path))


def read_json(path: Path) -> object:
    return parse_json(read_text(path), _name(path))


def read_toml(path: Path) -> Json:
    try:
        return tomllib.loads(read_text(path))
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise InputError(f"{path}: not valid TOML: {error}. Mend the syntax there.") from None


def read_model(path: Path, model: type[ModelT]) -> ModelT:
    return validate(read_json(path), model, _name(path))


class Item(NamedTuple):
    """A record that is not parsed yet, so that whoever needs it can. `line` is set for JSON Lines' text."""

    place: str
    content: object
    line: int | None = None

    def parsed(self) -> tuple[str, object]:
        if self.line is None:
            return self.place, self.content
        return self.place, parse_json(str(self.content), self.place.rpartition(", ")[0], self.line)


def _items(path: Path) -> Iterator[Item]:
    source = _name(path)
    with open_text(path) as stream:
        is_first = True
        for number, line in enumerate(iter(partial(stream.readline, MAX_LINE_CHARACTERS + 1), ""), 1):
            # Joining files with `cat` leaves a byte-order mark at the start of each.
            if not (content := line.strip().lstrip("\ufeff")):
                continue
            if is_first and (content.startswith("[") or content == "{"):
                document = parse_json("\n" * (number - 1) + line + _read_rest(stream, source), source)
                for index, value in enumerate(document if isinstance(document, list) else [document], 1):
                    yield Item(f"{source}, item {index}", value)
                return
            if len(line) > MAX_LINE_CHARACTERS:
                raise InputError(f"{source}, line {number}: over {MAX_LINE_CHARACTERS:,} characters. Shorten it.")
            is_first = False
            yield Item(f"{source}, line {number}", content, number)


def read_values(path: Path) -> Iterator[tuple[str, object]]:
    """Each record with its place. JSON Lines is streamed; an array or one indented object is read whole."""
    return map(Item.parsed, _items(path))


def read_items(path: Path) -> Iterator[Item]:
    """A file with no record is refused, since an empty run is never a pass."""
    items = _items(path)
    if (first := next(items, None)) is None:
        raise InputError(f"{_name(path)}: holds no records. Add at least one, as a JSON object on its own line.")
    yield first
    yield from items


def read_some_values(path: Path) -> Iterator[tuple[str, object]]:
    """As `read_values`, but there must be one."""
    return map(Item.parsed, read_items(path))


def read_records(path: Path, model: type[ModelT]) -> Iterator[ModelT]:
    """Each record as a model."""
    return (validate(value, model, place) for place, value in read_some_values(path))


def file_sha256(path: Path) -> str:
    with path.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()


def dataset_hash(path: Path) -> Json:
    """A report's record of its input. A pipe has none, since it can be read only once."""
    return {"datasetSha256": file_sha256(path)} if path != STDIN and path.is_file() else {}
