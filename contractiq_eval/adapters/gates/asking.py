"""Puts cases to one of a user's gates, and reads its replies by its own convention."""

from collections.abc import Iterable
from contextlib import suppress
from itertools import islice

from contractiq_eval.adapters.gates.binding import WHOLE_CASE, Binder, Binding, Unbound, View
from contractiq_eval.adapters.gates.calling import Caller
from contractiq_eval.adapters.gates.convention import Convention
from contractiq_eval.adapters.gates.grader_binding import grader_view
from contractiq_eval.adapters.gates.memory import Answer, ReplyKind, Undecided
from contractiq_eval.adapters.gates.protocol import ACCEPTED, Decision
from contractiq_eval.adapters.graders.grader import Needs
from contractiq_eval.core.case import Case
from contractiq_eval.core.errors import CallLimitError

_RECENT_VIEWS = 256
_EXAMPLES = 16

_MIXED = Undecided(ReplyKind.ERROR, "The gate returned a verdict here, and None before. Return one on every path.")
_STRAY_GRADER = Undecided(ReplyKind.ERROR, "The gate returned a grader on one call only. Return one on every call.")


class AskedGate:
    """One gate under test. `binder` stands in for the one that the gate's own description calls for."""

    def __init__(self, caller: Caller, binder: Binder | None = None) -> None:
        self.name, self.caller, self._described = caller.name, caller, caller.description
        self._binder = binder or Binding(
            self._described.get("parameters", WHOLE_CASE), is_decorated=self._described.get("isDecorated", False)
        )
        self._convention = Convention(self._described.get("convention", Convention.RETURNS))
        self._recent: dict[int, tuple[Case, View | Unbound]] = {}
        self._prepared: dict[int, tuple[Case, View | Unbound]] = {}
        self._examples: list[View] = []

    def view(self, case: Case) -> View | Unbound:
        """The engine asks several things of each case, so the latest are kept. Holding a case keeps its id its own."""
        if (known := self._prepared.get(id(case)) or self._recent.get(id(case))) is None:
            known = self._recent[id(case)] = case, self._bind(case)
            if len(self._recent) > _RECENT_VIEWS:
                del self._recent[next(iter(self._recent))]
        return known[1]

    def prepare(self, cases: Iterable[Case]) -> None:
        for case in cases:
            if isinstance(view := self._bind(case), View):
                _ = view.request
            self._prepared[id(case)] = case, view

    def prefetch(self, cases: Iterable[Case]) -> None:
        self.caller.prefetch([view for view in map(self.view, cases) if isinstance(view, View)])

    def take_examples(self, cases: Iterable[Case]) -> None:
        """They are called on only if neither the gate's source nor its replies have told whether it asserts."""
        if self._convention is Convention.UNKNOWN:
            views = (view for view in map(self.view, cases) if isinstance(view, View))
            self._examples += islice(views, max(_EXAMPLES - len(self._examples), 0))

    def decide(self, case: Case, *, afresh: bool) -> Answer | None:
        """The majority of the samples, or an error if any of them is one. None is for a case that cannot be bound."""
        if isinstance(view := self.view(case), Unbound):
            return None
        replies = self.caller.replies(view, afresh=afresh)
        if isinstance(replies[0], Needs):  # Nothing had shown that this function makes graders.
            self._recent.clear()
            self._prepared.clear()
            if isinstance(view := self._for_grader(case, replies[0], view), Unbound):
                return None
            replies = self.caller.replies(view, afresh=afresh)
        if len(replies) == 1 and not isinstance(replies[0], Needs):
            return self._by_convention(replies[0])
        answers = [_STRAY_GRADER if isinstance(reply, Needs) else self._by_convention(reply) for reply in replies]
        decisions = [answer for answer in answers if isinstance(answer, Decision)]
        if len(decisions) < len(answers):
            return next(answer for answer in answers if isinstance(answer, Undecided))
        passed = 2 * sum(decision.passed for decision in decisions) > len(decisions)
        return next(decision for decision in decisions if decision.passed is passed)

    def _bind(self, case: Case) -> View | Unbound:
        if "needs" in self._described:
            return self._for_grader(case, Needs(*self._described["needs"]), None)
        view, memory = self._binder.view(case), self.caller.memory
        is_plain = memory.has_returned_a_verdict or memory.has_returned_none
        may_give_one = self._described.get("mayGiveAGrader") and not is_plain
        if isinstance(view, View) and (memory.has_given_a_grader or may_give_one):
            # Only a call tells what the grader will read. If it gives a verdict instead, that is kept.
            with suppress(CallLimitError):
                if isinstance(needs := self.caller.replies(view)[0], Needs):
                    return self._for_grader(case, needs, view)
        return view

    def _for_grader(self, case: Case, needs: Needs, maker: View | None) -> View | Unbound:
        return grader_view(case, needs, self.caller.options.threshold, maker, self._described.get("keysRead"))

    def _by_convention(self, answer: Answer) -> Answer:
        memory = self.caller.memory
        if isinstance(answer, Decision):
            return _MIXED if memory.has_passed_by_none and memory.has_returned_a_verdict else answer
        if answer.kind is ReplyKind.ERROR:
            return answer
        while self._examples and not memory.has_returned_a_verdict:
            self.caller.replies(self._examples.pop(0))
        convention = memory.convention(self._convention)
        if convention is Convention.ASSERTS:
            memory.has_passed_by_none |= answer.kind is ReplyKind.NONE
            return ACCEPTED if answer.kind is ReplyKind.NONE else Decision(False, answer.detail)
        if convention is Convention.UNKNOWN:
            hint = "If that is how it rejects a case, add --rejects-by-raising AssertionError."
            return answer._replace(message=f"{answer.message} {hint}")
        return answer
