"""What a gate under test is shown, and how its reply becomes a verdict."""

import re
import time
from collections.abc import Callable

from pydantic import ConfigDict, StrictBool, ValidationError

from contractiq_eval.adapters.gates.host import call_gate
from contractiq_eval.core.case import Case
from contractiq_eval.core.digest import digest
from contractiq_eval.core.model import Json, Model
from contractiq_eval.core.verdict import Finding, Verdict

_PATIENCE_SECONDS = 30.0
_PATIENCE_ERRORS = 5


class GateError(Exception):
    """The gate gave no verdict. The message is ours; `detail` is what the gate said, which may quote the case."""

    def __init__(self, message: str, detail: str = "") -> None:
        super().__init__(message)
        self.detail = detail[:500]


def blind(case: Case) -> Json:
    """The case with no label, under an id that follows from the rest and so gives nothing away."""
    content = case.unlabelled()
    return {"id": digest(content)[:16], **content}


class ReplyFinding(Model):
    """What one of the gate's own checks found."""

    metric: str
    passed: StrictBool
    message: str | None = None


class Reply(Model):
    """A gate's verdict on one case. With `error` set, it reached none."""

    model_config = ConfigDict(title="Verdict")

    id: str
    passed: StrictBool
    findings: tuple[ReplyFinding, ...] | None = None
    skipped: tuple[str, ...] | None = None
    error: str | None = None


def read_verdict(value: object, sent_id: str, case_id: str) -> Verdict:
    try:
        reply = Reply.model_validate(value)
    except ValidationError as error:
        key = "/".join(map(str, error.errors()[0]["loc"]))
        problem = f"its '{key}' is missing or has the wrong type" if key else "it is not an object"
        raise GateError(f"The gate's reply is not a verdict: {problem}.", repr(value)) from None
    if reply.error:
        # Where a Python gate crashed tells one crash from another. The rest may quote the case.
        if crash := re.fullmatch(r"(\w+ at [^:]+:\d+): (.*)", reply.error, re.DOTALL):
            raise GateError(f"The gate raised {crash[1]}.", crash[2])
        raise GateError("The gate reported an error.", reply.error)
    if reply.id != sent_id:
        raise GateError("The verdict's 'id' is not the case's.", repr(value))
    # A user's message may quote the answer, so it counts as their text.
    findings = tuple(Finding(entry.metric, entry.passed, detail=entry.message or "") for entry in reply.findings or ())
    return Verdict(case_id, reply.passed, findings, reply.skipped or ())


class GateUnderTest:
    """A judge made from a way to ask the gate. Whatever goes wrong is an error on that one case.

    A gate that has given nothing but slow errors for half a minute is not asked again, so that a dead one cannot
    make a run last for hours. Every case that remains is an error.
    """

    def __init__(self, ask: Callable[[Json], object]) -> None:
        self._ask = ask
        self._errors_in_a_row = 0
        self._seconds_lost = 0.0

    @classmethod
    def in_process(cls, gate: Callable[[Json], object]) -> "GateUnderTest":
        """For callers that have their own defence against a hang, or want the debugger to reach the gate."""
        return cls(lambda case: call_gate(gate, case))

    def __call__(self, case: Case) -> Verdict:
        if self._errors_in_a_row >= _PATIENCE_ERRORS and self._seconds_lost >= _PATIENCE_SECONDS:
            return Verdict(case.id, False, error="The gate had stopped answering, and was not asked.")
        shown = blind(case)
        sent_id, started = shown["id"], time.monotonic()
        try:
            verdict = read_verdict(self._ask(shown), sent_id, case.id)
        except GateError as error:
            self._errors_in_a_row += 1
            self._seconds_lost += time.monotonic() - started
            crash = Finding("gate", False, str(error), error.detail, crashed=True)
            return Verdict(case.id, False, (crash,), error=str(error))
        self._errors_in_a_row, self._seconds_lost = 0, 0.0
        return verdict
