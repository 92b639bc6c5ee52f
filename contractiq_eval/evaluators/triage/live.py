"""Puts each request through a running workflow. An outage costs one case."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any
from urllib.parse import quote

from contractiq_eval.adapters.http.client import HttpClient
from contractiq_eval.adapters.http.outage import Cause, OutageError
from contractiq_eval.core.events import Notice, Progress, Run
from contractiq_eval.core.model import Id, Model
from contractiq_eval.core.report import Note
from contractiq_eval.evaluators.triage.dataset import LabelledTicket
from contractiq_eval.evaluators.triage.ledger import Ledger, TicketProgress
from contractiq_eval.evaluators.triage.results import TicketOutcome, UnscoredTicket, read_result
from contractiq_eval.suites.triage.models import Result

# After any other outage, such as a timeout or a 502, the ticket may exist.
_NOTHING_CREATED = frozenset(
    {Cause.UNREACHABLE, Cause.UNAUTHORIZED, Cause.NOT_FOUND, Cause.RATE_LIMITED, Cause.REJECTED, Cause.UNAVAILABLE}
)
_IN_DOUBT = UnscoredTicket(
    "ticket_in_doubt: the server never confirmed this ticket, and may have created it. "
    "Add --recreate to --resume to create it all the same."
)
_INTERRUPTED = UnscoredTicket("interrupted: the run was stopped first.")


class _Created(Model):
    id: Id


class _Analysed(Model):
    result: Any


@dataclass(frozen=True)
class LiveWorkflow:
    """`client` must not retry, since a repeated POST is a second ticket. `recreate` accepts that risk on resuming."""

    client: HttpClient
    ledger: Ledger
    recreate: bool = False

    def run(self, requests: Sequence[LabelledTicket]) -> Run[dict[str, TicketOutcome]]:
        outcomes: dict[str, TicketOutcome] = {request.id: _INTERRUPTED for request in requests}
        yield Notice(Note(self._announcement(requests)))
        try:
            for done, request in enumerate(requests, 1):
                outcomes[request.id] = self._outcome(request)
                yield Progress("Triaging", done, len(requests))
        except KeyboardInterrupt:
            yield Notice(Note("Interrupted."))
        if any(isinstance(outcome, UnscoredTicket) for outcome in outcomes.values()):
            yield Notice(Note("Some cases have no result. Run again with --resume to ask for those alone."))
        return outcomes

    def _announcement(self, requests: Sequence[LabelledTicket]) -> str:
        stages = [self.ledger.stage(request) for request in requests]
        new = sum(map(self._needs_a_ticket, stages))
        kept = sum(stage.result is not None for stage in stages)
        resumed = f" Results kept from the earlier run: {kept}." if kept else ""
        return f"This run creates tickets at {self.client.address}: {new} of them, and it deletes none.{resumed}"

    def _needs_a_ticket(self, stage: TicketProgress) -> bool:
        return stage.ticket is None and (self.recreate or not stage.sent)

    def _outcome(self, request: LabelledTicket) -> TicketOutcome:
        stage = self.ledger.stage(request)
        if stage.result is not None:
            return read_result(stage.result)
        try:
            ticket = self._create(request) if self._needs_a_ticket(stage) else stage.ticket
            return _IN_DOUBT if ticket is None else self._analyse(request, ticket)
        except OutageError as outage:
            return UnscoredTicket(str(outage))

    def _create(self, request: LabelledTicket) -> str:
        before = self.ledger.stage(request)
        # Written first, so that a kill in mid-request leaves the ticket in doubt rather than forgotten.
        self.ledger.record(request, TicketProgress(sent=True))
        try:
            ticket = self.client.post("/api/tickets", request.input, _Created).value.id
        except OutageError as outage:
            if outage.cause in _NOTHING_CREATED:
                self.ledger.record(request, before)
            raise
        self.ledger.record(request, TicketProgress(sent=True, ticket=ticket))
        return ticket

    def _analyse(self, request: LabelledTicket, ticket: str) -> TicketOutcome:
        path = f"/api/tickets/{quote(ticket, safe='')}/analyze"
        result = self.client.post(path, {"fault": request.fault}, _Analysed).value.result
        outcome = read_result(result)
        if isinstance(outcome, Result):
            self.ledger.record(request, TicketProgress(sent=True, ticket=ticket, result=result))
        return outcome
