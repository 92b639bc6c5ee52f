"""The requests and responses follow each provider's published API. respx answers every request."""

import json

import pytest

from contractiq_eval.adapters.http.outage import OutageCause, OutageError
from contractiq_eval.adapters.providers.chat import Prompt, Stop
from contractiq_eval.adapters.providers.connect import open_chat, open_embedder
from contractiq_eval.core.errors import InputError
from contractiq_strategies.faults import play_faults

GATEWAY = "http://gateway.invalid/v1"
PROMPT = Prompt(user="Hello?", system="Be brief.", max_tokens=50, tag="never sent")


def exchange(name, response, base_url=None, prompt=PROMPT):
    with play_faults((), lambda _: response) as server, open_chat(name, base_url) as model:
        reply = model.complete(prompt)
    [made] = server.exchanges
    return made.request, reply


def completion(finish_reason="stop", **message):
    return {"choices": [{"index": 0, "message": {"role": "assistant", **message}, "finish_reason": finish_reason}]}


def test_openai_is_asked_as_its_api_says(monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-test-openai")
    usage = {"prompt_tokens": 9, "completion_tokens": 2, "total_tokens": 11}
    request, reply = exchange("gpt-x", completion(content="Hi", refusal=None) | {"model": "gpt-x-1", "usage": usage})
    assert request.url == "https://api.openai.com/v1/chat/completions"
    assert request.headers["Authorization"] == "Bearer sk-test-openai"
    assert json.loads(request.content) == {
        "model": "gpt-x",
        "messages": [{"role": "system", "content": "Be brief."}, {"role": "user", "content": "Hello?"}],
        "max_completion_tokens": 50,
    }
    assert (reply.text, reply.model, reply.input_tokens, reply.output_tokens) == ("Hi", "gpt-x-1", 9, 2)


def test_a_compatible_server_needs_no_key_and_gets_the_older_parameter(monkeypatch):
    monkeypatch.setenv("ANTHROPIC_API_KEY", "sk-test-anthropic")
    request, reply = exchange("llama", completion(content="Hi"), GATEWAY, Prompt(user="Hello?", temperature=0))
    assert request.url == f"{GATEWAY}/chat/completions"
    assert not {"authorization", "x-api-key"} & set(request.headers)
    assert json.loads(request.content).items() >= {"max_tokens": 4096, "temperature": 0}.items()
    assert (reply.input_tokens, reply.output_tokens) == (None, None)


@pytest.mark.parametrize(
    ("response", "stop"),
    [
        (completion(content="Hi"), Stop.COMPLETE),
        (completion(None, content="Hi"), Stop.COMPLETE),
        (completion("length", content="H"), Stop.TRUNCATED),
        (completion("length", content=None), Stop.TRUNCATED),
        (completion("tool_calls", content=None), Stop.TRUNCATED),
        (completion("content_filter", content="H"), Stop.REFUSED),
        (completion(content=None, refusal="I cannot help."), Stop.REFUSED),
        (completion(content=[{"type": "refusal", "refusal": "I cannot help."}]), Stop.REFUSED),
    ],
)
def test_why_an_openai_reply_ended(response, stop):
    assert exchange("llama", response, GATEWAY)[1].stop is stop


def test_content_in_blocks_is_read_without_the_reasoning():
    thinking = {"type": "thinking", "thinking": [{"type": "text", "text": "Hm."}]}
    blocks = [
        thinking,
        {"type": "reasoning", "text": "So."},
        {"type": "text", "text": "H"},
        {"type": "text", "text": "i"},
    ]
    _, reply = exchange("magistral", completion(content=blocks), GATEWAY)
    assert (reply.text, reply.stop) == ("Hi", Stop.COMPLETE)
    with pytest.raises(OutageError, match="neither content nor a refusal"):
        exchange("magistral", completion(content=[thinking]), GATEWAY)


@pytest.mark.parametrize("response", [{"choices": []}, completion(content=None), {"error": {"message": "oops"}}])
def test_a_success_with_no_reply_in_it_is_an_outage(response):
    with pytest.raises(OutageError, match=OutageCause.WRONG_SHAPE):
        exchange("llama", response, GATEWAY)


def test_claude_goes_to_anthropic_whatever_the_base_url(monkeypatch):
    monkeypatch.setenv("ANTHROPIC_API_KEY", "sk-test-anthropic")
    monkeypatch.setenv("OPENAI_API_KEY", "sk-test-openai")
    content = [{"type": "thinking", "thinking": "Hm."}, {"type": "text", "text": "H"}, {"type": "text", "text": "i"}]
    usage = {"input_tokens": 9, "output_tokens": 2, "cache_read_input_tokens": 30, "cache_creation_input_tokens": None}
    request, reply = exchange("claude-x", {"content": content, "stop_reason": "end_turn", "usage": usage}, GATEWAY)
    assert request.url == "https://api.anthropic.com/v1/messages"
    assert (request.headers["x-api-key"], request.headers["anthropic-version"]) == ("sk-test-anthropic", "2023-06-01")
    assert "authorization" not in request.headers
    assert json.loads(request.content) == {
        "model": "claude-x",
        "max_tokens": 50,
        "system": "Be brief.",
        "messages": [{"role": "user", "content": "Hello?"}],
    }
    assert (reply.text, reply.stop, reply.input_tokens, reply.output_tokens) == ("Hi", Stop.COMPLETE, 39, 2)


@pytest.mark.parametrize(
    ("reason", "stop"),
    [
        ("stop_sequence", Stop.COMPLETE),
        ("max_tokens", Stop.TRUNCATED),
        ("model_context_window_exceeded", Stop.TRUNCATED),
        ("refusal", Stop.REFUSED),
    ],
)
def test_why_an_anthropic_reply_ended(monkeypatch, reason, stop):
    monkeypatch.setenv("ANTHROPIC_BASE_URL", "http://gateway.invalid/anthropic")
    request, reply = exchange("claude-x", {"content": [], "stop_reason": reason})
    assert request.url == "http://gateway.invalid/anthropic/v1/messages"
    assert reply.stop is stop


@pytest.mark.parametrize(("name", "variable"), [("gpt-x", "OPENAI_API_KEY"), ("claude-x", "ANTHROPIC_API_KEY")])
def test_a_missing_key_is_named_before_any_request(name, variable):
    with pytest.raises(InputError, match=f"{variable} is not set"):
        exchange(name, {})


def test_embeddings_come_in_batches_and_in_the_order_of_the_texts():
    def backwards(request):
        texts = json.loads(request.content)["input"]
        return {"data": [{"index": i, "embedding": [float(text), 0.5]} for i, text in enumerate(texts)][::-1]}

    with play_faults((), backwards) as server, open_embedder("small", GATEWAY) as embedder:
        assert embedder.embed([str(number) for number in range(20)]) == [[number, 0.5] for number in range(20)]
    assert [made.request.url for made in server.exchanges] == [f"{GATEWAY}/embeddings"] * 2


def test_an_embedding_with_no_index_is_the_first():
    response = {"data": [{"object": "embedding", "embedding": [1]}, {"index": 1, "embedding": [2]}]}
    with play_faults((), lambda _: response), open_embedder("gemini-embedding-001", GATEWAY) as embedder:
        assert embedder.embed(["a", "b"]) == [[1], [2]]


@pytest.mark.parametrize("domain", ["openai.azure.com", "services.ai.azure.com", "cognitiveservices.azure.com"])
def test_azure_gets_the_newer_parameter_and_the_header_of_its_key(monkeypatch, domain):
    monkeypatch.setenv("OPENAI_HEADERS", "api-key: azure-key")
    request, _ = exchange("deployment", completion(content="Hi"), f"https://team.{domain}/openai/v1")
    assert (json.loads(request.content)["max_completion_tokens"], request.headers["api-key"]) == (50, "azure-key")


@pytest.mark.parametrize(
    "rows", [[(0, [1])], [(0, [1]), (0, [1])], [(0, [1]), (1, [1, 2])], [(0, []), (1, [])], [(0, [1]), (1, ["nan"])]]
)
def test_embeddings_that_do_not_fit_the_texts_are_an_outage(rows):
    response = {"data": [{"index": index, "embedding": vector} for index, vector in rows]}
    with (
        play_faults((), lambda _: response),
        open_embedder("small", GATEWAY) as embedder,
        pytest.raises(OutageError, match=OutageCause.WRONG_SHAPE),
    ):
        embedder.embed(["a", "b"])
