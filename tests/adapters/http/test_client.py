import asyncio
import gzip
import logging
import socket
import threading
import time
import tracemalloc
import zlib
from concurrent.futures import CancelledError, ThreadPoolExecutor
from decimal import Decimal
from email.utils import formatdate

import httpx
import pytest

from contractiq_eval.adapters.http.address import Address
from contractiq_eval.adapters.http.client import AnyJson, HttpClient, Limits
from contractiq_eval.adapters.http.error_status import retry_after
from contractiq_eval.adapters.http.outage import OutageCause, OutageError
from contractiq_eval.core.errors import InputError
from contractiq_eval.core.model import Model
from contractiq_strategies.faults import PLANTED_SECRET, Fault, play_faults
from tests.adapters.http.loopback import drip_body, drip_headers, flood, hang, head, reply, serving

MOCKED = "http://api.invalid"
GZIP = {"Content-Encoding": "gzip"}


class Price(Model):
    amount: Decimal


def client_of(url, pause=asyncio.sleep, **limits):
    return HttpClient(Address.parse(url, "--base-url"), Limits(**limits), pause=pause)


def outage_of(client, model=AnyJson):
    with client, pytest.raises(OutageError) as outage:
        client.get("/", model)
    return outage.value


def test_a_post_sends_json_and_money_comes_back_exact():
    body = b'\xef\xbb\xbf{"amount": 0.10000000000000000001}'
    with serving(lambda _: reply(body)) as server, client_of(server.url + "/prefix") as client:
        response = client.post("/price", {"fee": Decimal("1.5")}, Price)
    assert response.value.amount == Decimal("0.10000000000000000001")
    [seen] = server.seen
    assert (seen.path, seen.body, seen.headers["content-type"]) == ("/prefix/price", {"fee": 1.5}, "application/json")


@pytest.mark.parametrize("fault", Fault)
def test_every_fault_has_its_named_cause_and_quotes_nothing(fault):
    with play_faults((fault,), lambda _: {"amount": 4800}) as server:
        outage = outage_of(client_of(MOCKED), Price)
    [exchange] = server.exchanges
    assert outage.cause == exchange.cause
    assert server.broken_promises() == []
    assert PLANTED_SECRET not in repr(outage)
    assert "4800" not in repr(outage)


@pytest.mark.parametrize("handler", [hang, drip_headers, drip_body])
def test_a_server_that_never_finishes_meets_the_deadline(handler):
    with serving(handler) as server:
        assert outage_of(client_of(server.url, timeout=0.15)).cause is OutageCause.TIMEOUT


def test_a_port_that_takes_no_connection_is_unreachable():
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        assert outage_of(client_of(f"http://127.0.0.1:{held.getsockname()[1]}")).cause is OutageCause.UNREACHABLE


@pytest.mark.parametrize(
    ("chunks", "cause"),
    [
        ([], OutageCause.CONNECTION_RESET),
        ([b"not http\r\n\r\n"], OutageCause.CONNECTION_RESET),
        ([head(200, {"Content-Length": 10}), b"{}"], OutageCause.CONNECTION_RESET),
        ([head(200, {"Content-Length": 10**12})], OutageCause.OVERSIZED_BODY),
        ([head(503, {"Content-Length": 10}), b"{"], OutageCause.UNAVAILABLE),
        (reply({}, 200, {"Content-Encoding": "br"}), OutageCause.BAD_ENCODING),
        (reply(gzip.compress(b"{}") + b"{}", 200, GZIP), OutageCause.BAD_ENCODING),
        (reply(b"", 204), OutageCause.EMPTY_BODY),
        (reply({}, 400), OutageCause.REJECTED),
        (reply({}, 307, {"Location": "http://[bad"}), OutageCause.REDIRECT),
        # httpx raises on this header before it shows the response, so the status cannot be named.
        (reply({}, 307, {"Location": "mailto:x"}), OutageCause.CONNECTION_RESET),
    ],
)
def test_faults_on_the_wire(chunks, cause):
    with serving(lambda _: chunks) as server:
        assert outage_of(client_of(server.url)).cause is cause
    assert len(server.seen) == 1


@pytest.mark.parametrize("is_bomb", [False, True])
def test_a_body_over_the_limit_is_never_held(is_bomb):
    bomb = reply(gzip.compress(b" " * 30_000_000), 200, GZIP) if is_bomb else None
    with serving((lambda _: bomb) if is_bomb else flood) as server, client_of(server.url, max_bytes=100_000) as client:
        tracemalloc.start()
        try:
            with pytest.raises(OutageError, match="100,000 bytes"):
                client.get("/", AnyJson)
            _, peak = tracemalloc.get_traced_memory()
        finally:
            tracemalloc.stop()
    assert peak < 10_000_000


