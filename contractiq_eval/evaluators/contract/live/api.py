"""The part of ContractIQ's API that a live run may call: two reads and a question. No other route can be named."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from contractiq_eval.adapters.http.client import HttpClient, Response
from contractiq_eval.adapters.http.outage import OutageCause, OutageError
from contractiq_eval.core.errors import InputError
from contractiq_eval.suites.contract.models import Answer, Assessment, Contract, Scenario

_PATH_SEGMENT = re.compile(r"\w[\w.-]*", re.ASCII)


def contract_path(scenario: Scenario) -> str:
    """An id with a slash or a dot-dot in it would steer the request to another route, and encoding may not stop it."""
    if not _PATH_SEGMENT.fullmatch(scenario.contract_id):
        raise InputError(
            f"scenario {scenario.id!r}: its contractId cannot be part of a URL. Give the contract's GUID alone."
        )
    return f"/api/v1/contracts/{scenario.contract_id}"


@contextmanager
def _naming(request: str) -> Iterator[None]:
    try:
        yield
    except OutageError as outage:
        raise OutageError(outage.cause, f"asking for {request}, {outage.reason}") from None


def _check_contract(contract_id: str, scenario: Scenario) -> None:
    if contract_id != scenario.contract_id:
        raise OutageError(OutageCause.WRONG_SHAPE, "the response is about another contract.")


class ContractApi:
    """This is ContractIQ's API. Each method raises OutageError, with a reason that says which request failed."""

    def __init__(self, client: HttpClient) -> None:
        self._client = client

    def assessment(self, scenario: Scenario) -> Assessment:
        with _naming("the assessment"):
            assessment = self._client.get(f"{contract_path(scenario)}/cancellation-assessment", Assessment).value
            _check_contract(assessment.contract_id, scenario)
        return assessment

    def terms(self, scenario: Scenario) -> Contract | None:
        """None where the API has none to give."""
        with _naming("the contract's terms"):
            try:
                contract = self._client.get(contract_path(scenario), Contract).value
            except OutageError as outage:
                if outage.cause is OutageCause.NOT_FOUND:
                    return None
                raise
            _check_contract(contract.id, scenario)
        return contract

    def answer(self, scenario: Scenario) -> Response[Answer]:
        """The one request that costs money."""
        question = scenario.model_dump(mode="json", include={"question", "customer_id", "contract_id", "language"})
        with _naming("the answer"):
            return self._client.post("/api/v1/assistant/answers", question, Answer)
