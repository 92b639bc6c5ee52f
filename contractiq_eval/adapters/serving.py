"""Runs an ASGI app under uvicorn. Importable without the `server` extra, so that it can say when that is missing."""

from __future__ import annotations

import errno
import socket
from collections.abc import Callable
from contextlib import suppress
from importlib.util import find_spec
from typing import TYPE_CHECKING

from contractiq_eval.core.errors import InputError, missing_extra

if TYPE_CHECKING:
    from starlette.types import ASGIApp

LOOPBACK = "127.0.0.1"
_SHUTDOWN_SECONDS = 2


def require_server_extra(purpose: str) -> None:
    """Call this before importing a module that imports Starlette."""
    if not (find_spec("starlette") and find_spec("uvicorn")):
        raise missing_extra("server", purpose)


def _listen(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise InputError(f"port {port} is taken. Choose another with --port; 0 picks a free one.") from None
        raise InputError(f"cannot listen on {host}, port {port}: {error.strerror}. Choose another address.") from None
    # Connections inherit it. asyncio skips a socket like this one, and each keep-alive response would stall for 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def serve(app: ASGIApp, *, port: int, announce: Callable[[str], str], host: str = LOOPBACK) -> None:
    """Serve until Ctrl-C. Prints `announce(url)` once a client can connect; with port 0, `url` has the port chosen."""
    import uvicorn

    # No access log, since a URL may hold what a user typed.
    config = uvicorn.Config(app, log_level="warning", access_log=False, timeout_graceful_shutdown=_SHUTDOWN_SECONDS)
    with _listen(host, port) as listener, suppress(KeyboardInterrupt):
        address, port = listener.getsockname()[:2]
        print(announce(f"http://[{address}]:{port}" if ":" in address else f"http://{address}:{port}"), flush=True)
        uvicorn.Server(config).run([listener])
