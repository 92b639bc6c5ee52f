"""The options of every command that calls a model. Imported for --help, so it imports nothing heavy."""

from collections.abc import Collection, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Context, Option

from contractiq_eval.cli.unused_options import warn_of_unused

if TYPE_CHECKING:
    from contractiq_eval.adapters.http.client import Limits
    from contractiq_eval.adapters.http.outage import OutageError
    from contractiq_eval.adapters.providers.chat import ChatModel, ChatReply, Prompt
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

    def warn_of_unused(self, context: Context, hosted: Collection[str], *, embeds: bool = False) -> None:
        """`hosted` names the chat models that a server will be asked for. With `embeds`, one is asked for vectors."""
        from contractiq_eval.adapters.providers.connect import is_anthropics

        if not hosted:
            names = ["base_url", "concurrency", "cache", "no_cache", *([] if embeds else ["timeout", "retries"])]
            warn_of_unused(context, names, "this run asks no server for a reply.")
            return
        if all(map(is_anthropics, hosted)):
            warn_of_unused(context, ["base_url"], "a claude model goes to Anthropic, or to ANTHROPIC_BASE_URL.")
        if self.no_cache:
            warn_of_unused(context, ["cache"], "--no-cache was given too.")

    def limits(self) -> "Limits":
        from contractiq_eval.adapters.http.client import Limits

        return Limits(self.timeout, self.retries)

    def open_chat(self, name: str) -> AbstractContextManager["ChatModel"]:
        from contractiq_eval.adapters.providers.connect import open_chat

        return open_chat(name, self.base_url, self.limits())

    def ask_all(self, model: "ChatModel", prompts: Sequence["Prompt"]) -> "Run[list[ChatReply | OutageError]]":
        from contractiq_eval.adapters.providers.batch import ask_all
        from contractiq_eval.adapters.providers.cache import ReplyCache
        from contractiq_eval.adapters.providers.scripted import ScriptedChat

        # A script costs nothing to run again, and may have changed since.
        cache = None if self.no_cache or isinstance(model, ScriptedChat) else ReplyCache(self.cache)
        try:
            return (yield from ask_all(model, prompts, cache, self.concurrency))
        except KeyboardInterrupt as interrupt:
            if cache:
                interrupt.add_note(f"The replies that came are in {self.cache}. The same command asks for the rest.")
            raise
