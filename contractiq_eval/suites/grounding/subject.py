"""What the grounding rules receive."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from contractiq_eval.prose.statements import Statement
from contractiq_eval.suites.grounding.facts import Known


@dataclass(frozen=True)
class Utterance:
    """One thing that the assistant said, and all that it could know by then."""

    text: str
    statements: Sequence[Statement]
    known: Known


class Grounded(Protocol):
    """A reply has one utterance, and a chat has one for each of the assistant's turns."""

    @property
    def utterances(self) -> Sequence[Utterance]: ...
