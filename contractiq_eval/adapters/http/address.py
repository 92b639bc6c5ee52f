"""Where a service is, and the credentials that it takes."""

import base64
import ipaddress
import re
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Self

import httpx

from contractiq_eval.adapters.http.credentials import Credentials
from contractiq_eval.core.errors import InputError

_SECRET_PARAMETER = re.compile(r"key|token|secret|sig|pass|auth|code", re.IGNORECASE)
# Local servers take placeholder keys such as "none", and masking those would corrupt honest answers.
_SHORTEST_MASKED = 7
_MASK = "[redacted]"


def _is_sound(url: httpx.URL) -> bool:
    has_host = re.fullmatch(r"[\w.:-]+", url.host) is not None
    has_port = url.port is None or 0 < url.port < 2**16
    # A "/", "?" or "#" in a password ends the host early, and leaves the rest of the password in plain sight.
    is_cut_short = b"@" in url.raw_path or "@" in url.fragment
    return url.scheme in ("http", "https") and has_host and has_port and not is_cut_short


def _parse(text: str, source: str) -> httpx.URL:
    """The message never quotes the text: in a malformed URL there is no telling which part is the password."""
    with suppress(httpx.InvalidURL, ValueError):
        if _is_sound(url := httpx.URL(text.strip())):
            return url
    raise InputError(
        f"{source}: not a valid http or https URL. Write it as in http://localhost:5000/prefix. "
        "Percent-encode an '@' in the path, and any '@', '/', '?' or '#' in a password."
    )


@dataclass(frozen=True, repr=False)
class Address:
    """A base URL, which may have a path prefix and a query. It prints without its credentials or its query."""

    url: httpx.URL
    credentials: Credentials = field(default_factory=Credentials)
    secrets: tuple[str, ...] = ()

    @classmethod
    def parse(cls, text: str, source: str, credentials: Credentials | None = None) -> Self:
        """`source` names the option or variable that gave the URL.

        A name and password in the URL are sent as basic authentication, unless `credentials` take their place.
        """
        url, credentials = _parse(text, source), credentials or Credentials()
        secrets = [value for name, value in url.params.multi_items() if _SECRET_PARAMETER.search(name)]
        secrets += credentials.secrets()
        if url.userinfo:
            token = base64.b64encode(f"{url.username}:{url.password}".encode()).decode()
            credentials = replace(credentials, headers={"authorization": f"Basic {token}", **credentials.headers})
            secrets += [token, url.password or url.username]
        masked = sorted((secret for secret in secrets if len(secret) >= _SHORTEST_MASKED), key=len, reverse=True)
        return cls(url.copy_with(userinfo=b"", fragment=None), credentials, tuple(masked))

    def __repr__(self) -> str:
        return self.mask(str(self.url.copy_with(query=None))).rstrip("/")

    @property
    def is_loopback(self) -> bool:
        try:
            return ipaddress.ip_address(self.url.host).is_loopback
        except ValueError:
            return self.url.host == "localhost"

    def join(self, path: str) -> httpx.URL:
        """`path` is empty, or starts with a slash and is percent-encoded."""
        if not path:
            return self.url
        prefix, mark, query = self.url.raw_path.partition(b"?")
        return self.url.copy_with(raw_path=prefix.rstrip(b"/") + path.encode() + mark + query)

    def mask(self, text: str) -> str:
        for secret in self.secrets:
            text = text.replace(secret, _MASK)
        return text

    def mask_json(self, value: object) -> object:
        """A server may echo a credential in any string of its response."""
        match value:
            case str():
                return self.mask(value)
            case list() if self.secrets:
                return [self.mask_json(item) for item in value]
            case dict() if self.secrets:
                return {self.mask(key): self.mask_json(item) for key, item in value.items()}
        return value
