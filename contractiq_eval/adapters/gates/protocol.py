"""How a gate under test is asked, and how its reply becomes a verdict."""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Protocol

from pydantic import ConfigDict, StrictBool, ValidationError

from contractiq_eval.adapters.gates.binding import View
from contractiq_eval.adapters.gates.results import PASS_KEYS, REASON_KEYS, SCORE_KEYS
from contractiq_eval.core.model import Json, Model
from contractiq_eval.core.verdict import Finding


class GateError(Exception):
    """The gate gave no verdict. The message is ours; `detail` is what the gate said, which may quote the case."""

    def __init__(self, message: str, detail: str = "") -> None:
        super().__init__(message)
        self.detail = detail[:500]


class Channel(Protocol):
    """A way to ask one gate. `description` is what a Python gate says of itself, and is empty for any other."""

    description: Json

    def ask_all(self, views: Sequence[View]) -> Iterator[tuple[int, Json | GateError]]:
        """The index of each view with the reply to it, in any order. `PythonGate` lists the kinds of reply."""


class ReplyFinding(Model):
    """What one of the gate's own checks found."""

    metric: str
    passed: StrictBool
    message: str | None = None


class Reply(Model):
    """A gate's verdict on one case. With `error` set, it reached none."""

    model_config = ConfigDict(title="Verdict")

    id: str | int | float
    passed: StrictBool
    findings: tuple[ReplyFinding, ...] | None = None
    skipped: tuple[str, ...] | None = None
    error: str | None = None


@dataclass(frozen=True, slots=True)
class Decision:
    """A verdict that belongs to no one case. `reason` is None where the gate's form of verdict has no room for one."""

    passed: bool
    reason: str | None = None
    findings: tuple[Finding, ...] = ()
    skipped: tuple[str, ...] = ()


ACCEPTED = Decision(True, "")
_PLAIN = {True: Decision(True), False: Decision(False)}


def _first(result: Json, keys: Sequence[str]) -> object:
    return next((result[key] for key in keys if result.get(key) is not None), None)


def _passes(score: object, threshold: float | None) -> bool:
    if isinstance(score, bool):
        return score
    if not isinstance(score, int | float):
        problem = "it is no bool, (bool, reason) or score, and has no 'passed', 'pass' or 'success'"
        raise GateError(f"The gate's reply is not a verdict: {problem}.", repr(score))
    if isinstance(score, float) and not math.isfinite(score):
        raise GateError("The gate's score is not a finite number.", repr(score))
    if threshold is None:
        raise GateError("The gate gave a score. Say which scores pass, with --threshold.", repr(score))
    return score >= threshold


def _read_object(result: Json, view: View, threshold: float | None) -> Decision:
    if error := _first(result, ("error", "Error")):
        # Where a Python gate crashed tells one crash from another. The rest may quote the case.
        if crash := re.fullmatch(r"(\w+ at [^:]+:\d+): (.*)", str(error), re.DOTALL):
            raise GateError(f"The gate raised {crash[1]}.", crash[2])
        if _first(result, PASS_KEYS[2:]) is not False:  # {"success": false, "error": why} is a common rejection.
            raise GateError("The gate reported an error.", str(error))
    passed, reason = _first(result, PASS_KEYS), _first(result, (*REASON_KEYS, "error"))
    if passed is None and (score := _first(result, SCORE_KEYS)) is not None:
        passed, reason = _passes(score, threshold), reason or f"score {score}"
    try:
        reply = Reply.model_validate(result | {"id": "", "passed": passed, "error": None})
    except ValidationError as invalid:
        key = "/".join(map(str, invalid.errors()[0]["loc"]))
        problem = f"its '{key}' is missing or has the wrong type"
        raise GateError(f"The gate's reply is not a verdict: {problem}.", repr(result)) from None
    if view.is_whole and (named := _first(result, ("id", "Id"))) is not None and str(named) != str(view.case["id"]):
        raise GateError("The verdict's 'id' is not the case's.", repr(result))
    # A user's message may quote the answer, so it counts as their text.
    findings = tuple(Finding(entry.metric, entry.passed, detail=entry.message or "") for entry in reply.findings or ())
    return Decision(reply.passed, None if reason is None else str(reason), findings, reply.skipped or ())


def read_result(result: object, view: View, threshold: float | None) -> Decision:
    """Reads any form of verdict. A score passes from `threshold` up."""
    if isinstance(result, dict):
        return _read_object(result, view, threshold)
    if isinstance(result, list) and len(result) == 2 and not isinstance(result[1], bool | int | float):
        return Decision(_passes(result[0], threshold), str(result[1] or ""))
    passed = _passes(result, threshold)
    return _PLAIN[passed] if isinstance(result, bool) else Decision(passed, f"score {result}")
