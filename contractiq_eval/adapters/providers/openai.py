"""Chat completions and embeddings, as OpenAI, Ollama and gateways serve them."""

import time
from collections.abc import Sequence

from pydantic import Field, FiniteFloat, NonNegativeInt

from contractiq_eval.adapters.http.client import HttpClient, Response
from contractiq_eval.adapters.http.error_status import CONTENT_FILTER, UNSUPPORTED_PARAMETER
from contractiq_eval.adapters.http.outage import OutageCause, OutageError
from contractiq_eval.adapters.providers.chat import ChatReply, Prompt, Stop
from contractiq_eval.adapters.providers.hosted import HostedModel
from contractiq_eval.core.model import Json, Model

HOST = "api.openai.com"
_CHAT = "/chat/completions"
_OLDER_LIMIT, _NEWER_LIMIT = "max_tokens", "max_completion_tokens"
_NEWER_LIMIT_HOSTS = (HOST, ".openai.azure.com", ".services.ai.azure.com", ".cognitiveservices.azure.com")
_EMBEDDING_BATCH = 16
_STOPS = {"length": Stop.TRUNCATED, "content_filter": Stop.REFUSED}
# Some compatible servers give no reason for a reply that simply ended.
_NATURAL_ENDS = (None, "", "stop", "eos", "eos_token", "end_turn")


class _ContentPart(Model):
    type: str
    text: str | None = None
    refusal: str | None = None


class _AssistantMessage(Model):
    """Mistral's and other reasoning models give `content` as a list, of which only the text is the reply."""

    content: str | list[_ContentPart] | None = None
    refusal: str | None = None

    @property
    def text(self) -> str | None:
        if not isinstance(self.content, list):
            return self.content
        texts = [part.text for part in self.content if part.type in ("text", "output_text") and part.text is not None]
        return "".join(texts) if texts else None

    @property
    def refusal_text(self) -> str:
        parts = self.content if isinstance(self.content, list) else []
        return self.refusal or "".join(part.refusal or "" for part in parts)


class _Choice(Model):
    message: _AssistantMessage
    finish_reason: str | None = None

    @property
    def stop(self) -> Stop:
        if self.message.refusal_text:
            return Stop.REFUSED
        if self.finish_reason not in _NATURAL_ENDS:
            return _STOPS.get(self.finish_reason or "", Stop.TRUNCATED)
        if self.message.text is None:
            raise OutageError(OutageCause.WRONG_SHAPE, "the response has neither content nor a refusal.")
        return Stop.COMPLETE


class _CompletionUsage(Model):
    prompt_tokens: NonNegativeInt | None = None
    completion_tokens: NonNegativeInt | None = None


class _Completion(Model):
    choices: list[_Choice] = Field(min_length=1)
    model: str | None = None
    usage: _CompletionUsage | None = None


class OpenAiChat(HostedModel):
    """This is a chat model behind OpenAI's API, or a compatible one.

    The output limit has two names. OpenAI's reasoning models refuse the older, Mistral's models on the same Azure
    hosts refuse the newer, and Ollama ignores it. The host decides which is tried first, and a refusal corrects that.
    """

    def __init__(self, name: str, client: HttpClient) -> None:
        super().__init__(name, client)
        self._limit_name = _NEWER_LIMIT if client.address.url.host.endswith(_NEWER_LIMIT_HOSTS) else _OLDER_LIMIT

    def complete(self, prompt: Prompt) -> ChatReply:
        started = time.perf_counter()
        try:
            response = self._post(prompt)
        except OutageError as outage:
            if outage.code != CONTENT_FILTER:
                raise
            # Azure answers a filtered prompt with 400, and a filtered reply with 200.
            return ChatReply(text="", stop=Stop.REFUSED, model=self.name, seconds=time.perf_counter() - started)
        choice, usage = response.value.choices[0], response.value.usage or _CompletionUsage()
        return ChatReply(
            text=choice.message.refusal_text or choice.message.text or "",
            stop=choice.stop,
            model=response.value.model or self.name,
            seconds=response.seconds,
            input_tokens=usage.prompt_tokens,
            output_tokens=usage.completion_tokens,
        )

    def _post(self, prompt: Prompt) -> Response[_Completion]:
        tried = self._limit_name
        try:
            return self.client.post(_CHAT, self._body(prompt, tried), _Completion)
        except OutageError as outage:
            if outage.code not in UNSUPPORTED_PARAMETER or tried not in outage.fields:
                raise
        self._limit_name = other = _OLDER_LIMIT if tried == _NEWER_LIMIT else _NEWER_LIMIT
        return self.client.post(_CHAT, self._body(prompt, other), _Completion)

    def _body(self, prompt: Prompt, limit_name: str) -> Json:
        system = [{"role": "system", "content": prompt.system}] if prompt.system else []
        body: Json = {
            "model": self.name,
            "messages": [*system, {"role": "user", "content": prompt.user}],
            limit_name: prompt.max_tokens,
        }
        return body if prompt.temperature is None else body | {"temperature": prompt.temperature}


class _Embedding(Model):
    index: int = 0  # Gemini leaves out a zero.
    embedding: list[FiniteFloat] = Field(min_length=1)


class _Embeddings(Model):
    data: list[_Embedding]


class OpenAiEmbedder(HostedModel):
    """This is an embedding model behind OpenAI's API, or a compatible one."""

    def embed(self, texts: Sequence[str]) -> list[list[float]]:
        """One vector for each text, in order. Raises OutageError."""
        starts = range(0, len(texts), _EMBEDDING_BATCH)
        vectors = [vector for start in starts for vector in self._embed_batch(texts[start : start + _EMBEDDING_BATCH])]
        if len(set(map(len, vectors))) > 1:
            raise OutageError(OutageCause.WRONG_SHAPE, "the embeddings differ in length.")
        return vectors

    def _embed_batch(self, texts: Sequence[str]) -> list[list[float]]:
        body = {"model": self.name, "input": list(texts), "encoding_format": "float"}
        items = sorted(self.client.post("/embeddings", body, _Embeddings).value.data, key=lambda item: item.index)
        if [item.index for item in items] != list(range(len(texts))):
            raise OutageError(OutageCause.WRONG_SHAPE, "the response does not hold one embedding for each text.")
        return [item.embedding for item in items]
