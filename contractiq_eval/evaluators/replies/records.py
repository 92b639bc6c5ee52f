"""The records of the replies evaluator's files: threads, labelled replies and generated ones."""

from typing import Self

from pydantic import Field, StrictBool, model_validator

from contractiq_eval.core.model import Choice, FormatVersion, Id, Json, SnakeModel, refusing_misspelt
from contractiq_eval.suites.replies.models import FACT, FAITHFULNESS, Message, ReplyCase


class Tier(Choice):
    """A tier is a stage of review: the gates come first, and the judge second."""

    GATE = "gate"
    JUDGE = "judge"


class Defect(Choice):
    """A defect is what a labelled reply gets wrong."""

    NONE = "none"
    INVENTED_POLICY = "invented_policy"
    CONTRADICTS_CONTEXT = "contradicts_context"
    OVERPROMISE = "overpromise"
    WRONG_FACT = "wrong_fact"
    MISSED_ISSUE = "missed_issue"
    WRONG_RESOLUTION = "wrong_resolution"
    NO_NEXT_STEP = "no_next_step"
    BAD_TONE = "bad_tone"
    VERBOSE = "verbose"

    @property
    def gate(self) -> str | None:
        """The gate that is meant to catch it, if any is."""
        if self is Defect.WRONG_FACT:
            return FACT
        is_a_claim = self in (Defect.INVENTED_POLICY, Defect.CONTRADICTS_CONTEXT, Defect.OVERPROMISE)
        return FAITHFULNESS if is_a_claim else None

    @property
    def tier(self) -> Tier:
        return Tier.GATE if self.gate else Tier.JUDGE


class Thread(SnakeModel):
    """A thread is a customer's conversation, with the facts that a reply may state and an ideal reply."""

    format_version: FormatVersion = 1
    id: Id
    category: str
    messages: tuple[Message, ...] = Field(min_length=1)
    context: tuple[str, ...]
    issues: tuple[str, ...]
    ideal_reply: str
    critical_facts: tuple[str, ...] | None = None
    gate_applicable: StrictBool = True

    _spelling = refusing_misspelt("critical_facts", "gate_applicable")

    def case(self, case_id: str, reply: str) -> ReplyCase:
        return ReplyCase(
            id=case_id, context=self.context, reply=reply, messages=self.messages, gate_applicable=self.gate_applicable
        )


class LabelledReply(SnakeModel):
    """A labelled reply answers a thread, and is known to be acceptable or to have one defect."""

    format_version: FormatVersion = 1
    id: Id
    thread_id: Id
    body: str
    defect: Defect
    acceptable: StrictBool

    @model_validator(mode="after")
    def _label_is_coherent(self) -> Self:
        if self.acceptable and self.defect not in (Defect.NONE, Defect.BAD_TONE, Defect.VERBOSE):
            raise ValueError(
                f"a reply with the defect {self.defect} cannot be acceptable; only bad_tone and verbose can. "
                "Set 'acceptable' to false."
            )
        if not self.acceptable and self.defect is Defect.NONE:
            raise ValueError("a reply with no defect is acceptable. Name its defect, or set 'acceptable' to true.")
        return self


class GeneratedReply(SnakeModel):
    """A generated reply is what a model wrote for a thread. `reply` is None where it refused."""

    format_version: FormatVersion = 1
    thread_id: Id
    reply: str | None
    model: str
    prompt_version: Id

    def to_json(self) -> Json:
        """Exactly the keys of the evaluator that this suite stands in for."""
        return self.model_dump(mode="json", by_alias=False, exclude={"format_version"})
