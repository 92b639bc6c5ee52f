"""Reads the JSON body of a request to one of our servers. Needs the `server` extra."""

import asyncio
import json

from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request

from contractiq_eval.core.errors import InputError
from contractiq_eval.files.parsing import ModelT, parse_json, validate

BODY_SECONDS = 10


async def _receive(request: Request, name: str, max_bytes: int) -> bytes:
    too_large = HTTPException(413, f"{name} is over {max_bytes:,} bytes. Send a smaller one.")
    if int(request.headers.get("content-length", 0)) > max_bytes:
        raise too_large
    body = bytearray()
    try:
        async with asyncio.timeout(BODY_SECONDS):
            async for chunk in request.stream():
                body += chunk
                if len(body) > max_bytes:
                    raise too_large
    except (TimeoutError, ClientDisconnect):
        raise HTTPException(408, f"{name} did not arrive within {BODY_SECONDS} s. Send it again.") from None
    return bytes(body)


async def read_request(request: Request, model: type[ModelT], name: str, max_bytes: int) -> ModelT:
    """Raises HTTPException with 400, 408 or 413. `name` opens each message, as in "The vote"."""
    body = await _receive(request, name, max_bytes)
    try:
        return validate(parse_json(body.decode(json.detect_encoding(body)), name), model, name)
    except UnicodeError:
        raise HTTPException(400, f"{name} is not Unicode text. Send it as UTF-8.") from None
    except InputError as error:
        raise HTTPException(400, str(error)) from None
