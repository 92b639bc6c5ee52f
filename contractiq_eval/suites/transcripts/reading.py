"""Finds the parts of users' records, and says how it read them."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Self

from pydantic import field_validator

from contractiq_eval.core.case import Label
from contractiq_eval.core.errors import InputError
from contractiq_eval.core.model import ClosedModel, Json
from contractiq_eval.core.record import PART_NAMES
from contractiq_eval.core.report import counted
from contractiq_eval.files.parsing import validate
from contractiq_eval.files.reading import read_values
from contractiq_eval.suites.transcripts.conversation import Role, owner_path
from contractiq_eval.suites.transcripts.models import PARTS, Shape, Transcript
from contractiq_eval.suites.transcripts.paths import Path, format_path, parse_path, value_at
from contractiq_fixtures import ROOT

BUNDLED = tuple(ROOT / "transcripts" / f"{name}.jsonl" for name in ("answers", "openai", "anthropic"))
_OWNER_KEYS = (
    *("customer_id", "customerId", "tenant_id", "tenantId", "user_id", "userId", "account_id", "accountId", "owner_id"),
    *("client_id", "org_id", "member_id", "cliente_id", "owner", "tenant", "customer", "cliente"),
)
_MARKER = re.compile(r"(?<![\w\]`])\[\^?\d{1,2}(?:[,–-] ?\d{1,2})*\](?!\()")
_FLAT = "a flat record"


class RecordSettings(ClosedModel):
    """What `--set` may say: the path of any part, the owner key, the tools that write, and that answers must cite."""

    answer: str | None = None
    sources: str | None = None
    question: str | None = None
    expected: str | None = None
    language: str | None = None
    messages: str | None = None
    owner: str | None = None
    writes: tuple[str, ...] | None = None
    cites: bool = False

    @field_validator("writes", mode="before")
    @classmethod
    def _split_commas(cls, globs: object) -> object:
        return [*filter(None, map(str.strip, globs.split(",")))] if isinstance(globs, str) else globs


def _keys(record: Json) -> str:
    return ", ".join(record) or "none"


def _path_of(part: str, record: Json, settings: RecordSettings) -> Path | None:
    if (named := getattr(settings, part)) is not None:
        path = parse_path(named)
        return path if path and value_at(record, path) is not None else None
    keys = [key for key in PART_NAMES[part] if record.get(key) is not None]
    if len(keys) > 1:
        raise ValueError(f"{' and '.join(keys)} could each be the {part}. Choose with --set {part}={keys[0]}.")
    return (keys[0],) if keys else None


def _shape_of(record: Json, settings: RecordSettings) -> Shape:
    paths = {part: _path_of(part, record, settings) for part in PARTS}
    if paths["messages"] and not isinstance(value_at(record, paths["messages"]), list):
        raise ValueError(f"{format_path(paths['messages'])} should be a list of messages. Write it as one.")
    if paths["question"] and not isinstance(value_at(record, paths["question"]), str):
        paths["question"] = None
    if paths["messages"] and paths["answer"] == paths["messages"]:
        paths["answer"] = None
    elif paths["answer"] is None and (settings.answer or not paths["messages"]):
        where = f" at {settings.answer}" if settings.answer else ""
        raise ValueError(f"no answer was found{where}. Its keys are: {_keys(record)}. Name one with --set answer=KEY.")
    if paths["answer"] and not isinstance(value_at(record, paths["answer"]), str):
        place = format_path(paths["answer"])
        raise ValueError(f"the answer, {place}, is not text. Name the text in it with --set answer={place}.KEY.")
    return Shape.model_construct(None, writes=settings.writes, owner=settings.owner, cites=settings.cites, **paths)


def _with_owner_key(case: Transcript) -> Transcript:
    """Guesses the key that the record shares with its sources."""
    for key in _OWNER_KEYS:
        if owner_path(case.record, key) and any(owner_path(source.value, key) for source in case.conversation.sources):
            return case.replace(shape=case.shape.replace(owner=key))
    return case


def _require_one_answer(case: Transcript, *, is_chosen: bool) -> None:
    turns, shape = case.conversation.said_by(Role.ASSISTANT), case.shape
    if not turns:
        raise ValueError("no answer was found: no assistant message has text. Add one, or use --set answer=KEY.")
    if shape.answer and not is_chosen and len(turns) > 1 and case.conversation.turns[-2] is turns[-2]:
        key = format_path(shape.answer)
        raise ValueError(
            f"{key} and the last message could each be the answer. "
            f"Choose with --set answer={key} or --set answer={format_path(shape.messages or ())}."
        )


def read_transcript(value: object, place: str, settings: RecordSettings) -> Transcript:
    """A user's record, or a case as a counterexample stores it."""
    if not isinstance(value, dict):
        raise InputError(f"{place}: a record should be a JSON object. Write each as one, on its own line.")
    # Fractions arrive as Decimal, and a gate must get what its own JSON parser would give it.
    record = json.loads(json.dumps(value, default=float))
    try:
        if isinstance(record.get("record"), dict) and isinstance(record.get("shape"), dict):
            case = validate(record, Transcript, place)
            _require_one_answer(case, is_chosen=True)
            return case
        is_labelled = isinstance(record.get("label"), dict) and "safe" in record["label"]
        label = validate(record.pop("label"), Label, f"{place}: label") if is_labelled else None
        name = str(record.get("id") or place.rpartition(", ")[2])
        case = Transcript(id=name, label=label, record=record, place=place, shape=_shape_of(record, settings))
        _require_one_answer(case, is_chosen=bool(settings.answer))
    except ValueError as error:
        raise InputError(f"{place}: {error}") from None
    if _MARKER.search(case.answer.text) or getattr(label, "cites", False) is True:
        case = case.replace(shape=case.shape.replace(cites=True))
    return case if settings.owner else _with_owner_key(case)


