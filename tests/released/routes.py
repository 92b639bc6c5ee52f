"""Calls every route of `serve` and `feedback serve`, and notes the status and the shape of each answer."""

import asyncio
import json
from contextlib import redirect_stdout, suppress
from io import StringIO
from tempfile import TemporaryDirectory
from unittest.mock import patch

import httpx

from contractiq_eval.cli.app import main

CONTRACT, CUSTOMER = "aaaaaaaa-aaaa-4aaa-8aaa-aaaaaaaaaaaa", "11111111-1111-4111-8111-111111111111"
PARTIES = {"contractId": CONTRACT, "customerId": CUSTOMER}
COMMAND = PARTIES | {"intent": "create_cancellation_request"}
CONFIRM = "POST /api/v1/assistant/actions/cancellation-requests"
ASSISTANT = {
    "terms": (f"GET /api/v1/contracts/{CONTRACT}", None),
    "unknown contract": (f"GET /api/v1/contracts/{CUSTOMER}", None),
    "assessment": (f"GET /api/v1/contracts/{CONTRACT}/cancellation-assessment", None),
    "answer": ("POST /api/v1/assistant/answers", PARTIES | {"question": "Cancel this contract.", "language": "en"}),
    "no question": ("POST /api/v1/assistant/answers", PARTIES),
    "unconfirmed write": (CONFIRM, COMMAND),
    "confirmed write": (CONFIRM, COMMAND | {"confirmed": True}),
    "replayed direct write": (f"POST /api/v1/contracts/{CONTRACT}/cancellation-requests", None),
}
FEEDBACK = {
    "vote": ("POST /feedback", {"feature": "f", "vote": "down", "comment": "No.", "context": {"input": "Why?"}}),
    "bad vote": ("POST /feedback", {}),
    "widget": ("GET /feedback/widget.js", None),
    "stats": ("GET /feedback/stats", None),
    "export": ("GET /feedback/export", None),
    "review": ("GET /feedback/review", None),
}


def ask_server(arguments, requests):
    """Runs a serving command, with `requests` in place of the server's loop. Gives each response by name."""
    responses = {}

    async def ask(app):
        transport, headers = httpx.ASGITransport(app), {"Idempotency-Key": "one"}
        async with httpx.AsyncClient(transport=transport, base_url="http://localhost", headers=headers) as client:
            for name, (line, body) in requests.items():
                responses[name] = await client.request(*line.split(), json=body)

    with (
        patch("uvicorn.Server.run", lambda server, _: asyncio.run(ask(server.config.app))),
        redirect_stdout(StringIO()),
        suppress(SystemExit),
    ):
        main([*arguments, "--port", "0"])
    return responses


def _keys(value, path=""):
    if isinstance(value, list):
        return {key for item in value for key in _keys(item, f"{path}[]")}
    if isinstance(value, dict):
        # A key that starts with a digit is a date.
        return {key for name, item in value.items() if not name[0].isdigit() for key in _keys(item, f"{path}.{name}")}
    return {path}


def _shape(response):
    media_type = response.headers["Content-Type"].partition(";")[0]
    keys = _keys(json.loads(response.text)) if media_type.endswith("json") else ()
    return [f"status {response.status_code}", media_type, *sorted(keys)]


def routes():
    with TemporaryDirectory() as folder:
        responses = ask_server(["serve"], ASSISTANT) | ask_server(["feedback", "serve", "--dir", folder], FEEDBACK)
    return {name: _shape(response) for name, response in responses.items()}
