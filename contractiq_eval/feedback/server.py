"""The feedback server's routes."""

import asyncio
import logging
import re
from collections.abc import AsyncIterator, Iterable, Iterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from importlib.resources import files
from itertools import islice

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.cors import CORSMiddleware
from starlette.requests import Request
from starlette.responses import Response, StreamingResponse
from starlette.routing import Route

from contractiq_eval.adapters.http.rate_limit import RateLimit
from contractiq_eval.adapters.http.request_body import read_request
from contractiq_eval.core.errors import InputError
from contractiq_eval.feedback.access import require_reader, require_voter
from contractiq_eval.feedback.log import MAX_FEATURES, TooManyFeaturesError, VoteLog
from contractiq_eval.feedback.votes import Vote
from contractiq_eval.files.writing import json_line

MAX_BODY_BYTES = 256 * 1024
STATS_SECONDS = 1

_LINES_PER_CHUNK = 200
# No browser may take these responses for a page or a script, or keep them.
_DATA_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "default-src 'none'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}
_WIDGET_HEADERS = {"Access-Control-Allow-Origin": "*", "Cross-Origin-Resource-Policy": "cross-origin"}

_logger = logging.getLogger(__name__)


def _json(value: object, status: int = 200) -> Response:
    return Response(json_line(value), status, _DATA_HEADERS, "application/json")


async def _refusal(_: Request, error: Exception) -> Response:
    assert isinstance(error, HTTPException)
    response = _json({"error": error.detail}, error.status_code)
    response.headers.update(error.headers or {})
    return response


def _stream(lines: Iterator[str], media_type: str) -> Response:
    # Each chunk costs a trip to a worker thread, so one holds many lines.
    chunks = iter(lambda: "".join(islice(lines, _LINES_PER_CHUNK)), "")
    return StreamingResponse(chunks, headers=_DATA_HEADERS, media_type=media_type)


def _array_lines(values: Iterable[object]) -> Iterator[str]:
    yield "[\n"
    for index, value in enumerate(values):
        yield ("," if index else " ") + json_line(value)
    yield "]\n"


@dataclass(frozen=True)
class FeedbackServer:
    """The server records votes from the allowed origins, and shows users' text only to readers."""

    log: VoteLog
    origins: re.Pattern[str]
    rate_limit: RateLimit
    token: str | None = None

    def app(self) -> Starlette:
        # Only the route for voting answers to other origins.
        cors = Middleware(
            CORSMiddleware, allow_origin_regex=self.origins.pattern, allow_methods=["POST"], allow_private_network=True
        )
        widget = files(__package__).joinpath("widget.js").read_bytes()
        routes = [
            Route("/feedback", self._vote, methods=["POST", "OPTIONS"], middleware=[cors]),
            Route("/feedback/widget.js", lambda _: Response(widget, 200, _WIDGET_HEADERS, "text/javascript")),
            Route("/feedback/stats", lambda _: _json(self.log.stats())),
            Route("/feedback/export", self._export),
            Route("/feedback/review", self._review),
        ]
        return Starlette(routes=routes, exception_handlers={HTTPException: _refusal}, lifespan=self._saving_stats)

    async def _vote(self, request: Request) -> Response:
        require_voter(request, self.origins)
        if wait := self.rate_limit.seconds_to_wait(request.client.host if request.client else ""):
            message = f"Over the limit of {self.rate_limit.per_minute} votes a minute. Try again in {wait} s."
            raise HTTPException(429, message, {"Retry-After": str(wait)})
        vote = await read_request(request, Vote, "The vote", MAX_BODY_BYTES)
        try:
            entry = await run_in_threadpool(self.log.record, vote)
        except TooManyFeaturesError:
            raise HTTPException(400, f"There are {MAX_FEATURES:,} features already. Vote on one of them.") from None
        except InputError as error:
            _logger.error("%s", error)
            raise HTTPException(503, "The vote could not be stored. Try again later.") from None
        return _json({"id": entry.id}, 201)

    async def _export(self, request: Request) -> Response:
        require_reader(request, self.token)
        return _stream((json_line(entry.exported()) for entry in self.log.entries()), "application/x-ndjson")

    async def _review(self, request: Request) -> Response:
        require_reader(request, self.token)
        return _stream(_array_lines(entry.for_review() for entry in self.log.review_queue()), "application/json")

    @asynccontextmanager
    async def _saving_stats(self, _: Starlette) -> AsyncIterator[None]:
        async def save_from_time_to_time() -> None:
            while True:
                await asyncio.sleep(STATS_SECONDS)
                await run_in_threadpool(self.log.save_stats)

        timer = asyncio.create_task(save_from_time_to_time())
        try:
            yield
        finally:
            timer.cancel()
            self.log.save_stats()
