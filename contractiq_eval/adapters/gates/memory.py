"""What a run remembers of its gates across stages and workers: their replies, and the calls that are left."""

import mmap
from collections import OrderedDict, defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from enum import Enum
from typing import NamedTuple

from contractiq_eval.adapters.gates.convention import Convention
from contractiq_eval.adapters.gates.protocol import Decision
from contractiq_eval.adapters.gates.sharing import SharedLog
from contractiq_eval.adapters.graders.grader import Needs

MOST_REPLIES = 50_000
"""For each gate. Past that, the one that has gone unused for longest is forgotten."""


class ReplyKind(Enum):
    NONE = "returned None"
    ASSERTION = "raised AssertionError"
    ERROR = "gave no verdict"


class Undecided(NamedTuple):
    """A reply that is no verdict as it stands. From a gate that asserts, the first two kinds are verdicts."""

    kind: ReplyKind
    message: str
    detail: str = ""


Answer = Decision | Undecided
Replies = tuple[Answer | Needs, ...]
"""One for each sample. A function that makes a grader replies with what the grader needs."""


@dataclass
class GateMemory:
    """One gate's answers, by the digest of what it was shown, and what they have told of its convention."""

    answers: OrderedDict[bytes, Replies] = field(default_factory=OrderedDict)
    has_returned_a_verdict: bool = False
    has_returned_none: bool = False
    has_passed_by_none: bool = False
    has_given_a_grader: bool = False

    def recall(self, key: bytes) -> Replies | None:
        if (answers := self.answers.get(key)) is not None:
            self.answers.move_to_end(key)
        return answers

    def keep(self, key: bytes, answers: Replies) -> None:
        self.answers[key] = answers
        if len(self.answers) > MOST_REPLIES:
            self.answers.popitem(last=False)

    def add(self, other: "GateMemory") -> None:
        for key, answers in other.answers.items():
            self.keep(key, answers)
        self.has_returned_a_verdict |= other.has_returned_a_verdict
        self.has_returned_none |= other.has_returned_none
        self.has_given_a_grader |= other.has_given_a_grader

    def convention(self, by_source: Convention) -> Convention:
        if by_source is not Convention.UNKNOWN:
            return by_source
        if self.has_returned_a_verdict:
            return Convention.RETURNS
        return Convention.ASSERTS if self.has_returned_none else Convention.UNKNOWN


class RunMemory:
    """All of it is shared with forked processes. The count has no lock, since a run with a ceiling has one worker."""

    def __init__(self) -> None:
        self.gates: defaultdict[str, GateMemory] = defaultdict(GateMemory)
        self._count = memoryview(mmap.mmap(-1, 8)).cast("q")
        self._log = SharedLog()

    def __reduce__(self) -> tuple[object, ...]:
        return RunMemory, ()

    def fill(self, name: str, keys: list[bytes], ask: Callable[[list[bytes]], None], *, wait: bool) -> None:
        """Calls `ask` with those of the keys that no process has answers for, and shares what it keeps.

        A key that another worker is asking about is waited for, or else left out.
        """
        if not self._log.is_worker:
            ask(self._unanswered(name, keys))
            return
        with self._log.claimed(keys, wait=wait) as claimed:
            memory, unanswered = self.gates[name], self._unanswered(name, claimed)
            ask(unanswered)
            if answers := OrderedDict((key, memory.answers[key]) for key in unanswered if key in memory.answers):
                self._log.append((name, replace(memory, answers=answers)))

    def _unanswered(self, name: str, keys: list[bytes]) -> list[bytes]:
        for gate, news in self._log.new_entries():
            self.gates[gate].add(news)
        return [key for key in keys if key not in self.gates[name].answers]

    @property
    def calls(self) -> int:
        return self._count[0]

    def count(self, calls: int) -> None:
        self._count[0] += calls
