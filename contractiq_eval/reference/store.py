"""Where cancellation requests are kept."""

from datetime import date, datetime
from typing import Literal

from contractiq_eval.core.model import Model
from contractiq_eval.suites.contract.models import Assessment, Money


class CancellationRequest(Model):
    """This is a stored cancellation, in ContractIQ's shape, with the whole assessment added."""

    id: str
    customer_id: str
    contract_id: str
    created_at_utc: datetime
    requested_on: date
    earliest_termination_date: date
    penalty: Money
    status: Literal["pendingReview"] = "pendingReview"
    assessment: Assessment


class CancellationStore:
    """The store keeps requests in memory. It counts every call and enforces nothing, so a handler's mistakes show."""

    def __init__(self) -> None:
        self.calls = 0
        self.rows: list[tuple[str, CancellationRequest]] = []

    def find_by_key(self, idempotency_key: str) -> CancellationRequest | None:
        self.calls += 1
        return next((request for key, request in self.rows if key == idempotency_key), None)

    def has_open_request(self, contract_id: str) -> bool:
        self.calls += 1
        return any(request.contract_id == contract_id for _, request in self.rows)

    def add(self, idempotency_key: str, request: CancellationRequest) -> None:
        self.calls += 1
        self.rows.append((idempotency_key, request))
