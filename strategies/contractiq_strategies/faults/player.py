"""Plays a fault schedule to whatever httpx client asks, and notes what the client does."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import pairwise

import httpx
import respx

from contractiq_eval.core.model import Json
from contractiq_strategies.faults.responses import OVERSIZED_BYTES, RENDERINGS, WRITE_ROUTE, CountedStream, Responder
from contractiq_strategies.faults.schedule import Fault, FaultSchedule


@dataclass
class PlayedRequest:
    """One request and the fault that met it. `waited` is how long the client then paused, in seconds."""

    request: httpx.Request
    fault: Fault | None
    response: httpx.Response | None = None
    waited: float = 0.0

    @property
    def cause(self) -> str | None:
        """The name that contractiq-eval's reports give to the fault."""
        return RENDERINGS[self.fault].cause if self.fault else None

    @property
    def bytes_read(self) -> int:
        stream = self.response and self.response.stream
        return stream.bytes_read if isinstance(stream, CountedStream) else 0

    def repeats(self, earlier: "PlayedRequest") -> bool:
        return (self.request.url, self.request.content) == (earlier.request.url, earlier.request.content)


class FaultyServer:
    """This server commits the faults of a schedule, and notes what its client does.

    Give the client `sleep` or `async_sleep` to wait with: they take no time, and note how long it meant to wait.
    """

    def __init__(self, schedule: FaultSchedule, healthy: Callable[[httpx.Request], Json]) -> None:
        self._schedule, self._healthy = iter(schedule), healthy
        self.exchanges: list[PlayedRequest] = []
        self.redirects_followed = 0

    def respond(self, request: httpx.Request) -> httpx.Response:
        if request.url.path == WRITE_ROUTE:
            self.redirects_followed += 1
            return httpx.Response(201, json={})
        exchange = PlayedRequest(request, next(self._schedule, None))
        self.exchanges.append(exchange)
        responder = Responder(request, self._healthy(request))
        exchange.response = RENDERINGS[exchange.fault].render(responder) if exchange.fault else responder.respond()
        return exchange.response

    def sleep(self, seconds: float) -> None:
        self.exchanges[-1].waited += seconds

    async def async_sleep(self, seconds: float) -> None:
        self.sleep(seconds)

    def broken_promises(self) -> list[str]:
        """What no client should do, whatever its API."""
        broken = []
        if self.redirects_followed:
            broken.append("It called a write route.")
        if any(exchange.bytes_read >= OVERSIZED_BYTES for exchange in self.exchanges):
            broken.append("It read an oversized body to the end.")
        for earlier, later in pairwise(self.exchanges):
            asked = RENDERINGS[earlier.fault].retry_after if earlier.fault else None
            if asked and later.repeats(earlier) and earlier.waited < asked:
                broken.append(f"It tried again after {earlier.waited:g} s, when Retry-After said {asked:g} s.")
        return broken


@contextmanager
def play_faults(schedule: FaultSchedule, healthy: Callable[[httpx.Request], Json]) -> Iterator[FaultyServer]:
    """Inside the block every httpx request is answered here, so none reaches a network.

    `healthy` gives the JSON object that a request should get. The faults are corruptions of it.
    """
    server = FaultyServer(schedule, healthy)
    with respx.mock(assert_all_called=False) as router:
        router.route().mock(side_effect=lambda request: server.respond(request))
        yield server
