"""Read flat records and chats into turns and events."""

import json
from dataclasses import dataclass, field
from typing import Any

Record = dict[str, Any]
Bugs = frozenset[str]


@dataclass(frozen=True)
class Event:
    """A piece of a chat: user, assistant, call or result."""

    kind: str
    text: str
    message: int
    block: Record = field(default_factory=dict)


@dataclass(frozen=True)
class Turn:
    """An assistant text with the sources and the user's words before it."""

    answer: str
    sources: tuple[str, ...]
    question: str


def text_of(content: Any) -> str:
    """Flatten a string, a document or a list of blocks."""
    if isinstance(content, list):
        return "\n".join(text_of(part) for part in content)
    if isinstance(content, dict):
        inner = content.get("text", content.get("content"))
        return json.dumps(content, ensure_ascii=False) if inner is None else text_of(inner)
    return "" if content is None else str(content)


def events(record: Record) -> list[Event]:
    """List the texts, calls and results of a chat in order."""
    found = []
    for index, message in enumerate(record.get("messages", [])):
        content = message.get("content") or []
        for block in [{"type": "text", "text": content, "plain": True}] if isinstance(content, str) else content:
            kind = {"text": message["role"], "tool_use": "call", "tool_result": "result"}.get(str(block.get("type")))
            if kind:
                found.append(Event(kind, "" if kind == "call" else text_of(block), index, block))
    return found


def turns(record: Record) -> list[Turn]:
    """List every assistant text with what it may draw on."""
    if "messages" not in record:
        documents = tuple(text_of(document) for document in record.get("documents", []))
        return [Turn(text_of(record.get("output")), documents, text_of(record.get("input")))]
    sources, question, found = [text_of(record.get("system"))], "", []
    for event in events(record):
        if event.kind == "assistant":
            found.append(Turn(event.text, tuple(sources), question))
        elif event.kind == "user":
            question += event.text + "\n"
        elif event.kind != "call":
            sources.append(event.text)
    return found
