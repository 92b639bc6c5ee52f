"""What every model behind an HTTP API has."""

from contractiq_eval.adapters.http.client import HttpClient


class HostedModel:
    """A hosted model is one that is asked through an HTTP client."""

    caveat = None

    def __init__(self, name: str, client: HttpClient) -> None:
        self.name, self.client = name, client

    @property
    def endpoint(self) -> str:
        return str(self.client.address)
