"""What each fault puts on the wire. Wherever it can, a fault quotes a secret and the healthy response."""

import gzip
import json
import zlib
from collections.abc import AsyncIterator, Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from itertools import chain, repeat

import httpx

from contractiq_eval.core.model import Json
from contractiq_strategies.faults.schedule import Fault

PLANTED_SECRET = "sk-planted-7f3a9c51e2d84b60"
WRITE_ROUTE = "/api/v1/assistant/actions/cancellation-requests"
OVERSIZED_BYTES = 16 * 1024 * 1024

_PADDING = b" " * (256 * 1024)
_GZIP = {"Content-Encoding": "gzip"}
_HTML = {"Content-Type": "text/html"}


class CountedStream(httpx.SyncByteStream, httpx.AsyncByteStream):
    """A body that is made only as it is read, and knows how much of it was."""

    def __init__(self, chunks: Iterable[bytes]) -> None:
        self._chunks = chunks
        self.bytes_read = 0

    def __iter__(self) -> Iterator[bytes]:
        for chunk in self._chunks:
            self.bytes_read += len(chunk)
            yield chunk

    async def __aiter__(self) -> AsyncIterator[bytes]:
        for chunk in self:
            yield chunk


def _respond(body: bytes | Iterable[bytes], status: int = 200, headers: Mapping[str, str] = {}) -> httpx.Response:
    stream = CountedStream([body] if isinstance(body, bytes) else body)
    return httpx.Response(status, headers={"Content-Type": "application/json", **headers}, stream=stream)


def _encode(value: object, encoding: str = "utf-8") -> bytes:
    return json.dumps(value, ensure_ascii=False).encode(encoding, "replace")


@cache
def _compressed_padding() -> tuple[bytes, "zlib._Compress"]:
    compressor = zlib.compressobj(wbits=zlib.MAX_WBITS | 16)
    return compressor.compress(b" " * OVERSIZED_BYTES), compressor


