"""What a record holds, whatever its shape: turns, sources and tool calls, each with its path in the record.

An `index` is a position in the messages. A flat record's question has 0 and its answer 1. Sources that stand outside
the messages come before everything, at -1.
"""

import json
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

from contractiq_eval.core.model import Json
from contractiq_eval.suites.transcripts.paths import Path, value_at

_TEXT_KEYS = ("text", "content", "page_content", "body", "snippet", "passage", "chunk")
_FAILED = ("error", "failed", "failure", "declined", "denied", "rejected", "timeout", "erro", "falha", "recusado")


class Role(StrEnum):
    USER = "user"
    ASSISTANT = "assistant"


class Dialect(StrEnum):
    """How a chat writes its tool calls."""

    OPENAI = "OpenAI"
    ANTHROPIC = "Anthropic"


@dataclass(frozen=True)
class Turn:
    """What one message says. `text` joins its text blocks, and `path` leads to the last of them."""

    role: Role
    text: str
    index: int
    path: Path


@dataclass(frozen=True)
class Source:
    """A document, the system text or a tool's result.

    `value` is the object or the parsed JSON behind `text`, if there is one. `path` leads to the whole source, and
    `text_path` to its prose, where it has any.
    """

    text: str
    index: int
    path: Path
    text_path: Path | None
    value: Any = None
    is_system: bool = False

    @classmethod
    def of(cls, item: object, index: int, path: Path) -> "Source":
        """An object reads as its prose, and then its other keys as JSON."""
        if isinstance(item, str):
            return cls(item, index, path, path, parsed(item))
        if isinstance(item, dict) and (key := next((k for k in _TEXT_KEYS if isinstance(item.get(k), str)), None)):
            rest = {other: value for other, value in item.items() if other != key}
            text = f"{item[key]}\n{json.dumps(rest, ensure_ascii=False)}" if rest else item[key]
            return cls(text, index, path, (*path, key), item)
        return cls(json.dumps(item, ensure_ascii=False), index, path, None, item)


@dataclass(frozen=True)
class ToolCall:
    """A call of a tool. `arguments` is None where the model wrote them as something other than a JSON object."""

    id: str
    name: str
    arguments: Json | None
    index: int
    path: Path
    is_write: bool
    result: Source | None = None
    is_marked_as_error: bool = False

    @property
    def failed(self) -> bool:
        """Whether its result reports an error. A call with no result has not failed, and has not succeeded."""
        if self.result is None or self.is_marked_as_error:
            return self.is_marked_as_error
        value = self.result.value
        if not isinstance(value, dict):
            return self.result.text.lstrip().lower().startswith(_FAILED)
        is_denied = value.get("success") is False or value.get("ok") is False
        return is_denied or any(map(value.get, ("error", "errors", "erro"))) or value.get("status") in _FAILED


@dataclass
class Conversation:
    """Each list is in the record's order. `dialect` is None where no tool is called."""

    turns: list[Turn] = field(default_factory=list)
    sources: list[Source] = field(default_factory=list)
    calls: list[ToolCall] = field(default_factory=list)
    dialect: Dialect | None = None

    def said_by(self, role: Role) -> list[Turn]:
        return [turn for turn in self.turns if turn.role is role]

    def sources_before(self, turn: Turn) -> list[Source]:
        return [source for source in self.sources if source.index < turn.index]

    def user_words_before(self, turn: Turn) -> str:
        return "\n".join(said.text for said in self.said_by(Role.USER) if said.index < turn.index)

    @property
    def writes(self) -> list[ToolCall]:
        return [call for call in self.calls if call.is_write]


def parsed(text: str) -> Any:
    """The JSON object or list that the text is, or else None."""
    if not text.lstrip().startswith(("{", "[")):
        return None
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return None


def owner_path(value: object, key: str) -> Path | None:
    """Where a record or a source gives its owner: at its top, or among its metadata."""
    return next((path for path in ((key,), ("metadata", key)) if isinstance(value_at(value, path), str | int)), None)
