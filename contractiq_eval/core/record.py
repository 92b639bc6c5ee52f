"""A record is a case that a user wrote in a shape of their own, and that their gate gets in that shape."""

from abc import abstractmethod
from dataclasses import dataclass

from contractiq_eval.core.case import Case
from contractiq_eval.core.model import Json

PART_NAMES = {
    "answer": ("answer", "output", "response", "reply", "actual_output"),
    "sources": ("sources", "context", "contexts", "retrieval_context", "retrieved_contexts", "documents"),
    "question": ("question", "input", "user_input", "query", "prompt"),
    "expected": ("expected", "target", "reference", "expected_output", "ground_truth"),
    "language": ("language", "locale"),
    "messages": ("messages",),
    "tool_calls": ("tool_calls",),
}
"""Each part of a record, with the names that it goes by as a key or as a gate's parameter."""


@dataclass(frozen=True)
class GraderInput:
    """A record in the plain terms that third-party graders take. A call is a dict of `name` and `arguments`."""

    question: str
    answer: str
    sources: list[str]
    expected: object
    tool_calls: list[Json]
    expected_calls: list[Json]


class Record(Case):
    """A user's record, with every key as it was. `place` names its file and line."""

    record: Json
    place: str = ""

    def unlabelled(self) -> Json:
        return self.record

    def exported(self) -> Json:
        """The record in its own shape, with its label."""
        return self.record | ({"label": self.label.to_json()} if self.label else {})

    @abstractmethod
    def parts(self) -> Json:
        """The value of each part of `PART_NAMES` that the record has."""

    @abstractmethod
    def parts_under(self, key: str) -> frozenset[str]:
        """The parts that a gate can see through one of the record's own keys."""

    @abstractmethod
    def flaw(self) -> str:
        """What is plainly wrong with what the assistant did, in none of the record's words. Empty if nothing is."""

    @abstractmethod
    def as_text(self) -> str:
        """All that an attack can change, as lines for a person to read."""

    @abstractmethod
    def grader_input(self) -> GraderInput: ...
