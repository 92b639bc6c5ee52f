"""Anthropic's Messages API."""

from pydantic import NonNegativeInt

from contractiq_eval.adapters.providers.chat import ChatReply, Prompt, Stop
from contractiq_eval.adapters.providers.hosted import HostedModel
from contractiq_eval.core.model import Json, Model

HOST = "api.anthropic.com"
HEADERS = {"anthropic-version": "2023-06-01"}
# Every other reason, such as max_tokens, model_context_window_exceeded or pause_turn, leaves the reply unfinished.
_STOPS = {"end_turn": Stop.COMPLETE, "stop_sequence": Stop.COMPLETE, "refusal": Stop.REFUSED}


class _ContentBlock(Model):
    type: str
    text: str = ""


class _MessageUsage(Model):
    input_tokens: NonNegativeInt
    output_tokens: NonNegativeInt
    cache_creation_input_tokens: NonNegativeInt | None = None
    cache_read_input_tokens: NonNegativeInt | None = None

    @property
    def all_input_tokens(self) -> int:
        """`input_tokens` leaves out whatever was written to the prompt cache or read from it."""
        return self.input_tokens + (self.cache_creation_input_tokens or 0) + (self.cache_read_input_tokens or 0)


class _Message(Model):
    content: list[_ContentBlock]
    stop_reason: str
    model: str | None = None
    usage: _MessageUsage | None = None


class AnthropicChat(HostedModel):
    """This is a chat model behind Anthropic's Messages API."""

    def complete(self, prompt: Prompt) -> ChatReply:
        response = self.client.post("/v1/messages", self._body(prompt), _Message)
        message, usage = response.value, response.value.usage
        return ChatReply(
            text="".join(block.text for block in message.content if block.type == "text"),
            stop=_STOPS.get(message.stop_reason, Stop.TRUNCATED),
            model=message.model or self.name,
            seconds=response.seconds,
            input_tokens=usage.all_input_tokens if usage else None,
            output_tokens=usage.output_tokens if usage else None,
        )

    def _body(self, prompt: Prompt) -> Json:
        body = {
            "model": self.name,
            "max_tokens": prompt.max_tokens,
            "system": prompt.system or None,
            "temperature": prompt.temperature,
            "messages": [{"role": "user", "content": prompt.user}],
        }
        return {key: value for key, value in body.items() if value is not None}
