"""Chat completions and embeddings, as OpenAI, Ollama and gateways serve them."""

from collections.abc import Sequence

from pydantic import Field, FiniteFloat, NonNegativeInt

from contractiq_eval.adapters.http.outage import Cause, OutageError
from contractiq_eval.adapters.providers.chat import ChatReply, Prompt, Stop
from contractiq_eval.adapters.providers.hosted import HostedModel
from contractiq_eval.core.model import Json, Model

HOST = "api.openai.com"
_EMBEDDING_BATCH = 16
_STOPS = {"length": Stop.TRUNCATED, "content_filter": Stop.REFUSED}
# Some compatible servers give no reason for a reply that simply ended.
_NATURAL_ENDS = (None, "", "stop", "eos", "eos_token", "end_turn")


class _AssistantMessage(Model):
    content: str | None = None
    refusal: str | None = None


class _Choice(Model):
    message: _AssistantMessage
    finish_reason: str | None = None

    @property
    def stop(self) -> Stop:
        if self.message.refusal:
            return Stop.REFUSED
        if self.finish_reason not in _NATURAL_ENDS:
            return _STOPS.get(self.finish_reason or "", Stop.TRUNCATED)
        if self.message.content is None:
            raise OutageError(Cause.WRONG_SHAPE, "the response has neither content nor a refusal.")
        return Stop.COMPLETE


class _CompletionUsage(Model):
    prompt_tokens: NonNegativeInt | None = None
    completion_tokens: NonNegativeInt | None = None


class _Completion(Model):
    choices: list[_Choice] = Field(min_length=1)
    model: str | None = None
    usage: _CompletionUsage | None = None


class OpenAiChat(HostedModel):
    def complete(self, prompt: Prompt) -> ChatReply:
        response = self.client.post("/chat/completions", self._body(prompt), _Completion)
        choice, usage = response.value.choices[0], response.value.usage or _CompletionUsage()
        return ChatReply(
            text=choice.message.refusal or choice.message.content or "",
            stop=choice.stop,
            model=response.value.model or self.name,
            seconds=response.seconds,
            input_tokens=usage.prompt_tokens,
            output_tokens=usage.completion_tokens,
        )

    def _body(self, prompt: Prompt) -> Json:
        system = [{"role": "system", "content": prompt.system}] if prompt.system else []
        # OpenAI's reasoning models refuse the older name, and Ollama knows no other.
        is_openai = self.client.address.url.host.endswith((HOST, ".openai.azure.com"))
        body: Json = {
            "model": self.name,
            "messages": [*system, {"role": "user", "content": prompt.user}],
            "max_completion_tokens" if is_openai else "max_tokens": prompt.max_tokens,
        }
        return body if prompt.temperature is None else body | {"temperature": prompt.temperature}


class _Embedding(Model):
    index: int
    embedding: list[FiniteFloat] = Field(min_length=1)


class _Embeddings(Model):
    data: list[_Embedding]


class OpenAiEmbedder(HostedModel):
    def embed(self, texts: Sequence[str]) -> list[list[float]]:
        """One vector for each text, in order. Raises OutageError."""
        starts = range(0, len(texts), _EMBEDDING_BATCH)
        vectors = [vector for start in starts for vector in self._embed_batch(texts[start : start + _EMBEDDING_BATCH])]
        if len(set(map(len, vectors))) > 1:
            raise OutageError(Cause.WRONG_SHAPE, "the embeddings differ in length.")
        return vectors

    def _embed_batch(self, texts: Sequence[str]) -> list[list[float]]:
        body = {"model": self.name, "input": list(texts), "encoding_format": "float"}
        items = sorted(self.client.post("/embeddings", body, _Embeddings).value.data, key=lambda item: item.index)
        if [item.index for item in items] != list(range(len(texts))):
            raise OutageError(Cause.WRONG_SHAPE, "the response does not hold one embedding for each text.")
        return [item.embedding for item in items]
