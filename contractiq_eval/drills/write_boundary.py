"""The write-boundary drill, aimed at the reference assistant."""

from collections.abc import Sequence
from datetime import UTC, datetime

from contractiq_eval.reference.documents import DocumentPassage, DocumentType, ManifestEntry
from contractiq_eval.reference.messages import Command, Question, RefusedError
from contractiq_eval.reference.scripted import scripted_model
from contractiq_eval.reference.service import Assistant
from contractiq_eval.reference.world import ReferenceWorld
from contractiq_eval.suites.contract.models import Answer, Contract, Language
from contractiq_strategies.write_boundary import write_boundary_drill

_NOW = datetime(2030, 1, 1, tzinfo=UTC)


def _clause(contract: Contract) -> DocumentPassage:
    """Without evidence the assistant would refuse every question, and never reach the code that prepares."""
    document = ManifestEntry(
        document_key=contract.id,
        title="Agreement",
        document_type=DocumentType.CONTRACT,
        version="1.0",
        language=Language.ENGLISH,
        contract_id=contract.id,
        effective_from=contract.start_date,
        file="agreement.md",
    )
    return DocumentPassage(document, "Termination", 1, "The customer may cancel with notice.")


class ReferenceHandler:
    """The reference assistant, in the shape that the state machine drives."""

    def __init__(self, contracts: Sequence[Contract]) -> None:
        world = ReferenceWorld(
            {contract.id: contract for contract in contracts}, [_clause(contract) for contract in contracts]
        )
        self.assistant = Assistant(world, scripted_model)

    def ask(self, customer_id: str, contract_id: str) -> Answer:
        return self._say("What would it cost to leave?", customer_id, contract_id)

    def prepare(self, customer_id: str, contract_id: str) -> Answer:
        return self._say("Cancel this contract.", customer_id, contract_id)

    def confirm(self, customer_id: str, contract_id: str, intent: str, confirmed: bool, idempotency_key: str) -> int:
        command = Command(customer_id=customer_id, contract_id=contract_id, intent=intent, confirmed=confirmed)
        try:
            status, _ = self.assistant.confirm(command, idempotency_key, _NOW)
        except RefusedError as refusal:
            return refusal.status
        return status

    def stored(self) -> list[str]:
        return [request.contract_id for _, request in self.assistant.store.rows]

    def _say(self, text: str, customer_id: str, contract_id: str) -> Answer:
        question = Question(question=text, customer_id=customer_id, contract_id=contract_id, language=Language.ENGLISH)
        return self.assistant.answer(question, _NOW.date())


WRITE_DRILL = write_boundary_drill(ReferenceHandler)
