"""Reads a list of messages in OpenAI's shape or Anthropic's. A fault raises ValueError, with its place and its fix."""

import json
from dataclasses import replace

from contractiq_eval.core.model import Json
from contractiq_eval.suites.transcripts.conversation import Conversation, Dialect, Role, Source, ToolCall, Turn, parsed
from contractiq_eval.suites.transcripts.paths import Path, format_path
from contractiq_eval.suites.transcripts.tools import is_write

_SYSTEM_ROLES = ("system", "developer")
_ROLES = (*_SYSTEM_ROLES, *Role, "tool")
_TEXT_BLOCKS = ("text", "input_text", "output_text")


def _fault(path: Path, problem: str) -> ValueError:
    return ValueError(f"{format_path(path)}: {problem}")


def texts_in(content: object, path: Path) -> list[tuple[str, Path]]:
    """Each text of a message's content, with its path. Images and reasoning blocks are no text."""
    if content is None or isinstance(content, str):
        return [(content, path)] if content else []
    if not isinstance(content, list) or not all(isinstance(block, dict) for block in content):
        raise _fault(path, "should be text or a list of content blocks. Write it as one of those.")
    blocks = [(at, block.get("text")) for at, block in enumerate(content) if block.get("type") in _TEXT_BLOCKS]
    return [(text, (*path, at, "text")) for at, text in blocks if isinstance(text, str) and text]


def source_in(content: object, index: int, path: Path) -> Source:
    """The content of a system message or of a tool's result. Some programs log the result as an object."""
    is_blocks = isinstance(content, list) and all(isinstance(b, dict) and b.get("type") == "text" for b in content)
    if not is_blocks or not (texts := texts_in(content, path)):
        return Source.of("" if content is None else content, index, path)
    text = "\n".join(text for text, _ in texts)
    return Source(text, index, path, texts[-1][1], parsed(text))


class MessageReader:
    """Adds each message to a conversation. `writes` holds the globs of the tools that write, if the user gave any."""

    def __init__(self, conversation: Conversation, writes: tuple[str, ...] | None) -> None:
        self._conversation, self._writes = conversation, writes

    def read(self, message: object, index: int, path: Path) -> None:
        if not isinstance(message, dict) or message.get("role") not in _ROLES:
            raise _fault(path, f"a message needs a 'role', which is one of: {', '.join(_ROLES)}. Give it one.")
        role, content, at = message["role"], message.get("content"), (*path, "content")
        if role == "tool":
            self._add_result(Dialect.OPENAI, message, message.get("tool_call_id"), index, path)
        elif role in _SYSTEM_ROLES:
            self._conversation.sources.append(replace(source_in(content, index, at), is_system=True))
        else:
            if texts := texts_in(content, at):
                text = "\n".join(text for text, _ in texts)
                self._conversation.turns.append(Turn(Role(role), text, index, texts[-1][1]))
            for place, block in enumerate(content) if isinstance(content, list) else ():
                self._read_block(block, index, (*at, place))
            self._read_openai_calls(message.get("tool_calls") or [], index, (*path, "tool_calls"))

    def _read_block(self, block: Json, index: int, path: Path) -> None:
        if block.get("type") == "tool_use":
            self._add_call(Dialect.ANTHROPIC, block.get("id"), block.get("name"), block.get("input"), index, path)
        elif block.get("type") == "tool_result":
            self._add_result(Dialect.ANTHROPIC, block, block.get("tool_use_id"), index, path)

    def _read_openai_calls(self, calls: object, index: int, path: Path) -> None:
        for place, call in enumerate(calls if isinstance(calls, list) else [None]):
            if not isinstance(call, dict) or not isinstance(function := call.get("function"), dict):
                raise _fault(path, "should be a list of calls. Give each a 'function' with 'name' and 'arguments'.")
            name, arguments = function.get("name"), function.get("arguments")
            self._add_call(Dialect.OPENAI, call.get("id"), name, arguments, index, (*path, place))

    def _require(self, dialect: Dialect, path: Path) -> None:
        if (earlier := self._conversation.dialect) not in (None, dialect):
            raise _fault(path, f"mixed shapes: this is in {dialect}'s, and an earlier call in {earlier}'s. Use one.")
        self._conversation.dialect = dialect

    def _add_call(
        self, dialect: Dialect, call_id: object, name: object, arguments: object, index: int, path: Path
    ) -> None:
        self._require(dialect, path)
        if not isinstance(name, str) or not name:
            raise _fault(path, "a tool call has no 'name'. Add the tool's.")
        if not isinstance(arguments, str | dict):
            given = "missing" if arguments is None else json.dumps(arguments)[:40]
            raise _fault(path, f"the arguments of {name} are {given}. Give an object, or the text that the model sent.")
        # Text that is no JSON object is what a model really sent, and so is a matter for the gates.
        value = parsed(arguments.strip() or "{}") if isinstance(arguments, str) else arguments
        usable, writes = value if isinstance(value, dict) else None, is_write(name, self._writes)
        self._conversation.calls.append(ToolCall(str(call_id or ""), name, usable, index, path, writes))

    def _add_result(self, dialect: Dialect, result: Json, call_id: object, index: int, path: Path) -> None:
        self._require(dialect, path)
        calls = self._conversation.calls
        waiting = [at for at, call in enumerate(calls) if call.id == str(call_id or "") and call.result is None]
        if not waiting:
            raise _fault(path, f"a tool result answers no call (its id is {call_id!r}). Add the call, or remove this.")
        # Some programs use an id twice, so the result goes to the latest message that waits for it.
        at = next(at for at in waiting if calls[at].index == calls[waiting[-1]].index)
        source = source_in(result.get("content"), index, (*path, "content"))
        calls[at] = replace(calls[at], result=source, is_marked_as_error=result.get("is_error") is True)
        self._conversation.sources.append(source)
