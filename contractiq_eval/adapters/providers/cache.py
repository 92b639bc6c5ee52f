"""Keeps each reply on disk as it arrives, so that rescoring is free and a broken run resumes."""

from pathlib import Path
from threading import Lock

from contractiq_eval.adapters.providers.chat import ChatModel, ChatReply, Prompt
from contractiq_eval.core.digest import digest
from contractiq_eval.core.model import FormatVersion, Model
from contractiq_eval.files import journal


class _Entry(Model):
    format_version: FormatVersion = 1
    key: str
    reply: ChatReply


def _key(model: ChatModel, prompt: Prompt) -> str:
    return digest([model.name, model.endpoint, prompt.to_json()])


class ReplyCache:
    """Any number of models may share one. The file holds the replies, and only a hash of each prompt."""

    def __init__(self, path: Path) -> None:
        self._path, self._lock = path, Lock()
        # A place that cannot be written should come to light before the first reply is paid for.
        journal.append(path)
        self._replies = {entry.key: entry.reply for entry in journal.entries(path, _Entry)}

    def get(self, model: ChatModel, prompt: Prompt) -> ChatReply | None:
        """A cached reply keeps the latency and the token counts that were measured."""
        reply = self._replies.get(_key(model, prompt))
        return reply.replace(cached=True) if reply else None

    def put(self, model: ChatModel, prompt: Prompt, reply: ChatReply) -> None:
        key = _key(model, prompt)
        with self._lock:
            journal.append(self._path, _Entry(key=key, reply=reply).to_json())
            self._replies[key] = reply
