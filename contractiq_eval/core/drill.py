"""A drill attacks a component that is not a gate, such as an HTTP adapter or a confirmation handler."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Generic, TypeVar

from contractiq_eval.core.model import Model

if TYPE_CHECKING:
    from hypothesis.stateful import RuleBasedStateMachine
    from hypothesis.strategies import SearchStrategy

PlanT = TypeVar("PlanT", bound=Model)


class BreachError(AssertionError):
    """Playing `plan` broke these promises."""

    def __init__(self, plan: Model, problems: Sequence[str]) -> None:
        super().__init__("; ".join(problems))
        self.plan = plan
        self.problems = tuple(problems)


@dataclass(frozen=True)
class Drill(Generic[PlanT]):
    """A plan is a storable script, such as a fault schedule. `play` runs one and lists the promises it broke.

    `source` is a strategy of plans, or a state machine that raises BreachError with the steps that it took.
    """

    name: str
    description: str
    plan_model: type[PlanT]
    play: Callable[[PlanT], Sequence[str]]
    source: SearchStrategy[PlanT] | type[RuleBasedStateMachine]
