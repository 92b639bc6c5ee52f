"""A stand-in for a model, for demos and tests."""

import time
from collections.abc import Callable
from dataclasses import dataclass

from contractiq_eval.adapters.providers.chat import ChatReply, Prompt, Stop


@dataclass(frozen=True)
class ScriptedChat:
    """A scripted model answers from a function, and counts a word as a token.

    `script` returns the reply, or None to refuse, and may raise OutageError.
    """

    name: str
    script: Callable[[Prompt], str | None]
    endpoint = "scripted"

    @property
    def caveat(self) -> str:
        return f"{self.name} is a scripted offline model, not a real one. Its results are simulated."

    def complete(self, prompt: Prompt) -> ChatReply:
        started = time.perf_counter()
        text = self.script(prompt)
        return ChatReply(
            text=text or "",
            stop=Stop.REFUSED if text is None else Stop.COMPLETE,
            model=self.name,
            seconds=time.perf_counter() - started,
            input_tokens=len(f"{prompt.system} {prompt.user}".split()),
            output_tokens=len((text or "").split()),
        )
