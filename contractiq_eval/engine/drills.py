"""Searches a drill's plans for one that breaks a promise, and shrinks it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import hypothesis
from hypothesis.stateful import RuleBasedStateMachine, run_state_machine_as_test

from contractiq_eval.core.digest import digest
from contractiq_eval.core.drill import BreachError, Drill
from contractiq_eval.core.model import Model
from contractiq_eval.engine.counterexample import DrillCounterexample
from contractiq_eval.engine.search import derive_seed, repeatable, search_settings


@dataclass(frozen=True)
class DrillResult:
    """`plans` counts those that were tried."""

    drill: Drill[Any]
    plans: int
    counterexample: DrillCounterexample | None = None
    problems: Sequence[str] = ()


def play(drill: Drill[Any], plan: Model) -> Sequence[str]:
    """The promises that `plan` breaks. A crash is one of them."""
    try:
        return drill.play(plan)
    except Exception as error:
        return [f"It raised {error!r}."]


class _Hunt:
    def __init__(self, drill: Drill[Any]) -> None:
        self._drill = drill
        self.plans = 0
        self.breach: BreachError | None = None

    def run(self, seed: int, plans: int) -> None:
        source, settings = self._drill.source, search_settings(plans, shrink=True)

        def try_plan(plan: Model) -> None:
            self.plans += self.breach is None
            if problems := play(self._drill, plan):
                self.breach = BreachError(plan, problems)
                raise self.breach

        def new_machine() -> RuleBasedStateMachine:
            assert isinstance(source, type)
            self.plans += 1
            return source()

        try:
            with repeatable():
                if isinstance(source, type):
                    run_state_machine_as_test(hypothesis.seed(seed)(new_machine), settings=settings)  # type: ignore[arg-type]
                else:
                    hypothesis.seed(seed)(settings(hypothesis.given(source)(try_plan)))()
        except BreachError as breach:
            self.breach = breach
        except hypothesis.errors.Flaky:
            if self.breach is None:
                raise


def run_drill(suite: str, drill: Drill[Any], seed: int, plans: int) -> DrillResult:
    hunt = _Hunt(drill)
    hunt.run(derive_seed(seed, drill.name), plans)
    if hunt.breach is None:
        return DrillResult(drill, hunt.plans)
    plan = hunt.breach.plan.to_json()
    saved = DrillCounterexample(
        id=f"{drill.name}-{digest(plan)[:8]}", suite=suite, drill=drill.name, seed=seed, plan=plan
    )
    return DrillResult(drill, hunt.plans, saved, hunt.breach.problems)
