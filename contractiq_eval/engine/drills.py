"""Searches a drill's plans for one that breaks a promise, and shrinks it."""

from collections.abc import Iterator, Sequence
from contextlib import nullcontext, suppress
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import hypothesis
from hypothesis.stateful import RuleBasedStateMachine, run_state_machine_as_test

from contractiq_eval.core.digest import digest
from contractiq_eval.core.drill import BreachError, Drill
from contractiq_eval.core.model import Model
from contractiq_eval.core.profile import Search
from contractiq_eval.engine.counterexample import DrillCounterexample
from contractiq_eval.engine.search import derive_seed, repeatable, search_settings
from contractiq_eval.engine.workers import CAN_FORK, JobEnded, WorkerPool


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


class DrillRuns:
    """A suite's drills, which a worker can run while the caller does other work.

    The worker reports only those that held. Any other is run again here, where its plan or its error can be had.
    """

    def __init__(self, suite: str, drills: Sequence[Drill[Any]], search: Search) -> None:
        self._suite, self._search = suite, search
        jobs = [drills] if drills and CAN_FORK and search.workers > 1 else []
        self._pool = WorkerPool(lambda: nullcontext(self._plans_of_those_that_hold), jobs, 1, fork_each_job=True)

    def start(self) -> None:
        self._pool.start()

    def result(self, drill: Drill[Any]) -> DrillResult:
        return DrillResult(drill, self._held[drill.name]) if drill.name in self._held else self._run(drill)

    def close(self) -> None:
        self._pool.close()

    @cached_property
    def _held(self) -> dict[str, int]:
        return dict(message for _, message in self._pool.messages() if not isinstance(message, JobEnded))

    def _run(self, drill: Drill[Any]) -> DrillResult:
        return run_drill(self._suite, drill, self._search.seed, self._search.profile.effort.plans)

    def _plans_of_those_that_hold(self, drills: Sequence[Drill[Any]]) -> Iterator[tuple[str, int]]:
        for drill in drills:
            with suppress(Exception):
                if (result := self._run(drill)).counterexample is None:
                    yield drill.name, result.plans
