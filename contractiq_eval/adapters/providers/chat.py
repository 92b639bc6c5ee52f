"""What every chat model is asked, and what it gives back."""

from typing import Protocol

from contractiq_eval.core.model import Choice, Model


class Prompt(Model):
    """A prompt is one request to a chat model. `temperature` is sent only if set, since reasoning models refuse it.

    `tag` is not sent. It keeps equal prompts apart in the cache: give it a case's id, or a sample's number.
    """

    user: str
    system: str = ""
    max_tokens: int = 4096
    temperature: float | None = None
    tag: str = ""


class Stop(Choice):
    """A stop is the reason why a reply ended. Only the text of a complete reply is the model's whole answer."""

    COMPLETE = "complete"
    TRUNCATED = "truncated"
    REFUSED = "refused"


class ChatReply(Model):
    """A reply is a model's text, under the name that its provider reports. A token count not given is None."""

    text: str
    stop: Stop
    model: str
    seconds: float
    input_tokens: int | None = None
    output_tokens: int | None = None
    cached: bool = False


class ChatModel(Protocol):
    """A chat model answers prompts, whether a provider or a script stands behind it."""

    @property
    def name(self) -> str: ...

    @property
    def endpoint(self) -> str:
        """Where the model is served, with no credential."""

    @property
    def caveat(self) -> str | None:
        """What every report that used this model must say about it."""

    def complete(self, prompt: Prompt) -> ChatReply:
        """Raises OutageError where no reply came. Several threads may call it at once."""