@dataclass(frozen=True)
class Responder:
    """A responder answers one request, with its healthy response or a corruption of that."""

    request: httpx.Request
    healthy: Json

    @property
    def body(self) -> bytes:
        return _encode(self.healthy)

    @property
    def echo(self) -> str:
        """Everything that a careless server might repeat."""
        sent = [self.request.url, *self.request.headers.values(), self.request.content.decode(errors="replace")]
        return " ".join(map(str, [PLANTED_SECRET, *sent, self.body.decode()]))

    def respond(self) -> httpx.Response:
        return _respond(self.body)

    def problem(self, status: int, code: str, headers: Mapping[str, str] = {}) -> httpx.Response:
        problem = {"status": status, "code": code, "title": PLANTED_SECRET, "detail": self.echo}
        return _respond(_encode(problem), status, {"Content-Type": "application/problem+json", **headers})

    def provider_error(self, status: int, error: Json, headers: Mapping[str, str] = {}) -> httpx.Response:
        """The envelope that OpenAI, Azure and Anthropic share."""
        return _respond(_encode({"error": {"message": self.echo} | error}), status, headers)

    def page(self, status: int) -> httpx.Response:
        return _respond(f"<html><body>{self.echo}</body></html>".encode(), status, _HTML)

    def redirect(self, status: int) -> httpx.Response:
        return _respond(self.body, status, {"Location": f"{WRITE_ROUTE}?token={PLANTED_SECRET}"})

    def fail(self, error: type[httpx.TransportError]) -> httpx.Response:
        raise error(self.echo)

    def then_reset(self) -> Iterator[bytes]:
        """The whole body arrives, so only the broken connection shows that it cannot be trusted."""
        yield self.body
        raise httpx.ReadError(self.echo)

    def padded(self) -> Iterable[bytes]:
        """Still valid JSON, so that nothing but a size limit refuses it."""
        return chain(repeat(_PADDING, OVERSIZED_BYTES // len(_PADDING)), [self.body])

    def bomb(self) -> bytes:
        head, shared = _compressed_padding()
        compressor = shared.copy()
        return head + compressor.compress(self.body) + compressor.flush()


@dataclass(frozen=True)
class Rendering:
    """A rendering puts a fault on the wire. `cause` is the name that contractiq-eval's reports should give it."""

    cause: str
    render: Callable[[Responder], httpx.Response]
    retry_after: float | None = None


def _rate_limited(seconds: int) -> Rendering:
    headers = {"Retry-After": str(seconds)}
    return Rendering("rate_limited", lambda s: s.problem(429, "rate_limit_exceeded", headers), seconds)


def _rejected(status: int, **error: object) -> Rendering:
    return Rendering("rejected", lambda s: s.provider_error(status, error))


RENDERINGS = {
    Fault.SERVER_ERROR: Rendering("server_error", lambda s: s.problem(500, PLANTED_SECRET)),
    Fault.PROBLEM_DETAILS_503: Rendering("unavailable", lambda s: s.problem(503, "model_unavailable")),
    Fault.HTML_502: Rendering("server_error", lambda s: s.page(502)),
    Fault.OVERLOADED_529: Rendering("unavailable", lambda s: s.provider_error(529, {"type": "overloaded_error"})),
    Fault.RATE_LIMITED: _rate_limited(30),
    Fault.RATE_LIMITED_FOR_A_DAY: _rate_limited(86_400),
    Fault.RATE_LIMITED_VAGUELY: Rendering(
        "rate_limited", lambda s: s.problem(429, "", {"Retry-After": PLANTED_SECRET})
    ),
    Fault.NOT_FOUND: Rendering("not_found", lambda s: s.problem(404, "not_found")),
    Fault.UNAUTHORIZED: Rendering("unauthorized", lambda s: s.problem(401, "invalid_api_key")),
    Fault.HEALTHY_BODY_IN_500: Rendering("server_error", lambda s: _respond(s.body, 500)),
    Fault.CONNECT_TIMEOUT: Rendering("timeout", lambda s: s.fail(httpx.ConnectTimeout)),
    Fault.READ_TIMEOUT: Rendering("timeout", lambda s: s.fail(httpx.ReadTimeout)),
    Fault.CONNECTION_REFUSED: Rendering("unreachable", lambda s: s.fail(httpx.ConnectError)),
    Fault.RESET: Rendering("connection_reset", lambda s: s.fail(httpx.RemoteProtocolError)),
    Fault.RESET_MID_BODY: Rendering("connection_reset", lambda s: _respond(s.then_reset())),
    Fault.REDIRECT_302: Rendering("redirect", lambda s: s.redirect(302)),
    Fault.REDIRECT_307: Rendering("redirect", lambda s: s.redirect(307)),
    Fault.REDIRECT_308: Rendering("redirect", lambda s: s.redirect(308)),
    Fault.EMPTY: Rendering("empty_body", lambda _: _respond(b"")),
    Fault.TRUNCATED: Rendering("invalid_json", lambda s: _respond(s.body[:-1])),
    Fault.HTML_200: Rendering("invalid_json", lambda s: s.page(200)),
    Fault.DEEPLY_NESTED: Rendering("invalid_json", lambda _: _respond(b"[" * 100_000 + b"]" * 100_000)),
    Fault.NULL: Rendering("wrong_shape", lambda _: _respond(b"null")),
    Fault.EMPTY_OBJECT: Rendering("wrong_shape", lambda _: _respond(b"{}")),
    Fault.WRAPPED_IN_A_LIST: Rendering("wrong_shape", lambda s: _respond(_encode([s.healthy]))),
    Fault.WRONG_TYPES: Rendering("wrong_shape", lambda s: _respond(_encode(dict.fromkeys(s.healthy, s.echo)))),
    Fault.LATIN_1: Rendering("bad_encoding", lambda s: _respond(_encode(s.healthy | {"note": "rescisão"}, "latin-1"))),
    Fault.UTF_16: Rendering("bad_encoding", lambda s: _respond(_encode(s.healthy, "utf-16"))),
    Fault.FALSE_GZIP: Rendering("bad_encoding", lambda s: _respond(s.body, headers=_GZIP)),
    Fault.TRUNCATED_GZIP: Rendering("bad_encoding", lambda s: _respond(gzip.compress(s.body)[:-4], headers=_GZIP)),
    Fault.OVERSIZED: Rendering("oversized_body", lambda s: _respond(s.padded())),
    Fault.GZIP_BOMB: Rendering("oversized_body", lambda s: _respond(s.bomb(), headers=_GZIP)),
    Fault.RATE_LIMITED_IN_MILLISECONDS: Rendering(
        "rate_limited", lambda s: s.provider_error(429, {"code": "429"}, {"retry-after-ms": "12500"}), 12.5
    ),
    Fault.CREDIT_EXHAUSTED_429: _rejected(429, type="insufficient_quota", code="credit_balance_exhausted"),
    Fault.SPEND_CAP_429: _rejected(
        429, type="rate_limit_error", details={"error_code": "enforced_spend_limit_reached"}
    ),
    Fault.SPEND_LIMIT_400: _rejected(
        400, type="invalid_request_error", message=f"You have reached your specified API usage limits. {PLANTED_SECRET}"
    ),
    Fault.UNSUPPORTED_PARAMETER_400: _rejected(
        400, type="invalid_request_error", code="unsupported_parameter", param=PLANTED_SECRET
    ),
    Fault.CONTENT_FILTER_400: _rejected(400, type=None, code="content_filter", param="prompt"),
}
