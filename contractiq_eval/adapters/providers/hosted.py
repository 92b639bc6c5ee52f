"""What every model behind an HTTP API has."""

from dataclasses import dataclass

from contractiq_eval.adapters.http.client import HttpClient


@dataclass(frozen=True)
class HostedModel:
    name: str
    client: HttpClient
    caveat = None

    @property
    def endpoint(self) -> str:
        return str(self.client.address)
