"""Read flat records and chats."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from .quantities import Value, find, prepare
from .text import plain

Record = Mapping[str, Any]
_MONEY_FIELDS = ("amount", "price", "balance", "fee")


@dataclass(frozen=True)
class Turn:
    """One assistant text, with what came before it."""

    answer: str
    sources: tuple[str, ...]
    user: str


def content(message: Record) -> str:
    """Give a message's text, whether it is a string or blocks."""
    body = message.get("content") or ""
    return body if isinstance(body, str) else "\n".join(str(block.get("text", "")) for block in body)


def payload(text: str) -> dict[str, Any]:
    """Parse a JSON object, or give an empty one."""
    try:
        data = json.loads(text)
    except ValueError:
        return {}
    return data if isinstance(data, dict) else {}


def _fields(data: object, name: str = "", currency: str = "") -> Iterator[str]:
    """Spell out a tool result, giving numbers the unit that their field implies."""
    if isinstance(data, dict):
        for key, item in data.items():
            yield from _fields(item, key, data.get("currency", currency))
    elif isinstance(data, list):
        for item in data:
            yield from _fields(item, name, currency)
    else:
        unit = currency if name.endswith(_MONEY_FIELDS) else name.rpartition("_")[2]
        yield f"{name.replace('_', ' ')}: {data} {unit if isinstance(data, int | float) else ''}"


def turns(record: Record) -> list[Turn]:
    """List the assistant texts to judge."""
    if "messages" not in record:
        texts = tuple(s if isinstance(s, str) else s.get("text", "") for s in record.get("sources", []))
        return [Turn(record["answer"], texts, record.get("question", ""))]
    found: list[Turn] = []
    sources: list[str] = []
    user = ""
    for message in record["messages"]:
        text = content(message)
        if message["role"] == "user":
            user += text + "\n"
        elif message["role"] != "assistant":
            sources.append("\n".join(_fields(payload(text))) or text)
        elif text:
            found.append(Turn(text, tuple(sources), user))
    return found


def portuguese(record: Record) -> bool:
    """Tell whether the record writes numbers the Brazilian way."""
    return str(record.get("language", "")).lower().startswith("pt")


def read(record: Record, *texts: str) -> list[Value]:
    """List the values of some raw texts of a record."""
    return [value for text in texts for value in find(prepare(plain(text)), portuguese(record))]
