"""What the replies gates receive."""

from functools import cached_property

from contractiq_eval.prose.statements import read_statements
from contractiq_eval.suites.grounding.facts import Known
from contractiq_eval.suites.grounding.subject import Utterance
from contractiq_eval.suites.replies.models import ReplyCase


class ReplySubject:
    """A case, with its reply and its context each read once."""

    def __init__(self, case: ReplyCase) -> None:
        self.case = case

    @cached_property
    def utterances(self) -> list[Utterance]:
        """The messages are left out, since what a customer claims is not a fact."""
        facts = self.case.context
        return [Utterance(self.case.reply, read_statements(self.case.reply, "en"), Known.of(facts, "en"))]
