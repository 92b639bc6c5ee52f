"""A gate is a named set of rules. The rule functions hold the logic; the gate holds the words."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Generic, TypeVar

from contractiq_eval.core.verdict import Finding

SubjectT = TypeVar("SubjectT")

_OFFENDERS_SHOWN = 3


@dataclass(frozen=True)
class Rule(Generic[SubjectT]):
    """One way to fail a gate.

    `broken_by` returns the offenders, each of which prints as the words that decided it, or True where the fault is
    an absence. `message` is fixed text. `expected` gives the right value, and is called only to explain a failure.
    """

    broken_by: Callable[[SubjectT], bool | Sequence[object]]
    message: str
    expected: Callable[[SubjectT], object] | None = None

    def explain(self, subject: SubjectT, offenders: bool | Sequence[object]) -> str:
        parts = []
        if not isinstance(offenders, bool):
            parts.append("found " + ", ".join(f"“{offender}”" for offender in offenders[:_OFFENDERS_SHOWN]))
        if self.expected is not None:
            parts.append(f"expected {self.expected(subject)}")
        return "; ".join(parts)


@dataclass(frozen=True)
class Gate(Generic[SubjectT]):
    """`applies` says whether a case is this gate's business. `caveat` says what it could not judge in one."""

    name: str
    description: str
    rules: Sequence[Rule[SubjectT]]
    applies: Callable[[SubjectT], bool] | None = None
    caveat: Callable[[SubjectT], str] | None = None

    def judge(self, subject: SubjectT) -> Finding | None:
        """The finding, or None where the gate does not apply. A gate that raises has crashed, not passed."""
        try:
            return self._judge(subject)
        except Exception as error:
            return Finding(self.name, False, f"The gate raised {type(error).__name__}.", str(error), crashed=True)

    @cached_property
    def _passed(self) -> Finding:
        """Most findings are this one, and one object passes between processes far sooner than many."""
        return Finding(self.name, True, self.description)

    def _judge(self, subject: SubjectT) -> Finding | None:
        if self.applies is not None and not self.applies(subject):
            return None
        caveat = self.caveat(subject) if self.caveat else ""
        broken = [(rule, offenders) for rule in self.rules if (offenders := rule.broken_by(subject))]
        if not broken:
            return Finding(self.name, True, caveat) if caveat else self._passed
        message = " ".join([*(rule.message for rule, _ in broken), caveat]).strip()
        detail = " | ".join(filter(None, (rule.explain(subject, offenders) for rule, offenders in broken)))
        return Finding(self.name, False, message, detail)
