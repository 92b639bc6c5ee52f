"""The options of every command that calls a model. Imported for --help, so it imports nothing heavy."""

from collections.abc import Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option

if TYPE_CHECKING:
    from contractiq_eval.adapters.http.client import Limits
    from contractiq_eval.adapters.http.outage import OutageError
    from contractiq_eval.adapters.providers.chat import ChatModel, Prompt, Reply
    from contractiq_eval.adapters.providers.openai import OpenAiEmbedder
    from contractiq_eval.core.events import Run

Timeout = Annotated[float, Option(min=0.001, metavar="SECONDS", help="The total deadline of each request.")]
Retries = Annotated[
    int, Option(min=0, max=10, metavar="N", help="Further attempts after a passing fault. Honours Retry-After.")
]


@dataclass(frozen=True)
class ProviderOptions:
    base_url: Annotated[
        str | None, Option(metavar="URL", help="An OpenAI-compatible server, such as http://localhost:11434/v1.")
    ] = None
    timeout: Timeout = 120.0
    retries: Retries = 0
    concurrency: Annotated[int, Option(min=1, max=64, metavar="N", help="The most requests in flight at once.")] = 4
    cache: Annotated[Path, Option(metavar="FILE", help="Where replies are kept, so that none is paid for twice.")] = (
        Path(".contractiq-eval", "replies.jsonl")
    )
    no_cache: Annotated[bool, Option("--no-cache", help="Ask afresh, and keep no reply.")] = False

    def limits(self) -> "Limits":
        from contractiq_eval.adapters.http.client import Limits

        return Limits(self.timeout, self.retries)

    def open_chat(self, name: str) -> AbstractContextManager["ChatModel"]:
        from contractiq_eval.adapters.providers.connect import open_chat

        return open_chat(name, self.base_url, self.limits())

    def open_embedder(self, name: str) -> AbstractContextManager["OpenAiEmbedder"]:
        from contractiq_eval.adapters.providers.connect import open_embedder

        return open_embedder(name, self.base_url, self.limits())

    def ask_all(self, model: "ChatModel", prompts: Sequence["Prompt"]) -> "Run[list[Reply | OutageError]]":
        from contractiq_eval.adapters.providers.batch import ask_all
        from contractiq_eval.adapters.providers.cache import ReplyCache
        from contractiq_eval.adapters.providers.scripted import ScriptedChat

        is_cached = not (self.no_cache or isinstance(model, ScriptedChat))
        return ask_all(model, prompts, ReplyCache(self.cache) if is_cached else None, self.concurrency)
