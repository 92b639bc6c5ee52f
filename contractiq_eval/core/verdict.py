"""What gates say about a case."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from contractiq_eval.core.model import Json


@dataclass(frozen=True, slots=True)
class Finding:
    """One gate's answer.

    `message` is fixed text that is fit for any report. `detail` holds the words that decided it and the expected
    value: that is the user's own content, so it reaches the terminal, and a file only on request.
    """

    metric: str
    passed: bool
    message: str = ""
    detail: str = ""
    crashed: bool = False

    def to_json(self) -> Json:
        return {"metric": self.metric, "passed": self.passed, "message": self.message}


@dataclass(frozen=True, slots=True)
class Verdict:
    """`error` is set where no sound verdict was reached. Such a case has not passed, and has not been caught."""

    id: str
    passed: bool
    findings: tuple[Finding, ...] = ()
    skipped: tuple[str, ...] = ()
    error: str | None = None

    @property
    def failures(self) -> tuple[Finding, ...]:
        return tuple(finding for finding in self.findings if not finding.passed)

    def to_json(self) -> Json:
        verdict: Json = {"id": self.id, "passed": self.passed, "findings": [f.to_json() for f in self.findings]}
        if self.skipped:
            verdict["skipped"] = list(self.skipped)
        if self.error is not None:
            verdict["error"] = self.error
        return verdict


Judge = Callable[[Any], Verdict]
"""Takes a case of some suite. Either that suite's gates, or a user's gate under test."""
