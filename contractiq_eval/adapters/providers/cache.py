"""Keeps each reply on disk as it arrives, so that rescoring is free and a broken run resumes."""

from pathlib import Path

from contractiq_eval.adapters.providers.chat import ChatModel, ChatReply, Prompt
from contractiq_eval.core.digest import digest
from contractiq_eval.core.model import FormatVersion, Model
from contractiq_eval.files.ledger import Ledger


class _ReplyLine(Model):
    format_version: FormatVersion = 1
    key: str
    reply: ChatReply


def _key(model: ChatModel, prompt: Prompt) -> str:
    return digest([model.name, model.endpoint, prompt.to_json()])


class ReplyCache:
    """The cache is a file of replies, under a hash of each one's model and prompt. Models may share one."""

    def __init__(self, path: Path) -> None:
        self._ledger = Ledger(path, _ReplyLine, lambda line: line.key, resume=True)
        self._ledger.begin()

    def get(self, model: ChatModel, prompt: Prompt) -> ChatReply | None:
        """A cached reply keeps the latency and the token counts that were measured."""
        line = self._ledger.lines.get(_key(model, prompt))
        return line.reply.replace(cached=True) if line else None

    def put(self, model: ChatModel, prompt: Prompt, reply: ChatReply) -> None:
        self._ledger.record(_ReplyLine(key=_key(model, prompt), reply=reply))
