"""Asks one of a user's gates about cases: once for each, within the ceiling, and by its own convention."""

import time
from collections.abc import Iterable, Sequence
from itertools import islice

from contractiq_eval.adapters.gates.binding import Binding, Unbound, View
from contractiq_eval.adapters.gates.convention import Convention
from contractiq_eval.adapters.gates.memory import Answer, GateMemory, Kind, RunMemory, Undecided
from contractiq_eval.adapters.gates.options import CallOptions
from contractiq_eval.adapters.gates.protocol import Channel, Decision, GateError, read_result
from contractiq_eval.core.case import Case
from contractiq_eval.core.errors import CallLimitError
from contractiq_eval.core.model import Json

_PATIENCE_SECONDS = 30.0
_PATIENCE_ERRORS = 5
_RECENT_VIEWS = 256
_EXAMPLES = 16

_ACCEPTED = Decision(True, "")
_NOT_ASKED = Undecided(Kind.ERROR, "The gate had stopped answering, and was not asked.")
_NONE = Undecided(Kind.NONE, "The gate returned None, though it returns verdicts. Return one on every path.")
_MIXED = Undecided(Kind.ERROR, "The gate returned a verdict here, and None before. Return one on every path.")


class AskedGate:
    """One gate under test. Whatever goes wrong with it is an error on that one case.

    A gate that has given nothing but slow errors for half a minute is not asked again, so that a dead one cannot
    make a run last for hours. Every case that remains is an error.
    """

    def __init__(
        self, name: str, channel: Channel, options: CallOptions, run: RunMemory, *, caches: bool, is_alone: bool
    ) -> None:
        self.name, self.calls = name, 0
        self._channel, self._options, self._run, self._caches, self._is_alone = channel, options, run, caches, is_alone
        self._memory = run.gates[name] if caches else GateMemory()
        described = channel.description
        self._is_function = "parameters" in described
        self._binding = Binding(described["parameters"]) if self._is_function else Binding()
        self._convention = Convention(described.get("convention", Convention.RETURNS))
        self._recent: dict[int, tuple[Case, View | Unbound]] = {}
        self._prepared: dict[int, tuple[Case, View | Unbound]] = {}
        self._examples: list[View] = []
        self._errors_in_a_row, self._seconds_lost = 0, 0.0

    def view(self, case: Case) -> View | Unbound:
        """The engine asks several things of each case, so the latest are kept. Holding a case keeps its id its own."""
        if (known := self._prepared.get(id(case)) or self._recent.get(id(case))) is None:
            known = self._recent[id(case)] = case, self._binding.view(case)
            if len(self._recent) > _RECENT_VIEWS:
                del self._recent[next(iter(self._recent))]
        return known[1]

    def prepare(self, cases: Iterable[Case]) -> None:
        for case in cases:
            if isinstance(view := self._binding.view(case), View):
                _ = view.request
            self._prepared[id(case)] = case, view

    def take_examples(self, cases: Iterable[Case]) -> None:
        views = (view for view in map(self.view, cases) if isinstance(view, View))
        self._examples += islice(views, max(_EXAMPLES - len(self._examples), 0))

    def decide(self, view: View, *, afresh: bool = False) -> Answer:
        """The majority of the samples, or an error if any of them is one."""
        answers = [self._by_convention(answer) for answer in self._answers(view, afresh=afresh)]
        if len(answers) == 1:
            return answers[0]
        decisions = [answer for answer in answers if isinstance(answer, Decision)]
        if len(decisions) < len(answers):
            return next(answer for answer in answers if isinstance(answer, Undecided))
        passed = 2 * sum(decision.passed for decision in decisions) > len(decisions)
        return next(decision for decision in decisions if decision.passed is passed)

    def prefetch(self, views: Iterable[View]) -> None:
        """As many as the ceiling allows. The call that needs one more is the one that raises."""
        if self._caches:
            new = {view.key: view for view in views if view.key not in self._memory.answers}
            self._ask([*islice(new.values(), self._room())], keep=True)

    def _room(self) -> int | None:
        ceiling = self._options.max_calls
        return None if ceiling is None else max(ceiling - self._run.calls, 0) // self._options.samples

    def _answers(self, view: View, *, afresh: bool = False) -> tuple[Answer, ...]:
        remembers = self._caches and not afresh
        if remembers and (known := self._memory.recall(view.key)):
            return known
        if self._room() == 0:
            raise CallLimitError(f"--max-calls {self._options.max_calls} was reached")
        return self._ask([view], keep=remembers)[0]

    def _ask(self, views: Sequence[View], *, keep: bool) -> list[tuple[Answer, ...]]:
        samples = self._options.samples
        asked = [view for view in views for _ in range(samples)]
        answers: list[Answer] = [_NOT_ASKED] * len(asked)
        if asked and not self._has_stopped_answering():
            self._count(len(asked))  # Before the calls, since one of them may end this process.
            started, unanswered = time.monotonic(), len(asked)
            for index, reply in self._channel.ask_all(asked):
                answers[index], unanswered = self._read(reply, asked[index]), unanswered - 1
                started = self._note(answers[index], started)
                if unanswered and self._has_stopped_answering():
                    break
        grouped = [tuple(answers[start : start + samples]) for start in range(0, len(asked), samples)]
        for view, group in zip(views, grouped, strict=True) if keep else ():
            if _NOT_ASKED not in group:
                self._memory.keep(view.key, group)
        return grouped

    def _count(self, calls: int) -> None:
        self.calls += calls
        if self._options.max_calls is not None:
            self._run.count(calls)

    def _has_stopped_answering(self) -> bool:
        return self._errors_in_a_row >= _PATIENCE_ERRORS and self._seconds_lost >= _PATIENCE_SECONDS

    def _note(self, answer: Answer, started: float) -> float:
        now = time.monotonic()
        if isinstance(answer, Undecided) and answer.kind is Kind.ERROR:
            self._errors_in_a_row, self._seconds_lost = self._errors_in_a_row + 1, self._seconds_lost + now - started
        else:
            self._errors_in_a_row, self._seconds_lost = 0, 0.0
        return now

    def _read(self, reply: Json | GateError, view: View) -> Answer:
        if isinstance(reply, GateError):
            return Undecided(Kind.ERROR, str(reply), reply.detail)
        if "rejected" in reply:
            return Decision(False, reply["rejected"])
        if "raised" in reply:
            kind = Kind.ASSERTION if reply["isAssertion"] and not self._options.rejections else Kind.ERROR
            return Undecided(kind, f"The gate raised {reply['raised']}.", reply["message"][:500])
        if self._options.rejections and self._is_function:
            return self._read_return_of_one_that_raises(reply["returned"], view)
        if reply["returned"] is None and self._is_function:
            self._memory.has_returned_none = True
            return _NONE
        self._memory.has_returned_a_verdict = True
        try:
            return read_result(reply["returned"], view, self._options.threshold)
        except GateError as error:
            return self._read(error, view)

    def _read_return_of_one_that_raises(self, result: object, view: View) -> Decision:
        """Returning accepts. Of several gates, though, only some may raise, and the others keep their verdicts."""
        try:
            return _ACCEPTED if self._is_alone else read_result(result, view, self._options.threshold)
        except GateError:
            return _ACCEPTED

    def _by_convention(self, answer: Answer) -> Answer:
        memory = self._memory
        if isinstance(answer, Decision):
            return _MIXED if memory.has_passed_by_none and memory.has_returned_a_verdict else answer
        if answer.kind is Kind.ERROR:
            return answer
        while self._convention is Convention.UNKNOWN and self._examples and not memory.has_returned_a_verdict:
            self._answers(self._examples.pop(0))
        convention = memory.convention(self._convention)
        if convention is Convention.ASSERTS:
            memory.has_passed_by_none |= answer.kind is Kind.NONE
            return _ACCEPTED if answer.kind is Kind.NONE else Decision(False, answer.detail)
        if convention is Convention.UNKNOWN:
            hint = "If that is how it rejects a case, add --rejects-by-raising AssertionError."
            return answer._replace(message=f"{answer.message} {hint}")
        return answer