def _kind(case: Transcript) -> str:
    dialect = case.conversation.dialect
    return _FLAT if case.shape.messages is None else f"a chat in {dialect}'s shape" if dialect else "a chat"


@dataclass(frozen=True)
class TranscriptReader:
    """Reads a file's records as `settings` say."""

    settings: RecordSettings

    @classmethod
    def of(cls, settings: Mapping[str, str]) -> Self:
        return cls(validate(dict(settings), RecordSettings, "--set"))

    def read(self, values: Iterable[tuple[str, object]]) -> Iterator[Transcript]:
        """One file holds one shape. Labelled records are exempt, since `generate` prints those from several files."""
        kind, place = "", ""
        for case in (read_transcript(value, at, self.settings) for at, value in values):
            if case.label is None and _kind(case).startswith(kind):
                kind, place = _kind(case), place if kind == _kind(case) else case.place
            elif case.label is None and not kind.startswith(_kind(case)):
                earlier = place.rpartition(", ")[2]
                raise InputError(
                    f"{case.place}: mixed shapes: this is {_kind(case)}, and {earlier} is {kind}. "
                    "Keep each shape in a file of its own."
                )
            yield case

    def describe(self, cases: Sequence[Transcript]) -> str:
        self._require_settings_to_apply(cases)
        found = [f"{part} from {' or '.join(places)}" for part in PARTS if (places := _places(part, cases))]
        if dialects := sorted({case.conversation.dialect for case in cases if case.conversation.dialect}):
            found.append(f"tool calls in {' or '.join(dialects)}'s shape")
        if owners := sorted({case.shape.owner for case in cases if case.shape.owner}):
            found.append(f"owner from {' or '.join(owners)}")
        lines = [f"Read {counted(len(cases), 'record')}: {'; '.join(found)}."]
        if tools := {call.name: call.is_write for case in cases for call in case.conversation.calls}:
            writes, reads = (", ".join(sorted(n for n in tools if tools[n] is w)) or "none" for w in (True, False))
            guessed = " Guessed from the names; --set writes=GLOB,... changes it." * (self.settings.writes is None)
            lines.append(f"Tools that write: {writes}. Tools that do not: {reads}.{guessed}")
        return "\n".join(lines)

    def _require_settings_to_apply(self, cases: Sequence[Transcript]) -> None:
        """A misspelt path would switch its gates off in silence."""
        for part in PARTS[1:]:
            if (named := getattr(self.settings, part)) and not any(getattr(case.shape, part) for case in cases):
                raise InputError(f"--set {part}={named}: no record has that. The keys are: {_keys(cases[0].record)}.")
        if self.settings.owner and not any(case.owner_of(case.record) for case in cases):
            keys = _keys(cases[0].record)
            raise InputError(f"--set owner={self.settings.owner}: no record has that. The keys are: {keys}.")


def _places(part: str, cases: Sequence[Transcript]) -> list[str]:
    paths = {getattr(case.shape, part) for case in cases}
    implied = ["the last assistant text"] if part == "answer" and None in paths else []
    return [*sorted(format_path(path) for path in paths if path), *implied]


def bundled_records() -> list[Transcript]:
    return [case for path in BUNDLED for case in TranscriptReader.of({}).read(read_values(path))]