@pytest.mark.parametrize(
    ("encoding", "pack"), [("identity", bytes), ("gzip", gzip.compress), ("deflate", zlib.compress)]
)
def test_the_limit_is_exact(encoding, pack):
    with serving(lambda _: reply(pack(b"1".ljust(500)), 200, {"Content-Encoding": encoding})) as server:
        with client_of(server.url, max_bytes=500) as client:
            assert client.get("/", AnyJson).value.root == 1
        assert outage_of(client_of(server.url, max_bytes=499)).cause is OutageCause.OVERSIZED_BODY


@pytest.mark.parametrize(
    ("schedule", "retries", "waits", "succeeds"),
    [
        ([Fault.RATE_LIMITED], 0, [0], False),
        ([Fault.RATE_LIMITED], 1, [30, 0], True),
        ([Fault.RESET, Fault.OVERLOADED_529, Fault.READ_TIMEOUT], 2, [0.5, 1, 0], False),
        ([Fault.RATE_LIMITED_VAGUELY], 3, [0.5, 0], True),
        ([Fault.RATE_LIMITED_FOR_A_DAY], 3, [0], False),
        ([Fault.UNAUTHORIZED], 3, [0], False),
        ([Fault.TRUNCATED], 3, [0], False),
    ],
)
def test_retries_are_opt_in_and_only_for_passing_faults(schedule, retries, waits, succeeds):
    with play_faults(schedule, lambda _: {}) as server:
        client = client_of(MOCKED, server.async_sleep, retries=retries)
        if succeeds:
            with client:
                assert client.post("/", {"a": 1}, AnyJson).value.root == {}
        else:
            outage_of(client)
    assert [exchange.waited for exchange in server.exchanges] == waits
    assert len({exchange.request.content for exchange in server.exchanges}) == 1


def test_retry_after_is_read_as_milliseconds_as_seconds_or_as_a_date():
    def wait(standard, **others):
        return retry_after(httpx.Headers({"Retry-After": standard, **others}))

    assert [wait("7", **{"retry-after-ms": text}) for text in ("6250", "soon")] == [6.25, 7]
    assert wait(formatdate(time.time() + 600, usegmt=True)) == pytest.approx(600, abs=60)
    assert wait("Sun, 06 Nov 1994 08:49:37 GMT") == 0
    assert [wait(text) for text in ("", "-1", "nan", "soon", "1 Jan 99999999999 00:00 GMT")] == [None] * 5


@pytest.mark.parametrize(
    ("status", "problem", "expected"),
    [
        (503, {"code": "model_unavailable"}, "unavailable: the server answered HTTP 503 (model_unavailable)."),
        (529, {"error": {"type": "overloaded_error"}}, "unavailable: the server answered HTTP 529 (overloaded_error)."),
        (500, {"code": "hunter"}, "server_error: the server answered HTTP 500."),
    ],
)
def test_only_a_well_known_code_is_repeated(status, problem, expected):
    with serving(lambda _: reply(problem, status)) as server:
        assert str(outage_of(client_of(server.url))) == expected


def test_no_credential_is_logged(caplog):
    caplog.set_level(logging.DEBUG)
    with (
        serving(lambda _: reply({})) as server,
        client_of(server.url.replace("//", "//me:hunter22@") + "?key=hunter33") as client,
    ):
        client.get("/x", AnyJson)
    assert server.seen[0].path == "/x?key=hunter33"
    assert f"{server.url}/x" in caplog.text
    assert "hunter" not in caplog.text


def test_a_proxy_is_used_but_not_for_loopback(monkeypatch):
    with serving(lambda _: reply("proxy")) as proxy, serving(lambda _: reply("direct")) as server:
        monkeypatch.setenv("http_proxy", proxy.url)
        monkeypatch.setenv("no_proxy", "")
        with client_of(server.url) as local, client_of(MOCKED) as remote:
            assert [client.get("/", AnyJson).value.root for client in (local, remote)] == ["direct", "proxy"]


def test_closing_cancels_a_request_that_hangs():
    arrived = threading.Event()
    with serving(lambda request: arrived.set() or hang(request)) as server, ThreadPoolExecutor() as pool:
        with client_of(server.url) as client:
            future = pool.submit(client.get, "/", AnyJson)
            arrived.wait()
        with pytest.raises(CancelledError):
            future.result()


def test_it_works_inside_a_running_event_loop():
    async def notebook_cell():
        with play_faults((), lambda _: {"amount": 1}), client_of(MOCKED) as client:
            return client.get("/", Price).value.amount

    assert asyncio.run(notebook_cell()) == 1


@pytest.mark.parametrize("timeout", [0, -1, float("nan"), float("inf")])
def test_a_deadline_that_is_none_is_refused(timeout):
    with pytest.raises(InputError, match="timeout"):
        Limits(timeout)
