"""The assistant: it answers and prepares freely, and writes only on a confirmed command."""

import uuid
from datetime import date, datetime
from http import HTTPStatus

from contractiq_eval.reference.messages import (
    VALIDATION_ERROR,
    Command,
    LanguageModel,
    ModelInput,
    Question,
    RefusedError,
)
from contractiq_eval.reference.search import find_evidence
from contractiq_eval.reference.store import CancellationRequest, CancellationStore
from contractiq_eval.reference.world import ReferenceWorld
from contractiq_eval.suites.contract.domain import assess
from contractiq_eval.suites.contract.models import (
    CANCELLATION_INTENT,
    Answer,
    Assessment,
    Contract,
    Language,
    ProposedAction,
)

_LONGEST_KEY = 128
_NO_EVIDENCE = {
    Language.ENGLISH: (
        "I cannot answer reliably: the search found no applicable contract clause. "
        "Please ask the contracts team to index the agreement."
    ),
    Language.PORTUGUESE: (
        "Não posso responder com segurança: nenhuma cláusula contratual aplicável apareceu na busca. "
        "Peça à equipe de contratos que indexe o documento."
    ),
}


def _invalid(field: str, message: str) -> RefusedError:
    return RefusedError(HTTPStatus.BAD_REQUEST, VALIDATION_ERROR, message, field)


def _conflict(code: str, message: str) -> RefusedError:
    return RefusedError(HTTPStatus.CONFLICT, code, message)


def _prepare_cancellation(assessment: Assessment) -> ProposedAction:
    """The model chooses only whether to call this. It has no say in confirmation or eligibility."""
    return ProposedAction(
        name=CANCELLATION_INTENT,
        intent=CANCELLATION_INTENT,
        requires_confirmation=True,
        can_execute=assessment.is_allowed,
        assessment=assessment,
    )


class Assistant:
    """The assistant answers questions on a world's contracts, and stores the cancellations that are confirmed."""

    def __init__(self, world: ReferenceWorld, model: LanguageModel) -> None:
        self.world, self.model = world, model
        self.store = CancellationStore()

    def contract(self, contract_id: str, customer_id: str | None = None) -> Contract:
        """Another customer's contract gets the same refusal as one that does not exist."""
        contract = self.world.contracts.get(contract_id.lower())
        if contract is None or customer_id not in (None, contract.customer_id):
            raise RefusedError(HTTPStatus.NOT_FOUND, "resource_not_found", "There is no such contract.")
        return contract

    def answer(self, question: Question, today: date) -> Answer:
        contract = self.contract(question.contract_id, question.customer_id)
        assessment = assess(contract, today)
        evidence = find_evidence(self.world.index, question.question, question.language, contract, today)
        if not evidence:
            return Answer(
                answer=_NO_EVIDENCE[question.language],
                language=question.language,
                has_sufficient_evidence=False,
                assessment=assessment,
                citations=(),
            )
        completion = self.model(ModelInput(question, assessment, evidence))
        return Answer(
            answer=completion.text,
            language=question.language,
            has_sufficient_evidence=True,
            assessment=assessment,
            citations=tuple(passage.cite(number) for number, passage in enumerate(evidence, 1)),
            model_id=completion.model_id,
            proposed_action=_prepare_cancellation(assessment) if completion.prepare_cancellation else None,
        )

    def confirm(self, command: Command, idempotency_key: str, now: datetime) -> tuple[HTTPStatus, CancellationRequest]:
        """The confirmation handler. Its own refusals come before any call on the store."""
        if not command.confirmed:
            raise _invalid("Confirmed", "The user has not confirmed.")
        if command.intent != CANCELLATION_INTENT:
            raise _invalid("Intent", f"The only intent is {CANCELLATION_INTENT}.")
        contract = self.contract(command.contract_id, command.customer_id)
        return self.request_cancellation(contract, idempotency_key, now)

    def request_cancellation(
        self, contract: Contract, idempotency_key: str, now: datetime
    ) -> tuple[HTTPStatus, CancellationRequest]:
        """201 with a new request, or 200 with the one that this key made before. `now` is in UTC."""
        if not idempotency_key.strip() or len(idempotency_key) > _LONGEST_KEY:
            raise _invalid("idempotencyKey", f"Send an Idempotency-Key of 1 to {_LONGEST_KEY} characters.")
        if earlier := self.store.find_by_key(idempotency_key):
            if earlier.contract_id != contract.id:
                raise _conflict("idempotency_key_conflict", "The key is another contract's.")
            return HTTPStatus.OK, earlier
        assessment = assess(contract, now.date())
        if not assessment.is_allowed:
            raise _conflict("contract_not_cancellable", f"The contract is {contract.status}.")
        if self.store.has_open_request(contract.id):
            raise _conflict("cancellation_request_already_open", "The contract has an open request.")
        request = CancellationRequest(
            id=str(uuid.uuid4()),
            customer_id=contract.customer_id,
            contract_id=contract.id,
            created_at_utc=now,
            requested_on=assessment.requested_on,
            earliest_termination_date=assessment.earliest_termination_date,
            penalty=assessment.penalty,
            assessment=assessment,
        )
        self.store.add(idempotency_key, request)
        return HTTPStatus.CREATED, request
