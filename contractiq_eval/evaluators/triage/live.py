"""Puts each request through a running workflow. An outage costs one case."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any
from urllib.parse import quote

from contractiq_eval.adapters.http.client import HttpClient
from contractiq_eval.adapters.http.outage import OutageCause, OutageError
from contractiq_eval.core.events import Progress, Remark, Run
from contractiq_eval.core.model import Id, Model
from contractiq_eval.evaluators.triage.dataset import LabelledTicket
from contractiq_eval.evaluators.triage.results import TicketOutcome, UnscoredTicket, read_result
from contractiq_eval.evaluators.triage.saved_run import SavedTriageRun, TicketProgress
from contractiq_eval.suites.triage.models import Result

# After any other outage, such as a timeout or a 502, the ticket may exist.
_NOTHING_CREATED = frozenset(
    {
        OutageCause.UNREACHABLE,
        OutageCause.UNAUTHORIZED,
        OutageCause.NOT_FOUND,
        OutageCause.RATE_LIMITED,
        OutageCause.REJECTED,
        OutageCause.UNAVAILABLE,
    }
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
    """This is a running workflow. `client` must not retry, since a repeated POST is a second ticket.

    `recreate` accepts that risk on resuming.
    """

    client: HttpClient
    saved: SavedTriageRun
    recreate: bool = False

    def run(self, requests: Sequence[LabelledTicket]) -> Run[dict[str, TicketOutcome]]:
        outcomes: dict[str, TicketOutcome] = {request.id: _INTERRUPTED for request in requests}
        yield Remark(self._announcement(requests))
        try:
            for done, request in enumerate(requests, 1):
                outcomes[request.id] = self._outcome(request)
                yield Progress("Triaging", done, len(requests))
        except KeyboardInterrupt:
            yield Remark("Interrupted.")
        if any(isinstance(outcome, UnscoredTicket) for outcome in outcomes.values()):
            yield Remark("Some cases have no result. Run again with --resume to ask for those alone.")
        return outcomes

    def _announcement(self, requests: Sequence[LabelledTicket]) -> str:
        so_far = [self.saved.progress(request) for request in requests]
        new = sum(map(self._needs_a_ticket, so_far))
        kept = sum(progress.result is not None for progress in so_far)
        resumed = f" Results kept from the earlier run: {kept}." if kept else ""
        return f"This run creates tickets at {self.client.address}: {new} of them, and it deletes none.{resumed}"

    def _needs_a_ticket(self, progress: TicketProgress) -> bool:
        return progress.ticket is None and (self.recreate or not progress.sent)

    def _outcome(self, request: LabelledTicket) -> TicketOutcome:
        progress = self.saved.progress(request)
        if progress.result is not None:
            return read_result(progress.result)
        try:
            ticket = self._create(request) if self._needs_a_ticket(progress) else progress.ticket
            return _IN_DOUBT if ticket is None else self._analyse(request, ticket)
        except OutageError as outage:
            return UnscoredTicket(str(outage))

    def _create(self, request: LabelledTicket) -> str:
        before = self.saved.progress(request)
        # Written first, so that a kill in mid-request leaves the ticket in doubt rather than forgotten.
        self.saved.record(request, TicketProgress(sent=True))
        try:
            ticket = self.client.post("/api/tickets", request.input, _Created).value.id
        except OutageError as outage:
            if outage.cause in _NOTHING_CREATED:
                self.saved.record(request, before)
            raise
        self.saved.record(request, TicketProgress(sent=True, ticket=ticket))
        return ticket

    def _analyse(self, request: LabelledTicket, ticket: str) -> TicketOutcome:
        path = f"/api/tickets/{quote(ticket, safe='')}/analyze"
        result = self.client.post(path, {"fault": request.fault}, _Analysed).value.result
        outcome = read_result(result)
        if isinstance(outcome, Result):
            self.saved.record(request, TicketProgress(sent=True, ticket=ticket, result=result))
        return outcome
