"""A blocking JSON client whose every request ends in a validated response or an OutageError.

httpx times each read, so a server that drips its response never times out. A total deadline takes an async client,
which runs here on an event loop in a thread of its own. Callers see none of that, and may share a client between
threads.
"""

import json
import logging
import math
import time
from collections.abc import Awaitable, Callable, Mapping
from contextlib import ExitStack
from dataclasses import dataclass
from functools import cache
from itertools import count
from typing import Any, Generic, Self

import anyio
import httpx
from anyio.from_thread import start_blocking_portal
from pydantic import RootModel

from contractiq_eval.adapters.http.address import Address
from contractiq_eval.adapters.http.error_status import outage_of
from contractiq_eval.adapters.http.outage import OutageCause, OutageError
from contractiq_eval.adapters.http.response_body import decode, read_body, shape
from contractiq_eval.core.errors import InputError
from contractiq_eval.files.parsing import ModelT
from contractiq_eval.files.writing import json_line

LONGEST_RETRY_WAIT_SECONDS = 120.0
_FIRST_BACKOFF_SECONDS = 0.5
_LONGEST_BACKOFF_SECONDS = 8.0
_PROBLEM_BYTES = 64 * 1024
# Shorter than servers' own idle limits, so that no request races a server that is closing the connection.
_POOL = httpx.Limits(max_connections=None, keepalive_expiry=1.0)

_tls_context = cache(httpx.create_ssl_context)


class AnyJson(RootModel[Any]):
    """Any JSON value, for a caller that checks the shape itself."""


@dataclass(frozen=True)
class Limits:
    """Limits bound a request: each attempt's total deadline in seconds, the attempts after the first, and the body."""

    timeout: float = 45.0
    retries: int = 0
    max_bytes: int = 2 * 1024 * 1024

    def __post_init__(self) -> None:
        if not 0 < self.timeout < math.inf:
            raise InputError(f"a timeout of {self.timeout} s cannot be met. Give a finite number above 0.")


@dataclass(frozen=True)
class Response(Generic[ModelT]):
    """A response is a validated body, with the latency of the attempt that succeeded."""

    value: ModelT
    seconds: float


def _hide_queries(record: logging.LogRecord) -> bool:
    """httpx logs each URL, and a query may hold a key."""
    if isinstance(record.args, tuple):
        record.args = tuple(arg.copy_with(query=None) if isinstance(arg, httpx.URL) else arg for arg in record.args)
    return True


class HttpClient:
    """A client sends JSON to one address. Leaving its `with` block cancels whatever is still in flight.

    `pause` waits before a retry. A drill gives one that only notes the wait.
    """

    def __init__(
        self,
        address: Address,
        limits: Limits,
        headers: Mapping[str, str] | None = None,
        pause: Callable[[float], Awaitable[None]] = anyio.sleep,
    ) -> None:
        self.address, self.limits, self._pause = address, limits, pause
        self._headers = httpx.Headers({"Accept": "application/json", "Accept-Encoding": "gzip", **(headers or {})})
        self._headers.update(address.credentials.headers)

    def __enter__(self) -> Self:
        logging.getLogger("httpx").addFilter(_hide_queries)
        with ExitStack() as stack:
            self._portal = stack.enter_context(start_blocking_portal())
            self._session = self._open_session()
            stack.callback(self._portal.call, self._close)
            self._cleanup = stack.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._cleanup.close()

    def get(self, path: str, model: type[ModelT]) -> Response[ModelT]:
        return self._portal.call(self._request, "GET", path, None, model)

    def post(self, path: str, body: object, model: type[ModelT]) -> Response[ModelT]:
        return self._portal.call(self._request, "POST", path, json_line(body).encode(), model)

    def _open_session(self) -> httpx.AsyncClient:
        try:
            return httpx.AsyncClient(
                headers=self._headers,
                follow_redirects=False,
                timeout=None,
                limits=_POOL,
                verify=_tls_context(),
                trust_env=not self.address.is_loopback,  # A proxy cannot reach this machine's loopback.
            )
        except (ImportError, OSError, ValueError, httpx.InvalidURL):
            raise InputError(
                "the environment's proxy or certificate settings cannot be used. "
                "Check HTTP_PROXY, HTTPS_PROXY, ALL_PROXY and SSL_CERT_FILE."
            ) from None

    async def _close(self) -> None:
        await self._portal.stop(cancel_remaining=True)
        with anyio.CancelScope(shield=True):
            await self._session.aclose()

    async def _request(self, method: str, path: str, content: bytes | None, model: type[ModelT]) -> Response[ModelT]:
        headers = {"Content-Type": "application/json"} if content else {}
        request = self._session.build_request(method, self.address.join(path), content=content, headers=headers)
        for retries_made in count():
            started = time.perf_counter()
            try:
                body = await self._attempt(request)
                break
            except OutageError as outage:
                if (wait := self._wait_before_retry(outage, retries_made)) is None:
                    raise
            await self._pause(wait)
        seconds = time.perf_counter() - started
        return Response(shape(self.address.mask_json(decode(body)), model), seconds)

    def _wait_before_retry(self, outage: OutageError, retries_made: int) -> float | None:
        """None to give up. A server that asks for a very long wait is given up on, never asked early."""
        if retries_made >= self.limits.retries or not outage.cause.is_transient:
            return None
        if outage.retry_after is None:
            return min(math.ldexp(_FIRST_BACKOFF_SECONDS, min(retries_made, 64)), _LONGEST_BACKOFF_SECONDS)
        return outage.retry_after if outage.retry_after <= LONGEST_RETRY_WAIT_SECONDS else None

    async def _attempt(self, request: httpx.Request) -> bytes:
        # An exception's own text may quote the URL or the response, so none is passed on.
        try:
            with anyio.fail_after(self.limits.timeout):
                response = await self._session.send(request, stream=True)
                try:
                    return await self._read(response)
                finally:
                    await response.aclose()
        except (TimeoutError, httpx.TimeoutException):
            cause, reason = OutageCause.TIMEOUT, f"the request timed out: the deadline is {self.limits.timeout:g} s."
        except (httpx.ConnectError, httpx.ProxyError):
            cause, reason = (
                OutageCause.UNREACHABLE,
                f"no connection to {self.address}. Check the URL, and that it is up.",
            )
        except (httpx.HTTPError, httpx.InvalidURL, OSError, ValueError):
            cause, reason = OutageCause.CONNECTION_RESET, "the connection broke off, or did not carry valid HTTP."
        raise OutageError(cause, reason)

    async def _read(self, response: httpx.Response) -> bytes:
        if response.is_success:
            return await read_body(response, self.limits.max_bytes)
        try:
            problem = self.address.mask_json(decode(await read_body(response, _PROBLEM_BYTES)))
        except (OutageError, httpx.HTTPError):
            problem = None
        sent = json.loads(response.request.content or "null")
        raise outage_of(response, problem, sent if isinstance(sent, dict) else (), self.address.credentials.variables)
