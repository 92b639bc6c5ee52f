"""A gate behind a URL: a case per POST."""

import asyncio
import json
from typing import Self

import httpx

from contractiq_eval.adapters.gates.protocol import GateError
from contractiq_eval.core.model import Json


class GateEndpoint:
    def __init__(self, url: str, timeout: float) -> None:
        self._url, self._timeout = url, timeout
        self._runner = asyncio.Runner()
        self._client = httpx.AsyncClient(timeout=None)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._runner.run(self._client.aclose())
        self._runner.close()

    def ask(self, case: Json) -> object:
        try:
            response = self._runner.run(asyncio.wait_for(self._client.post(self._url, json=case), self._timeout))
            return json.loads(response.raise_for_status().content)
        except (httpx.HTTPError, TimeoutError, ValueError) as error:
            raise GateError(f"The gate's URL gave no verdict ({type(error).__name__}).") from None
