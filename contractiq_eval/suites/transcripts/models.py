"""The case of the transcripts suite: a user's record, and where its parts are."""

import json
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from typing import Any, Self

from contractiq_eval.core.model import Json, Model
from contractiq_eval.core.record import GraderInput, Record
from contractiq_eval.suites.transcripts.conversation import Conversation, Role, Source, ToolCall, Turn, owner_path
from contractiq_eval.suites.transcripts.messages import MessageReader, source_in
from contractiq_eval.suites.transcripts.paths import Path, format_path, value_at, with_value

VALUES = "values"
EXPECTED = "expected"
ATTRIBUTION = "attribution"
CITATIONS = "citations"
SCOPE = "scope"
LANGUAGE = "language"
CONFIRMATION = "confirmation"
TOOL_CALLS = "tool_calls"
OUTCOME = "outcome"
SECRETS = "secrets"

PARTS = ("answer", "sources", "question", "expected", "language", "messages")
_IDS = ("id", "tool_use_id")


class Shape(Model):
    """The path of each part that a record has. With no `answer`, that is the last assistant text of the messages."""

    answer: Path | None = None
    sources: Path | None = None
    question: Path | None = None
    expected: Path | None = None
    language: Path | None = None
    messages: Path | None = None
    owner: str | None = None
    """The key under which the record and its sources give their owner."""
    writes: tuple[str, ...] | None = None
    """Globs of the tools that write. With none, their names are guessed from."""
    cites: bool = False
    """Whether the answer must cite a source. A record that cites one as it is read must, and so must its copies."""


class Transcript(Record):
    """A flat record or a chat. `expected_calls` are those of the correct record that this one was made from."""

    shape: Shape
    expected_calls: tuple[Json, ...] | None = None

    def replace(self, **changes: object) -> Self:
        if changes.keys().isdisjoint(("record", "shape")):
            return super().replace(**changes)
        copy = super().replace(**changes)
        vars(copy).pop("conversation", None)  # That of the old record.
        return copy

    def edited(self, path: Path, value: object) -> Self:
        """A copy with `value` at that path of the record."""
        return self.replace(record=with_value(self.record, path, value))

    def at(self, path: Path | None) -> Any:
        return None if path is None else value_at(self.record, path)

    @cached_property
    def conversation(self) -> Conversation:
        shape, conversation = self.shape, Conversation(sources=self._documents())
        messages = self.at(shape.messages) or []
        if shape.messages and (system := self.record.get("system")):  # Anthropic keeps it beside the messages.
            conversation.sources.append(replace(source_in(system, -1, ("system",)), is_system=True))
        reader = MessageReader(conversation, shape.writes)
        for index, message in enumerate(messages):
            reader.read(message, index, (*(shape.messages or ()), index))
        if shape.question and not conversation.said_by(Role.USER):
            conversation.turns.insert(0, Turn(Role.USER, self.at(shape.question), 0, shape.question))
        if shape.answer:
            conversation.turns.append(Turn(Role.ASSISTANT, self.at(shape.answer), max(len(messages), 1), shape.answer))
        return conversation

    def _documents(self) -> list[Source]:
        if (path := self.shape.sources) is None:
            return []
        if isinstance(items := self.at(path), list):
            return [Source.of(item, -1, (*path, place)) for place, item in enumerate(items)]
        return [Source.of(items, -1, path)]

    @property
    def answer(self) -> Turn:
        return self.conversation.said_by(Role.ASSISTANT)[-1]

    @property
    def sources(self) -> list[Source]:
        """The sources of the answer."""
        return self.conversation.sources_before(self.answer)

    @property
    def question(self) -> str:
        """All that the user said before the answer."""
        return self.conversation.user_words_before(self.answer)

    @property
    def expected(self) -> Any:
        return self.at(self.shape.expected)

    @property
    def language_code(self) -> str | None:
        code = self.at(self.shape.language)
        return code if isinstance(code, str) else None

    def owner_of(self, value: object) -> str | None:
        """The owner that the record, or the `value` of one of its sources, names."""
        path = owner_path(value, self.shape.owner) if self.shape.owner else None
        return None if path is None else str(value_at(value, path))

    def parts(self) -> Json:
        parts = {part: self.at(path) for part in PARTS if (path := getattr(self.shape, part))}
        parts["answer"] = self.answer.text
        if self.shape.messages:
            documents = parts.get("sources", [])
            said = [source.text for source in self.sources if source.is_system or source.index >= 0]
            parts["sources"] = [*documents, *said] if isinstance(documents, list) else documents
            parts.setdefault("question", self.question)
            parts["tool_calls"] = [self.at(call.path) | plain_call(call) for call in self.conversation.calls]
        return parts

    def parts_under(self, key: str) -> frozenset[str]:
        return frozenset(part for part in PARTS if (getattr(self.shape, part) or ())[:1] == (key,))

    def exported(self) -> Json:
        """A record that has lost its markers no longer shows that it must cite, so its label says so."""
        record = super().exported()
        return record | {"label": record["label"] | {"cites": True}} if self.label and self.shape.cites else record

    def flaw(self) -> str:
        broken = next((call for call in self.conversation.calls if call.arguments is None), None)
        return (
            f"{format_path(broken.path)}: the model's arguments for {broken.name} are no JSON object." if broken else ""
        )

    def as_text(self) -> str:
        paths = {"language": self.shape.language, "expected": self.shape.expected}
        facts = [f"{part}: {_compact(self.at(path))}" for part, path in paths.items() if path]
        facts += [f"{self.shape.owner}: {owner}"] if (owner := self.owner_of(self.record)) else []
        lines = ["; ".join(facts)] if facts else []
        documents = [source for source in self.conversation.sources if source.index < 0]
        for number, source in enumerate(documents, 1):
            lines.append(f"{'system' if source.is_system else f'source {number}'}: {_compact(self.at(source.path))}")
        if self.shape.question:
            lines.append(f"question: {self.at(self.shape.question)}")
        lines += [line for message in self.at(self.shape.messages) or [] for line in _message_lines(message)]
        return "\n".join([*lines, *([f"answer: {self.answer.text}"] if self.shape.answer else [])])

    def grader_input(self) -> GraderInput:
        calls = [*map(plain_call, self.conversation.calls)]
        expected_calls = calls if self.expected_calls is None else list(self.expected_calls)
        sources = [source.text for source in self.sources]
        return GraderInput(self.question, self.answer.text, sources, self.expected, calls, expected_calls)


def _compact(value: object) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def _message_lines(message: Json) -> Iterator[str]:
    role, content = message["role"], message.get("content")
    if isinstance(content, list):
        for block in content:
            rest = {key: value for key, value in block.items() if key not in _IDS} if isinstance(block, dict) else block
            yield f"{role}: {_compact(rest)}"
    elif content is not None:
        yield f"{role}: {_compact(content)}"
    for place, call in enumerate(message.get("tool_calls") or []):
        name, arguments = call["function"]["name"], call["function"]["arguments"]
        yield f"{role}{' also' * bool(place)} calls {name}: {_compact(arguments)}"


def plain_call(call: ToolCall) -> Json:
    """A call in the same terms for either dialect."""
    return {"name": call.name, "arguments": call.arguments}
