"""Reads a response's body within a size limit, and makes a model of it."""

import zlib

import httpx
from pydantic import ValidationError
from pydantic.alias_generators import to_snake

from contractiq_eval.adapters.http.outage import OutageCause, OutageError
from contractiq_eval.core.errors import InputError
from contractiq_eval.files.parsing import ModelT, parse_json

_GZIP_OR_ZLIB = zlib.MAX_WBITS | 32


def _check_size(size: int, limit: int) -> None:
    if size > limit:
        raise OutageError(OutageCause.OVERSIZED_BODY, f"the response is too large: the limit is {limit:,} bytes.")


def _inflate(packed: bytes, limit: int) -> bytes:
    """httpx would inflate without a bound, and a kilobyte of gzip can hold a megabyte."""
    inflater = zlib.decompressobj(_GZIP_OR_ZLIB)
    try:
        body = inflater.decompress(packed, limit + 1)
    except zlib.error:
        raise OutageError(OutageCause.BAD_ENCODING, "the response is not compressed as its header says.") from None
    _check_size(len(body), limit)
    if not inflater.eof or inflater.unused_data:
        raise OutageError(OutageCause.BAD_ENCODING, "the compressed response is truncated or has bytes after its end.")
    return body


async def read_body(response: httpx.Response, limit: int) -> bytes:
    """Stops as soon as the body passes `limit` bytes, on the wire or inflated."""
    encoding = response.headers.get("Content-Encoding", "").strip().lower() or "identity"
    if encoding not in ("identity", "gzip", "deflate"):
        raise OutageError(OutageCause.BAD_ENCODING, "the response has a content encoding that was not asked for.")
    if (declared := response.headers.get("Content-Length", "")).isdecimal():
        _check_size(int(declared), limit)
    received = bytearray()
    async for chunk in response.aiter_raw():
        _check_size(len(received) + len(chunk), limit)
        received += chunk
    body = bytes(received)
    return _inflate(body, limit) if body and encoding != "identity" else body


def decode(body: bytes) -> object:
    if not body.strip():
        raise OutageError(OutageCause.EMPTY_BODY, "the response is empty.")
    try:
        return parse_json(body.decode("utf-8-sig"), "the response")
    except UnicodeDecodeError:
        raise OutageError(OutageCause.BAD_ENCODING, "the response is not UTF-8.") from None
    except InputError:
        raise OutageError(OutageCause.INVALID_JSON, "the response is truncated, or is not valid JSON.") from None


def shape(value: object, model: type[ModelT]) -> ModelT:
    try:
        return model.model_validate(value)
    except ValidationError as error:
        # Pydantic's own message quotes the response, and so may any step of the path but one of our fields.
        name = next(map(str, error.errors()[0]["loc"]), "")
        where = f": '{name}' is missing or invalid" if to_snake(name) in model.model_fields else ""
        raise OutageError(OutageCause.WRONG_SHAPE, f"the response has the wrong shape{where}.") from None
