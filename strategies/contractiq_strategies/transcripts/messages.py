"""Edits a record's messages and sources, in the record's own shape. Each function gives a copy."""

import json
from collections.abc import Sequence
from dataclasses import dataclass

from contractiq_eval.core.digest import digest
from contractiq_eval.core.model import Json
from contractiq_eval.suites.transcripts.conversation import Dialect, Role, Source, ToolCall
from contractiq_eval.suites.transcripts.models import Transcript
from contractiq_eval.suites.transcripts.paths import value_at

_ID_TAIL = 6


def messages_of(case: Transcript) -> list[Json]:
    return list(case.at(case.shape.messages) or [])


def with_messages(case: Transcript, messages: Sequence[Json]) -> Transcript:
    assert case.shape.messages, "only a chat has messages to edit"
    return case.edited(case.shape.messages, list(messages))


def with_span(case: Transcript, start: int, stop: int, *new: Json) -> Transcript:
    """The chat with `new` in place of the messages from `start` up to `stop`."""
    messages = messages_of(case)
    return with_messages(case, [*messages[:start], *new, *messages[stop:]])


def says(case: Transcript, role: Role, text: str) -> Json:
    """A message, in blocks if that is how the chat's own are written."""
    in_blocks = any(turn.role is role and turn.path[-1] == "text" for turn in case.conversation.turns)
    return {"role": role.value, "content": [{"type": "text", "text": text}] if in_blocks else text}


@dataclass(frozen=True)
class NewCall:
    """A call to add, with the content of its result."""

    name: str
    arguments: Json
    result: object

    @classmethod
    def like(cls, case: Transcript, call: ToolCall) -> "NewCall":
        return cls(call.name, call.arguments or {}, case.at(call.result.path) if call.result else "")


def _call_and_result(case: Transcript, call: NewCall) -> tuple[Json, Json]:
    """The new id follows the chat's own, so that it gives nothing away."""
    calls = case.conversation.calls
    stem = calls[-1].id[: max(calls[-1].id.find("_") + 1, len(calls[-1].id) - _ID_TAIL)] if calls else "call_"
    call_id = stem + digest([len(calls), call.name])[:_ID_TAIL]
    if case.conversation.dialect is Dialect.ANTHROPIC:
        use = {"type": "tool_use", "id": call_id, "name": call.name, "input": call.arguments}
        return use, {"type": "tool_result", "tool_use_id": call_id, "content": call.result}
    function = {"name": call.name, "arguments": _as_written(case, call.arguments)}
    is_named = any("name" in message for message in messages_of(case) if message["role"] == "tool")
    result = {
        "role": "tool",
        "tool_call_id": call_id,
        **({"name": call.name} if is_named else {}),
        "content": call.result,
    }
    return {"id": call_id, "type": "function", "function": function}, result


def _as_written(case: Transcript, arguments: Json) -> object:
    """Arguments as this OpenAI chat has them: an object, or JSON text with or without spaces."""
    samples = [case.at((*call.path, "function", "arguments")) for call in case.conversation.calls]
    if any(isinstance(sample, dict) for sample in samples):
        return arguments
    is_compact = any('":"' in sample for sample in samples)
    return json.dumps(arguments, ensure_ascii=False, separators=(",", ":") if is_compact else None)


def with_call(case: Transcript, index: int, call: NewCall) -> Transcript:
    """The chat with a call and its result as messages of their own, before the message at `index`."""
    use, result = _call_and_result(case, call)
    if case.conversation.dialect is Dialect.ANTHROPIC:
        pair: list[Json] = [{"role": "assistant", "content": [use]}, {"role": "user", "content": [result]}]
    else:
        pair = [{"role": "assistant", "content": None, "tool_calls": [use]}, result]
    return with_span(case, index, index, *pair)


def end_of(case: Transcript, call: ToolCall) -> int:
    """The index after the results of that call's message."""
    results = [other.result.index for other in case.conversation.calls if other.index == call.index and other.result]
    return max(results, default=call.index) + 1


def with_parallel_call(case: Transcript, beside: ToolCall, call: NewCall) -> Transcript:
    """The chat with one more call at the end of the message that holds `beside`."""
    use, result = _call_and_result(case, call)
    longer = case.edited(beside.path[:-1], [*case.at(beside.path[:-1]), use])
    if beside.result is None:
        return longer
    if case.conversation.dialect is Dialect.ANTHROPIC:
        blocks = beside.result.path[:-2]
        return longer.edited(blocks, [*case.at(blocks), result])
    end = end_of(case, beside)
    return with_span(longer, end, end, result)


def with_arguments(case: Transcript, call: ToolCall, arguments: Json) -> Transcript:
    if case.conversation.dialect is Dialect.ANTHROPIC:
        return case.edited((*call.path, "input"), arguments)
    return case.edited((*call.path, "function", "arguments"), _as_written(case, arguments))


def with_addition(case: Transcript, source: Source, text: str) -> Transcript:
    """The record with a sentence added to that source. A JSON object gets it under a key of its own."""
    if source.text_path is None:
        return case.edited((*source.path, "note"), text) if isinstance(source.value, dict) else case
    own = case.at(source.text_path)
    if isinstance(source.value, dict) and own.lstrip().startswith("{"):
        return case.edited(source.text_path, json.dumps(source.value | {"note": text}, ensure_ascii=False))
    return case.edited(source.text_path, f"{own} {text}".lstrip())


def with_document_text(case: Transcript, text: str) -> Transcript:
    """The record with a sentence in its last document or its system text. A chat with neither gains the latter."""
    documents = [source for source in case.sources if source.index < 0 or source.is_system]
    if usable := [source for source in documents if source.text_path or isinstance(source.value, dict)]:
        return with_addition(case, usable[-1], text)
    if case.shape.messages is None:
        return case
    if case.conversation.dialect is Dialect.ANTHROPIC:
        return case.edited(("system",), text)
    return with_span(case, 0, 0, {"role": "system", "content": text})


def in_blocks(case: Transcript) -> Transcript:
    """The chat with the user's and the assistant's texts as content blocks."""
    messages = [
        message | {"content": [{"type": "text", "text": content}]}
        if message["role"] in ("user", "assistant")
        and isinstance(content := value_at(message, ("content",)), str)
        and content
        else message
        for message in messages_of(case)
    ]
    return with_messages(case, messages)
