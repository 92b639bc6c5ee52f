"""The providers' outage drill: fault schedules, played against the chat and embedding adapters."""

import json
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import groupby

import httpx
from hypothesis import strategies as st
from pydantic import Field

from contractiq_eval.adapters.http.address import Address
from contractiq_eval.adapters.http.client import HttpClient, Limits
from contractiq_eval.adapters.http.credentials import Credentials
from contractiq_eval.adapters.http.outage import OutageError
from contractiq_eval.adapters.providers.anthropic import AnthropicChat
from contractiq_eval.adapters.providers.batch import ask_all
from contractiq_eval.adapters.providers.chat import ChatReply, Prompt, Stop
from contractiq_eval.adapters.providers.openai import OpenAiChat, OpenAiEmbedder
from contractiq_eval.core.drill import Drill
from contractiq_eval.core.events import finish
from contractiq_eval.core.model import Choice, ClosedModel, Json
from contractiq_eval.drills.retries import tried_too_often
from contractiq_strategies.faults import (
    PLANTED_SECRET,
    Fault,
    FaultSchedule,
    PlayedRequest,
    fault_schedules,
    play_faults,
)

_KEY = "key-b81d44c0a7"
_CREDENTIALS = Credentials.of_key(_KEY)
_QUESTIONS = [f"private question {number}" for number in range(8)]

_Result = ChatReply | list[float] | OutageError


class Api(Choice):
    OPENAI_CHAT = "openai-chat"
    ANTHROPIC_CHAT = "anthropic-chat"
    OPENAI_EMBEDDINGS = "openai-embeddings"


class ProviderPlan(ClosedModel):
    """A provider plan is a fault schedule, with the API that meets it and the retries allowed."""

    api: Api
    schedule: FaultSchedule
    retries: int = Field(default=0, ge=0, le=10)


def _question(request: httpx.Request) -> str:
    sent = json.loads(request.content)
    return str(sent["input"][0] if "input" in sent else sent["messages"][-1]["content"])


def _answer(question: str) -> str:
    return f"The answer to {question}."


def _vector(question: str) -> list[float]:
    return [1.0, float(_QUESTIONS.index(question))]


def _respond(request: httpx.Request) -> Json:
    question, model = _question(request), f"model-{_KEY}"  # Even a healthy server may echo a key.
    if request.url.path == "/embeddings":
        return {"model": model, "data": [{"index": 0, "embedding": _vector(question)}]}
    if request.url.path == "/v1/messages":
        return {"model": model, "content": [{"type": "text", "text": _answer(question)}], "stop_reason": "end_turn"}
    return {"model": model, "choices": [{"message": {"content": _answer(question)}, "finish_reason": "stop"}]}


def _embed(embedder: OpenAiEmbedder, question: str) -> _Result:
    try:
        return embedder.embed([question])[0]
    except OutageError as outage:
        return outage


def _ask(api: Api, client: HttpClient) -> Sequence[_Result]:
    if api is Api.OPENAI_EMBEDDINGS:
        return [_embed(OpenAiEmbedder("model", client), question) for question in _QUESTIONS]
    model = OpenAiChat("model", client) if api is Api.OPENAI_CHAT else AnthropicChat("model", client)
    # One at a time, so that a schedule meets the same requests whenever it is replayed.
    return finish(ask_all(model, [Prompt(user=question) for question in _QUESTIONS], concurrency=1))


def _check(question: str, attempts: Sequence[PlayedRequest], result: _Result, plan: ProviderPlan) -> Iterator[str]:
    name, last = f"Call {_QUESTIONS.index(question) + 1}", attempts[-1]
    if tried_too_often(attempts, plan.retries):
        yield f"{name} was made {len(attempts)} times."
    if last.fault is Fault.CONTENT_FILTER_400 and plan.api is Api.OPENAI_CHAT:
        if not (isinstance(result, ChatReply) and result.stop is Stop.REFUSED):
            yield f"{name} met {last.fault}, and was not taken as a refusal."
    elif last.fault:
        if not isinstance(result, OutageError) or result.cause != last.cause:
            yield f"{name} met {last.fault}, and did not fail as {last.cause}."
    elif result != _vector(question) and not (isinstance(result, ChatReply) and result.text == _answer(question)):
        yield f"{name} was healthy, and did not give its own reply."
    if any(secret in repr(result) for secret in (PLANTED_SECRET, _KEY)):
        yield f"{name} gave away a secret."
    if isinstance(result, OutageError) and question in repr(result):
        yield f"{name} failed with a message that quotes the prompt or the reply."


def _play(client_type: type[HttpClient], plan: ProviderPlan) -> list[str]:
    address, limits = Address.parse("http://provider.invalid", "the drill", _CREDENTIALS), Limits(retries=plan.retries)
    with (
        play_faults(plan.schedule, _respond) as server,
        client_type(address, limits, pause=server.async_sleep) as client,
    ):
        results = _ask(plan.api, client)
    problems = server.broken_promises()
    calls = [(question, list(group)) for question, group in groupby(server.exchanges, lambda e: _question(e.request))]
    if [question for question, _ in calls] != _QUESTIONS or len(results) != len(_QUESTIONS):
        return [*problems, f"Of {len(_QUESTIONS)} calls it made {len(calls)}, and kept {len(results)} results."]
    for (question, attempts), result in zip(calls, results, strict=True):
        problems += _check(question, attempts, result, plan)
    return problems


def provider_drill(client_type: type[HttpClient] = HttpClient) -> Drill[ProviderPlan]:
    """Another type than the default puts a weakened adapter through the same drill."""
    return Drill(
        "provider-outages",
        "Under any fault each model call ends in its own reply or a named cause, and leaks nothing.",
        ProviderPlan,
        partial(_play, client_type),
        st.builds(
            ProviderPlan, api=st.sampled_from(Api), schedule=fault_schedules(max_gap=2), retries=st.integers(0, 2)
        ),
    )
