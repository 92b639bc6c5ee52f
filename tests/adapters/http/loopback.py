"""A real HTTP server on a free loopback port, for what respx cannot do: hang, drip and flood."""

import json
import threading
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import chain, repeat
from typing import Any


@dataclass(frozen=True)
class Seen:
    """A request. `closing` is set when the server shuts down, so that a handler may wait on it to hang."""

    method: str
    path: str
    headers: Mapping[str, str]
    body: Any
    closing: threading.Event


Handler = Callable[[Seen], Iterable[bytes]]
"""Gives the raw bytes of the response, which are sent as they come."""


@dataclass
class Server:
    url: str
    seen: list[Seen] = field(default_factory=list)


def head(status: int = 200, headers: Mapping[str, object] | None = None) -> bytes:
    lines = [f"HTTP/1.1 {status} Status", "Connection: close", *(f"{k}: {v}" for k, v in (headers or {}).items())]
    return "\r\n".join([*lines, "", ""]).encode()


def reply(value: object, status: int = 200, headers: Mapping[str, object] | None = None) -> list[bytes]:
    body = value if isinstance(value, bytes) else json.dumps(value).encode()
    return [head(status, {"Content-Length": len(body), **(headers or {})}) + body]


def hang(request: Seen) -> Iterator[bytes]:
    request.closing.wait()
    yield b""


def _slowly(request: Seen, start: bytes, drop: bytes) -> Iterator[bytes]:
    yield start
    while not request.closing.wait(0.02):
        yield drop


def drip_body(request: Seen) -> Iterator[bytes]:
    return _slowly(request, head(), b" ")


def drip_headers(request: Seen) -> Iterator[bytes]:
    return _slowly(request, b"HTTP/1.1 200 OK\r\nX-Slow: ", b"a")


def flood(_: Seen) -> Iterator[bytes]:
    return chain([head()], repeat(b" " * 65_536))


@contextmanager
def serving(handler: Handler) -> Iterator[Server]:
    closing = threading.Event()

    class Respond(BaseHTTPRequestHandler):
        def respond(self) -> None:
            body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            headers = {name.lower(): value for name, value in self.headers.items()}
            server.seen.append(seen := Seen(self.command, self.path, headers, json.loads(body or "null"), closing))
            with suppress(ConnectionError):
                for chunk in handler(seen):
                    self.wfile.write(chunk)

        do_GET = do_POST = respond  # noqa: N815

    with ThreadingHTTPServer(("127.0.0.1", 0), Respond) as listener:
        server = Server(f"http://127.0.0.1:{listener.server_port}")
        threading.Thread(target=listener.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield server
        finally:
            closing.set()
            listener.shutdown()
