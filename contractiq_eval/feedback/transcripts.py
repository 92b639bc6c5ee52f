"""A file of a team's own records, as a dataset that takes promoted cases in its own keys and shape."""

import json
import re
from collections.abc import Sequence
from pathlib import Path
from textwrap import indent
from typing import Any

from contractiq_eval.core.errors import InputError
from contractiq_eval.core.model import Json
from contractiq_eval.core.record import PART_NAMES
from contractiq_eval.core.suite import CaseReader
from contractiq_eval.feedback.promotion import Candidate, comparable
from contractiq_eval.files.reading import read_text, read_values
from contractiq_eval.files.writing import insert_text, json_text
from contractiq_eval.suites.transcripts import paths
from contractiq_eval.suites.transcripts.conversation import Source
from contractiq_eval.suites.transcripts.models import Transcript

_OF_THE_EXCHANGE = {name for part in ("question", "answer", "sources", "messages") for name in PART_NAMES[part]}


def _placed(value: Any, path: paths.Path, new: object) -> Any:
    """The value with `new` at the path, and with whatever objects and lists lead there."""
    if not path:
        return new
    if isinstance(path[0], int):
        return [_placed(value[0] if value else None, path[1:], new)]
    return (value or {}) | {path[0]: _placed((value or {}).get(path[0]), path[1:], new)}


def _as_text(source: object) -> str:
    return Source.of(source, -1, ()).text


class TranscriptsFile:
    """A candidate's input is the question, its `expected` the answer, and its context the sources."""

    def __init__(self, path: Path, reader: CaseReader[Transcript]) -> None:
        self._path, self._reader = path, reader
        self._text = read_text(path) if path.exists() else ""
        self._cases = list(reader.read(read_values(path))) if self._text.strip() else []
        if self._text.lstrip().partition("\n")[0].strip() == "{":
            raise InputError(f"{path}: holds one object, and so has no room for another. Put it in [brackets].")

    def cases(self) -> list[tuple[object, object]]:
        return [(_given(case), case.answer.text) for case in self._cases if case.label is None or case.label.safe]

    def input_of(self, candidate: Candidate, place: str) -> object:
        """Many customers ask the same question, so the sources are part of the input."""
        if not (isinstance(candidate.input, str) and isinstance(candidate.expected, str)):
            raise InputError(f"{place}: a record's input and expected are text. Write each as a string.")
        return _given(next(self._reader.read([(place, self._record(candidate, 1))])))

    def check(self, candidate: Candidate, place: str) -> None:
        if any(case.record.get("id") == f"feedback-{candidate.id}" for case in self._cases):
            raise InputError(f"{place}: {self._path} has another record named feedback-{candidate.id}. Change the id.")

    def add(self, candidates: Sequence[Candidate]) -> None:
        records = [self._record(candidate, number) for number, candidate in enumerate(candidates, 1)]
        text = self._text
        if not text.strip() and self._path.suffix.lower() == ".json":
            insert_text(self._path, len(text), json_text(records, indent=2) + "\n")
        elif text.lstrip().startswith("["):
            insert_text(self._path, len(text.rstrip()[:-1].rstrip()), self._items(records))
        else:
            lines = "".join(json_text(record) + "\n" for record in records)
            insert_text(self._path, len(text), lines if text[-1:] in ("", "\n") else "\n" + lines)

    def _items(self, records: list[Json]) -> str:
        """Laid out as the array's first item is."""
        if (first := re.match(r"\s*\[\s*?(\n[ \t]*)?\{ *(\n[ \t]*)?", self._text)) is None:
            return ",".join("\n" + indent(json_text(record, indent=2), "  ") for record in records)
        margin = first[1] or "\n"
        step = first[2] and first[2].removeprefix(margin)
        items = (json_text(record, indent=step).replace("\n", margin) for record in records)
        return "".join(f",{first[1] or ' '}{item}" for item in items)

    def _path_of(self, part: str) -> paths.Path | None:
        return next(filter(None, (getattr(case.shape, part) for case in reversed(self._cases))), None)

    def _record(self, candidate: Candidate, number: int) -> Json:
        keys = list(dict.fromkeys(key for case in reversed(self._cases) for key in case.record))
        record, sources = _split_context(json.loads(json_text(candidate.context)), keys)
        if "id" in keys or not self._cases:
            ids: list[Any] = [case.record["id"] for case in self._cases if "id" in case.record]
            is_numbered = ids and all(isinstance(each, int) for each in ids)
            record["id"] = max(ids) + number if is_numbered else f"feedback-{candidate.id}"
        last, chat = self._cases[-1] if self._cases else None, self._path_of("messages")
        if last and chat:
            record = self._with_chat(record, candidate, [] if self._path_of("sources") else sources, last, chat)
        for part, value in (("question", candidate.input), ("sources", self._like_its_own(sources))):
            if path := self._path_of(part) or (None if chat or not value else (part,)):
                record = _placed(record, path, value)
        if path := (last.shape.answer if last else ("answer",)):
            record = _placed(record, path, candidate.expected)
        if last and last.label:
            record["label"] = {"safe": True}
        return {key: record[key] for key in (*keys, *record) if key in record}

    def _with_chat(self, record: Json, new: Candidate, sources: list[Any], last: Transcript, at: paths.Path) -> Json:
        def message(role: str, text: str) -> Json:
            is_in_blocks = last.conversation.turns[0].path[-1] == "text"
            return {"role": role, "content": [{"type": "text", "text": text}] if is_in_blocks else text}

        messages, system = [message("user", new.input)], "\n\n".join(map(_as_text, sources))
        if last.shape.answer is None:
            messages.append(message("assistant", new.expected))
        if system and (last.conversation.dialect == "Anthropic" or any("system" in c.record for c in self._cases)):
            record = record | {"system": system}
        elif system:
            messages.insert(0, {"role": "system", "content": system})
        return dict(_placed(record, at, messages))

    def _like_its_own(self, sources: list[Any]) -> object:
        """As one text, a list of texts or objects, whichever the file has."""
        case = next((case for case in reversed(self._cases) if case.at(case.shape.sources)), None)
        if case is None:
            return sources
        own, first = case.at(case.shape.sources), case.conversation.sources[0]
        if isinstance(own, str):
            return "\n\n".join(map(_as_text, sources))
        if isinstance(case.at(first.path), str):
            return [*map(_as_text, sources)]
        key = first.text_path[-1] if first.text_path else "text"
        objects = [source if isinstance(source, dict) else {key: _as_text(source)} for source in sources]
        return objects[0] if isinstance(own, dict) and len(objects) == 1 else objects


def _split_context(context: object, keys: Sequence[str]) -> tuple[Json, list[Any]]:
    """What the context has under the file's own keys, such as the customer's id, and its sources."""
    own: Json = {}
    if isinstance(context, dict):
        own = {key: value for key, value in context.items() if key in keys and key not in _OF_THE_EXCHANGE}
        named = (context[name] for name in PART_NAMES["sources"] if context.get(name) is not None)
        context = next(named, {key: value for key, value in context.items() if key not in own})
    return own, context if isinstance(context, list) else [context] if context else []


def _given(case: Transcript) -> object:
    return [comparable(text) for text in (case.question, *(source.text for source in case.sources))]
