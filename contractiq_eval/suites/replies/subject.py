"""What the replies gates receive."""

from functools import cached_property
from typing import TypeVar, cast

from contractiq_eval.suites.replies.identifiers import possible_codes
from contractiq_eval.suites.replies.mentions import Mention, read_mentions
from contractiq_eval.suites.replies.models import ReplyCase

KindT = TypeVar("KindT")


class Subject:
    """A case, with its reply and its context each read once."""

    def __init__(self, case: ReplyCase) -> None:
        self.case = case

    def stated(self, kind: type[KindT]) -> list[Mention[KindT]]:
        """What the reply says."""
        return [cast(Mention[KindT], mention) for mention in self._reply if isinstance(mention.value, kind)]

    def known(self, kind: type[KindT]) -> list[KindT]:
        """What the context says. The messages are left out, since what a customer claims is not a fact."""
        return [value for value in self._context if isinstance(value, kind)]

    @cached_property
    def _reply(self) -> list[Mention[object]]:
        return read_mentions(self.case.reply)

    @cached_property
    def _context(self) -> list[object]:
        facts = self.case.context
        values = [mention.value for fact in facts for mention in read_mentions(fact)]
        return values + [code for fact in facts for code in possible_codes(fact)]
