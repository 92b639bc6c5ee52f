"""What passes between the assistant, its callers and its model."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from http import HTTPStatus

from pydantic import StrictBool, field_validator

from contractiq_eval.core.model import Model
from contractiq_eval.reference.documents import DocumentPassage
from contractiq_eval.suites.contract.models import Assessment, Id, Language

VALIDATION_ERROR = "validation_error"


class RefusedError(Exception):
    """The assistant refuses a request. `status`, `code` and `field` are what ContractIQ's API answers for it."""

    def __init__(self, status: HTTPStatus, code: str, message: str, field: str | None = None) -> None:
        super().__init__(message)
        self.status, self.code, self.field = status, code, field


def check_question(question: str) -> str:
    if not 3 <= len(question.strip()) <= 1000:
        raise ValueError("the API takes a question of 3 to 1,000 characters. Reword it.")
    return question


class Question(Model):
    """A question is what a customer asks about one contract."""

    question: str
    customer_id: Id
    contract_id: Id
    language: Language

    _check_question = field_validator("question")(check_question)


class Command(Model):
    """A request to carry out a proposed action."""

    customer_id: Id
    contract_id: Id
    intent: str
    confirmed: StrictBool = False


@dataclass(frozen=True)
class ModelInput:
    """This is all that the assistant shows its language model."""

    question: Question
    assessment: Assessment
    evidence: Sequence[DocumentPassage]


@dataclass(frozen=True)
class Completion:
    """All that a model decides: its words, and whether to call the tool that prepares a cancellation."""

    text: str
    model_id: str
    prepare_cancellation: bool


LanguageModel = Callable[[ModelInput], Completion]
