"""A gate behind a URL: a case per POST."""

from typing import Self

from contractiq_eval.adapters.gates.protocol import GateError
from contractiq_eval.adapters.http.address import Address
from contractiq_eval.adapters.http.client import AnyJson, HttpClient, Limits
from contractiq_eval.adapters.http.credentials import Credentials
from contractiq_eval.adapters.http.outage import OutageError
from contractiq_eval.core.model import Json


class GateEndpoint:
    def __init__(self, url: str, timeout: float) -> None:
        address = Address.parse(url, "--gate-url", Credentials.from_environment("CONTRACTIQ_GATE"))
        self._client = HttpClient(address, Limits(timeout))

    def __enter__(self) -> Self:
        self._client.__enter__()
        return self

    def __exit__(self, *_: object) -> None:
        self._client.__exit__()

    def ask(self, case: Json) -> object:
        try:
            return self._client.post("", case, AnyJson).value.root
        except OutageError as outage:
            raise GateError(f"The gate's URL gave no verdict. {outage}") from None
