"""What a gate under test is shown, and how its reply becomes a verdict."""

import time
from collections.abc import Callable

from contractiq_eval.adapters.gates.host import call_gate
from contractiq_eval.core.case import Case
from contractiq_eval.core.digest import digest
from contractiq_eval.core.model import Json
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


def _finding(entry: object) -> Finding:
    match entry:
        case {"metric": str(metric), "passed": bool(passed)}:
            # A user's message may quote the answer, so it counts as their text.
            return Finding(metric, passed, detail=str(entry.get("message") or ""))
    raise GateError("The verdict has a finding without a string 'metric' and a boolean 'passed'.", repr(entry))


def _lower_first(value: object) -> object:
    """.NET writes PascalCase keys by default."""
    return {key[:1].lower() + key[1:]: item for key, item in value.items()} if isinstance(value, dict) else value


def read_verdict(reply: object, sent_id: str, case_id: str) -> Verdict:
    verdict = _lower_first(reply)
    if not isinstance(verdict, dict):
        raise GateError("The gate's reply is not a verdict.", repr(reply))
    if verdict.get("error"):
        raise GateError("The gate raised an error.", str(verdict["error"]))
    if not isinstance(verdict.get("passed"), bool):
        raise GateError("The verdict's 'passed' is missing or is not a boolean.", repr(reply))
    if verdict.get("id") != sent_id:
        raise GateError("The verdict's 'id' is missing or is not the case's.", repr(reply))
    entries = verdict.get("findings") or []
    if not isinstance(entries, list):
        raise GateError("The verdict's 'findings' is not a list.", repr(reply))
    return Verdict(case_id, verdict["passed"], tuple(_finding(_lower_first(entry)) for entry in entries))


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
