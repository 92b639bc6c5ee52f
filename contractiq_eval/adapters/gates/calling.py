"""Makes the calls to one of a user's gates: once for each case, within the ceiling, and while it still answers."""

import time
from collections.abc import Iterable, Sequence

from contractiq_eval.adapters.gates.binding import View
from contractiq_eval.adapters.gates.memory import Answer, GateMemory, Replies, ReplyKind, RunMemory, Undecided
from contractiq_eval.adapters.gates.options import CallOptions
from contractiq_eval.adapters.gates.protocol import ACCEPTED, Channel, Decision, GateError, read_result
from contractiq_eval.adapters.graders.grader import Needs
from contractiq_eval.core.errors import CallLimitError
from contractiq_eval.core.model import Json

_PATIENCE_SECONDS = 30.0
_PATIENCE_ERRORS = 5

_NOT_ASKED = Undecided(ReplyKind.ERROR, "The gate had stopped answering, and was not asked.")
_NONE = Undecided(ReplyKind.NONE, "The gate returned None, though it returns verdicts. Return one on every path.")


class Caller:
    """Whatever goes wrong with the gate is an error on that one case.

    A gate that has given nothing but slow errors for half a minute is not asked again, so that a dead one cannot
    make a run last for hours. Every case that remains is an error.
    """

    def __init__(
        self, name: str, channel: Channel, options: CallOptions, run: RunMemory, *, caches: bool, is_alone: bool
    ) -> None:
        self.name, self.description, self.options, self.calls = name, channel.description, options, 0
        self.memory = run.gates[name] if caches else GateMemory()
        self._channel, self._run, self._caches, self._is_alone = channel, run, caches, is_alone
        self._errors_in_a_row, self._seconds_lost = 0, 0.0

    def replies(self, view: View, *, afresh: bool = False) -> Replies:
        """Raises CallLimitError where that would take more calls than are left."""
        if self._caches and not afresh:
            if view.key not in self.memory.answers:
                self._fill({view.key: view}, wait=True)
            if known := self.memory.recall(view.key):
                return known
        if self._room() == 0:
            raise CallLimitError(f"--max-calls {self.options.max_calls} was reached")
        return self._ask([view])[0]

    def prefetch(self, views: Iterable[View]) -> None:
        """As many as the ceiling allows. The call that needs one more is the one that raises."""
        if self._caches:
            self._fill({view.key: view for view in views if view.key not in self.memory.answers}, wait=False)

    def _fill(self, views: dict[bytes, View], *, wait: bool) -> None:
        def ask(keys: list[bytes]) -> None:
            for key, replies in zip(keys, self._ask([views[key] for key in keys[: self._room()]]), strict=False):
                if replies[-1] is not _NOT_ASKED:
                    self.memory.keep(key, replies)

        self._run.fill(self.name, list(views), ask, wait=wait)

    def _room(self) -> int | None:
        ceiling = self.options.max_calls
        return None if ceiling is None else max(ceiling - self._run.calls, 0) // self.options.samples

    def _ask(self, views: Sequence[View]) -> list[Replies]:
        samples = self.options.samples
        asked = [view for view in views for _ in range(samples)]
        answers: list[Answer | Needs] = [_NOT_ASKED] * len(asked)
        if asked and not self._has_stopped_answering():
            self._count(len(asked))  # Before the calls, since one of them may end this process.
            started, unanswered = time.monotonic(), len(asked)
            for index, reply in self._channel.ask_all(asked):
                answers[index], unanswered = self._read(reply, asked[index]), unanswered - 1
                started = self._note(answers[index], started)
                if unanswered and self._has_stopped_answering():
                    self._count(-unanswered)
                    break
        return [tuple(answers[start : start + samples]) for start in range(0, len(asked), samples)]

    def _count(self, calls: int) -> None:
        self.calls += calls
        if self.options.max_calls is not None:
            self._run.count(calls)

    def _has_stopped_answering(self) -> bool:
        return self._errors_in_a_row >= _PATIENCE_ERRORS and self._seconds_lost >= _PATIENCE_SECONDS

    def _note(self, answer: Answer | Needs, started: float) -> float:
        now = time.monotonic()
        if isinstance(answer, Undecided) and answer.kind is ReplyKind.ERROR:
            self._errors_in_a_row, self._seconds_lost = self._errors_in_a_row + 1, self._seconds_lost + now - started
        else:
            self._errors_in_a_row, self._seconds_lost = 0, 0.0
        return now

    def _read(self, reply: Json | GateError, view: View) -> Answer | Needs:
        if isinstance(reply, GateError):
            return Undecided(ReplyKind.ERROR, str(reply), reply.detail)
        if "needs" in reply:
            self._count(-1)  # Making a grader grades nothing.
            self.memory.has_given_a_grader = True
            return Needs(*reply["needs"])
        if "rejected" in reply:
            return Decision(False, reply["rejected"])
        if "raised" in reply:
            kind = ReplyKind.ASSERTION if reply["isAssertion"] and not self.options.rejections else ReplyKind.ERROR
            return Undecided(kind, f"The gate raised {reply['raised']}.", reply["message"][:500])
        if "returned" in reply and self.options.rejections:
            self.memory.has_returned_none = True  # Whatever it was, it was no grader.
            # Returning accepts. Of several gates, though, only some may raise, and the others keep their verdicts.
            answer = ACCEPTED if self._is_alone else self._decision(reply["returned"], view)
            return answer if isinstance(answer, Decision) else ACCEPTED
        if "returned" in reply and reply["returned"] is None:
            self.memory.has_returned_none = True
            return _NONE
        # With no cache, mutants take turns. One that returns a value must not change how the next is read.
        self.memory.has_returned_a_verdict |= self._caches or not self.memory.has_returned_none
        return self._decision(reply.get("returned", reply.get("graded")), view)

    def _decision(self, result: object, view: View) -> Answer:
        try:
            return read_result(result, view, self.options.threshold)
        except GateError as error:
            return Undecided(ReplyKind.ERROR, str(error), error.detail)
