"""Reads a service's key and headers from the environment, so that no command line or report holds them."""

import os
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Self

from contractiq_eval.core.errors import InputError

_HEADER = re.compile(r"([\w!#$%&'*+.^`|~-]+):[ \t]*([!-~][\t -~]*)", re.ASCII)
_SPELT_OUT_LINE_BREAK = re.compile(r"\\n[\w-]+:")
# These describe the body, or the encodings that the client can bound.
_OWN_HEADERS = ("accept-encoding", "content-length", "content-type", "transfer-encoding")


def key_from_environment(variable: str) -> str | None:
    key = os.environ.get(variable, "").strip()
    if not (key.isascii() and key.isprintable()):
        raise InputError(f"{variable} holds a character that HTTP cannot send. Set it to the key alone.")
    return key or None


def _headers_from_environment(variable: str) -> dict[str, str]:
    """No message quotes a value, nor a line that may be one."""
    headers: dict[str, str] = {}
    for number, line in enumerate(map(str.strip, os.environ.get(variable, "").splitlines()), 1):
        if not line:
            continue
        place = f"{variable}, line {number}"
        if not (header := _HEADER.fullmatch(line)):
            raise InputError(f"{place}: not a header. Write one on each line, in ASCII, as `Name: value`.")
        name, value = header[1].lower(), header[2]
        if _SPELT_OUT_LINE_BREAK.search(value):
            raise InputError(f"{place}: holds the two characters \\n. Put a real line break between headers.")
        if name in headers:
            raise InputError(f"{place}: repeats the name of a header above. Join their values on one line.")
        if name in _OWN_HEADERS:
            raise InputError(f"{place}: {name} is set by contractiq-eval itself. Remove the line.")
        headers[name] = value
    return headers


@dataclass(frozen=True, repr=False)
class Credentials:
    """Credentials are the headers that go with every request. `variables` says where the user sets them."""

    headers: Mapping[str, str] = field(default_factory=dict)
    variables: str = ""

    @classmethod
    def of_key(cls, key: str | None, header: str | None = None) -> Self:
        """The key goes in `header`, or else as a bearer token."""
        return cls({header or "authorization": key if header else f"Bearer {key}"} if key else {})

    @classmethod
    def from_environment(cls, prefix: str, key_header: str | None = None) -> Self:
        """Reads PREFIX_API_KEY and PREFIX_HEADERS. A header of the second replaces the key's, if it has that name."""
        key_variable, headers_variable = f"{prefix}_API_KEY", f"{prefix}_HEADERS"
        of_key = cls.of_key(key_from_environment(key_variable), key_header).headers
        return cls({**of_key, **_headers_from_environment(headers_variable)}, f"{key_variable} or {headers_variable}")

    def secrets(self) -> Iterator[str]:
        """Each header's value, less the names of cookies and of schemes, since a server may echo it without them."""
        for name, value in self.headers.items():
            if name == "cookie":
                yield from (cookie.split("=", 1)[-1].strip(' "') for cookie in value.split(";"))
            else:
                yield value.split(maxsplit=1)[-1] if name.endswith("authorization") else value
