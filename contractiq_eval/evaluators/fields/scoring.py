"""Scores a model's replies, and works out its row of the table."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal

from contractiq_eval.adapters.http.outage import OutageError
from contractiq_eval.adapters.providers.chat import ChatModel, ChatReply, Stop
from contractiq_eval.core.events import Progress, Run
from contractiq_eval.core.statistics import Rate, percentile
from contractiq_eval.evaluators.fields.folder import TaskFolder
from contractiq_eval.evaluators.fields.prices import PriceTable
from contractiq_eval.suites.fields.gates import REPLY_FORMAT
from contractiq_eval.suites.fields.models import ExtractionExample
from contractiq_eval.suites.fields.rules import is_right
from contractiq_eval.suites.fields.subject import FieldAnswer, FieldsSubject

_UNFINISHED = {
    Stop.TRUNCATED: "truncated: the reply was cut off. Raise --max-tokens.",
    Stop.REFUSED: "refused: the model would not answer.",
}


@dataclass(frozen=True)
class ScoredExample:
    """This is one model's reply to one example, with the fields that it got right and wrong.

    `error` says why it was not scored. `unreadable` says why every field of it counts as wrong.
    """

    id: str
    reply: ChatReply | None = None
    right: tuple[FieldAnswer, ...] = ()
    wrong: tuple[FieldAnswer, ...] = ()
    error: str | None = None
    unreadable: str | None = None


@dataclass(frozen=True)
class ModelScore:
    """A model's score is its accuracy, latency and cost over all the examples."""

    name: str
    endpoint: str
    caveat: str | None
    cases: Sequence[ScoredExample]
    prices: PriceTable

    @property
    def replies(self) -> list[ChatReply]:
        """Refusals and truncated replies too, since they took time and were paid for."""
        return [case.reply for case in self.cases if case.reply]

    @property
    def scored(self) -> int:
        return sum(case.error is None for case in self.cases)

    @property
    def uses_fallback_price(self) -> bool:
        return self.prices.listed(self.name) is None

    @property
    def total_cost(self) -> Decimal | None:
        """None unless every reply reports its tokens: a partial sum would pass for the whole."""
        price, costs = self.prices.listed(self.name) or self.prices.fallback, []
        for reply in self.replies:
            if reply.input_tokens is None or reply.output_tokens is None:
                return None
            costs.append(price.cost(reply.input_tokens, reply.output_tokens))
        return sum(costs, Decimal()) if costs else None

    @property
    def cost_per_case(self) -> Decimal | None:
        total = self.total_cost
        return None if total is None else total / len(self.replies)

    def accuracy(self, field: str | None = None) -> Rate:
        """Fields right over fields scored, for one field or for all."""
        right = sum(field in (None, answer.field.name) for case in self.cases for answer in case.right)
        wrong = sum(field in (None, answer.field.name) for case in self.cases for answer in case.wrong)
        return Rate(right, right + wrong)

    def latency_ms(self, percent: float) -> float | None:
        return percentile((reply.seconds * 1000 for reply in self.replies), percent)


def _score_reply(folder: TaskFolder, example: ExtractionExample, reply: ChatReply) -> ScoredExample:
    subject = FieldsSubject(folder.case(example, reply.text))
    if faults := [rule.message for rule in REPLY_FORMAT.rules if rule.broken_by(subject)]:
        return ScoredExample(example.id, reply, wrong=tuple(subject.answers), unreadable=" ".join(faults))
    marks = [(answer, is_right(answer)) for answer in subject.answers]
    right = tuple(answer for answer, mark in marks if mark)
    return ScoredExample(example.id, reply, right, wrong=tuple(answer for answer, mark in marks if not mark))


def _score(folder: TaskFolder, example: ExtractionExample, outcome: ChatReply | OutageError) -> ScoredExample:
    if isinstance(outcome, OutageError):
        return ScoredExample(example.id, error=str(outcome))
    if outcome.stop is not Stop.COMPLETE:
        return ScoredExample(example.id, outcome, error=_UNFINISHED[outcome.stop])
    try:
        return _score_reply(folder, example, outcome)
    except Exception as error:  # As with any gate, a crash costs one case and is never a pass.
        return ScoredExample(example.id, outcome, error=f"crashed: scoring raised {type(error).__name__}.")


def score(
    folder: TaskFolder, model: ChatModel, outcomes: Sequence[ChatReply | OutageError], prices: PriceTable
) -> Run[ModelScore]:
    """`outcomes` has one entry for each of the folder's examples."""
    cases = []
    for example, outcome in zip(folder.examples, outcomes, strict=True):
        cases.append(_score(folder, example, outcome))
        yield Progress(f"Scoring {model.name}", len(cases), len(outcomes))
    return ModelScore(model.name, model.endpoint, model.caveat, cases, prices)
