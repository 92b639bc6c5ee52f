"""Error responses, in the shapes that each provider documents. respx answers every request."""

import json

import httpx
import pytest

from contractiq_eval.adapters.http.client import Limits
from contractiq_eval.adapters.http.outage import OutageError
from contractiq_eval.adapters.providers.chat import Prompt, Stop
from contractiq_eval.adapters.providers.connect import open_chat

GATEWAY, FOUNDRY = "http://gateway.invalid/v1", "https://team.services.ai.azure.com/openai/v1"
PROMPT = Prompt(user="Hello?", temperature=0)
HEALTHY = {"choices": [{"message": {"content": "Hi"}, "finish_reason": "stop"}]}


def error(status, **fields):
    return httpx.Response(status, json={"error": {"message": "Private words.", "param": None, **fields}})


def unsupported(name):
    return error(400, type="invalid_request_error", code="unsupported_parameter", param=name)


def forbidden(name):
    return error(422, code="Invalid input", details=[{"type": "extra_forbidden", "loc": ["body", name], "input": 1}])


def outage_of(name="gpt-x"):
    with open_chat(name, GATEWAY, Limits(retries=2)) as model, pytest.raises(OutageError) as caught:
        model.complete(PROMPT)
    return str(caught.value)


@pytest.mark.parametrize(
    ("name", "response", "words"),
    [
        ("gpt-x", error(429, type="insufficient_quota", code="insufficient_quota"), "429 (insufficient_quota)"),
        ("gpt-x", error(429, type="insufficient_quota", code="new_code"), "429 (insufficient_quota)"),
        ("gpt-x", error(429, type="insufficient_quota", code="credit_balance_exhausted"), "(credit_balance_exhausted)"),
        ("gpt-x", error(429, code="project_spend_limit_exceeded"), "429 (project_spend_limit_exceeded)"),
        (
            "claude-x",
            error(429, type="rate_limit_error", details={"error_code": "enforced_spend_limit_reached"}),
            "429 (enforced_spend_limit_reached)",
        ),
        ("claude-x", error(402, type="billing_error"), "402 (billing_error)"),
        ("claude-x", error(400, type="invalid_request_error", message="Your credit balance is too low to"), "400"),
        ("claude-x", error(400, message="You have reached your specified workspace API usage limits."), "400"),
    ],
)
def test_spent_credit_is_named_and_not_retried(respx_mock, monkeypatch, name, response, words):
    monkeypatch.setenv("ANTHROPIC_BASE_URL", GATEWAY)
    respx_mock.post().mock(response)
    message = outage_of(name)
    assert message.startswith("rejected: ")
    assert words in message
    assert message.endswith("Add credit to the account, or raise its spend limit.")
    assert respx_mock.calls.call_count == 1


@pytest.mark.parametrize(
    ("url", "refused", "refusal", "taken"),
    [
        (GATEWAY, "max_tokens", unsupported, "max_completion_tokens"),
        (FOUNDRY, "max_completion_tokens", forbidden, "max_tokens"),
    ],
)
def test_a_refused_name_for_the_output_limit_is_changed_once(respx_mock, url, refused, refusal, taken):
    def respond(request):
        return refusal(refused) if refused in json.loads(request.content) else httpx.Response(200, json=HEALTHY)

    respx_mock.post().mock(side_effect=respond)
    with open_chat("deployment", url) as model:
        assert [model.complete(PROMPT).text for _ in range(2)] == ["Hi", "Hi"]
    assert [json.loads(call.request.content).get(taken) for call in respx_mock.calls] == [None, 4096, 4096]


@pytest.mark.parametrize(
    ("response", "words"),
    [
        (unsupported("temperature"), "HTTP 400 (unsupported_parameter) about 'temperature' in the request."),
        (unsupported("private words"), "HTTP 400 (unsupported_parameter)."),
        (error(400, code="too_large", param="max_tokens"), "HTTP 400 about 'max_tokens' in the request."),
    ],
)
def test_any_other_refused_parameter_is_named_if_it_was_sent(respx_mock, response, words):
    respx_mock.post().mock(response)
    assert outage_of() == f"rejected: the server answered {words}"
    assert respx_mock.calls.call_count == 1


def test_a_server_that_refuses_both_names_is_asked_twice(respx_mock):
    respx_mock.post().mock(side_effect=[unsupported("max_tokens"), unsupported("max_completion_tokens")])
    assert "(unsupported_parameter) about 'max_completion_tokens'" in outage_of()


def test_a_filtered_prompt_is_a_refusal(respx_mock):
    inner = {"code": "ResponsibleAIPolicyViolation", "content_filter_result": {"hate": {"filtered": True}}}
    respx_mock.post().mock(error(400, type=None, code="content_filter", param="prompt", innererror=inner))
    with open_chat("deployment", FOUNDRY) as model:
        reply = model.complete(PROMPT)
    assert (reply.stop, reply.text, reply.input_tokens) == (Stop.REFUSED, "", None)
