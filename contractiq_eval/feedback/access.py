"""Decides who may vote, and who may read what users wrote."""

import re
from collections.abc import Sequence
from hmac import compare_digest

from starlette.exceptions import HTTPException
from starlette.requests import Request

from contractiq_eval.core.errors import InputError

_LOOPBACK = r"localhost|[\w.-]+\.localhost|127(\.\d{1,3}){3}|\[::1\]"
_LOOPBACK_HOST = re.compile(rf"({_LOOPBACK})(:\d+)?", re.IGNORECASE)
_ORIGIN = re.compile(r"https?://([a-z0-9_.-]+|\[[0-9a-f:]+\])(:\d+)?")
_DEFAULT_PORT = re.compile(r"(?<=^http://)(.*):80$|(?<=^https://)(.*):443$")
_PROXY_HEADERS = ("forwarded", "x-forwarded-for", "x-forwarded-host", "x-real-ip", "via")


def is_loopback(host: str) -> bool:
    """For an address to bind, or a Host header."""
    return host == "::1" or bool(_LOOPBACK_HOST.fullmatch(host))


def _origin_pattern(origin: str) -> str:
    if origin == "*":
        return ".*"
    as_browsers_send_it = _DEFAULT_PORT.sub(r"\1\2", origin.lower().removesuffix("/"))
    if not _ORIGIN.fullmatch(as_browsers_send_it):
        raise InputError(
            f"--allow-origin {origin}: not an origin. Write it like https://app.example.com, with no path."
        )
    return re.escape(as_browsers_send_it)


def voting_origins(allowed: Sequence[str]) -> re.Pattern[str]:
    """With none named, the pages of this machine may vote."""
    return re.compile("|".join(map(_origin_pattern, allowed)) or f"https?://{_LOOPBACK_HOST.pattern}")


def require_voter(request: Request, origins: re.Pattern[str]) -> None:
    """CORS alone would not do: a page may send a plain POST without asking first."""
    origin = request.headers.get("origin")
    if origin is not None and not origins.fullmatch(origin):
        raise HTTPException(403, f"Pages of {origin} may not vote. Start the server with --allow-origin.")


def require_reader(request: Request, token: str | None) -> None:
    headers = request.headers
    if token is not None:
        scheme, _, given = headers.get("authorization", "").partition(" ")
        if scheme.lower() != "bearer" or not compare_digest(given.strip().encode("latin-1"), token.encode()):
            raise HTTPException(401, "Send the token as `Authorization: Bearer TOKEN`.", {"WWW-Authenticate": "Bearer"})
    # A page whose name has been rebound to 127.0.0.1 is same-origin to the browser, and only its Host gives it away.
    elif not is_loopback(headers.get("host", "")) or any(name in headers for name in _PROXY_HEADERS):
        raise HTTPException(403, "Without a token, users' text is served only to this machine, at localhost.")
    elif "origin" in headers or headers.get("sec-fetch-site", "none") not in ("none", "same-origin"):
        raise HTTPException(403, "Users' text is not served to another origin's page.")
