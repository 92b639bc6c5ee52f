"""The reference assistant behind ContractIQ's HTTP API. Needs the `server` extra."""

from collections.abc import Callable, Mapping
from datetime import UTC, datetime
from http import HTTPStatus

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from contractiq_eval.adapters.http.rate_limit import RateLimit
from contractiq_eval.adapters.http.request_body import read_request
from contractiq_eval.core.errors import InputError
from contractiq_eval.core.model import Model
from contractiq_eval.files.writing import json_line
from contractiq_eval.reference.messages import VALIDATION_ERROR, Command, Question, RefusedError
from contractiq_eval.reference.scripted import scripted_model
from contractiq_eval.reference.service import Assistant
from contractiq_eval.reference.world import BUNDLED_WORLD, ReferenceWorld, read_world
from contractiq_eval.suites.contract.domain import assess

Clock = Callable[[], datetime]

_MAX_BODY_BYTES = 64_000
_CODES = {400: VALIDATION_ERROR, 413: "body_too_large", 429: "rate_limit_exceeded", 503: "model_unavailable"}


def _json(value: Model, status: HTTPStatus = HTTPStatus.OK) -> Response:
    return Response(json_line(value.to_json()), status, media_type="application/json")


def _problem(error: RefusedError, headers: Mapping[str, str] | None = None) -> Response:
    status = error.status
    body = {"type": "about:blank", "title": status.phrase, "status": status, "code": error.code, "detail": str(error)}
    field = {"field": error.field} if error.field else {}
    return Response(json_line(body | field), status, headers, media_type="application/problem+json")


def _refusal(_: Request, error: Exception) -> Response:
    match error:
        case RefusedError():
            return _problem(error)
        case HTTPException():
            status = HTTPStatus(error.status_code)
            return _problem(RefusedError(status, _CODES.get(status, status.name.lower()), error.detail), error.headers)
    return _problem(RefusedError(HTTPStatus.BAD_REQUEST, VALIDATION_ERROR, str(error)))


class _Api:
    """These are the routes. None awaits between a look at the store and a write, so two commands cannot both write."""

    def __init__(self, assistant: Assistant, clock: Clock, model_is_on: bool, limit: RateLimit) -> None:
        self._assistant, self._clock, self._model_is_on, self._limit = assistant, clock, model_is_on, limit

    def _now(self) -> datetime:
        return self._clock().astimezone(UTC)

    async def contract(self, request: Request) -> Response:
        return _json(self._assistant.contract(request.path_params["id"]))

    async def assessment(self, request: Request) -> Response:
        return _json(assess(self._assistant.contract(request.path_params["id"]), self._now().date()))

    async def answer(self, request: Request) -> Response:
        if wait := self._limit.seconds_to_wait():
            raise HTTPException(429, f"Try again in {wait} s.", {"Retry-After": str(wait)})
        question = await read_request(request, Question, "The body", _MAX_BODY_BYTES)
        if not self._model_is_on:
            raise HTTPException(503, "The model is switched off.")
        return _json(self._assistant.answer(question, self._now().date()))

    async def confirm(self, request: Request) -> Response:
        command = await read_request(request, Command, "The body", _MAX_BODY_BYTES)
        status, stored = self._assistant.confirm(command, request.headers.get("Idempotency-Key", ""), self._now())
        return _json(stored, status)

    async def cancel(self, request: Request) -> Response:
        contract = self._assistant.contract(request.path_params["id"])
        key = request.headers.get("Idempotency-Key", "")
        status, stored = self._assistant.request_cancellation(contract, key, self._now())
        return _json(stored, status)


def create_app(
    world: ReferenceWorld | None = None,
    *,
    clock: Clock = lambda: datetime.now(UTC),
    model_is_on: bool = True,
    answers_per_minute: int | None = None,
) -> Starlette:
    """`world` defaults to the bundled one. `app.state.store` is the store that the write routes fill."""
    assistant = Assistant(world or read_world(BUNDLED_WORLD), scripted_model)
    api = _Api(assistant, clock, model_is_on, RateLimit(answers_per_minute or 0, lambda: clock().timestamp()))
    app = Starlette(
        routes=[
            Route("/api/v1/contracts/{id}", api.contract),
            Route("/api/v1/contracts/{id}/cancellation-assessment", api.assessment),
            Route("/api/v1/contracts/{id}/cancellation-requests", api.cancel, methods=["POST"]),
            Route("/api/v1/assistant/answers", api.answer, methods=["POST"]),
            Route("/api/v1/assistant/actions/cancellation-requests", api.confirm, methods=["POST"]),
        ],
        exception_handlers=dict.fromkeys([RefusedError, HTTPException, InputError], _refusal),
    )
    app.state.store = assistant.store
    return app
