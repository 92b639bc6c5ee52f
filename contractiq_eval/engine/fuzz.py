"""Runs every attack against a target, and gives the causes of what they found."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from math import ceil, inf
from pathlib import Path

from contractiq_eval.core.errors import CallLimitError, InputError, unknown_name
from contractiq_eval.core.events import Notice, Progress, Remark, Run
from contractiq_eval.core.profile import Search
from contractiq_eval.engine.causes import Cause, Explanation
from contractiq_eval.engine.fuzz_result import FuzzResult, Observations, Shard, conclude
from contractiq_eval.engine.holes import Hole
from contractiq_eval.engine.merge import save_shard
from contractiq_eval.engine.output import OutputFolder
from contractiq_eval.engine.probe import Conditions, Probe
from contractiq_eval.engine.registry import load_attacks
from contractiq_eval.engine.seeds import Screening, screen
from contractiq_eval.engine.tally import AttackResult
from contractiq_eval.engine.target import GateFault, Target
from contractiq_eval.engine.unchanged import with_screening
from contractiq_eval.engine.waivers import Waivers, accept
from contractiq_eval.engine.workers import run_jobs


@dataclass(frozen=True)
class FuzzPlan:
    """With `accept_into`, each cause that can be waived gets a waiver in that file."""

    target: Target
    search: Search
    output: OutputFolder
    waivers: Waivers = field(default_factory=Waivers)
    shard: Shard = field(default_factory=Shard)
    time_budget: float | None = None
    accept_into: Path | None = None


@dataclass(frozen=True)
class FirstCounterexample(Notice):
    """The run's first failure, saved already. Its cause is as far as one attack can tell."""

    cause: Cause
    hole: Hole
    output: OutputFolder


@dataclass(frozen=True)
class WaiversWritten(Notice):
    path: Path
    waivers: Waivers


@dataclass(frozen=True)
class _Worker:
    plan: FuzzPlan
    names: Sequence[str]
    screening: Screening | None
    deadline: float

    @contextmanager
    def __call__(self) -> Iterator[Callable[[str], Iterator[AttackResult]]]:
        plan, search = self.plan, self.plan.search
        attacks = {attack.name: attack for attack in plan.target.attacks(search.attacks)}

        def run_attack(name: str) -> Iterator[AttackResult]:
            # An even share of the time that is left, so that the last attacks get their turn too.
            turns_left = ceil((len(self.names) - self.names.index(name)) / search.workers)
            stop_at = time.monotonic() + (self.deadline - time.monotonic()) / turns_left
            try:
                yield from Probe(attacks[name], conditions, stop_at=stop_at, deadline=self.deadline).run()
            except InputError:
                raise
            except Exception as error:  # A judge raises nothing else, so this is the attack's own fault.
                raise InputError(f"attack {name}: its strategy raised {error!r}. Mend the attack.") from error

        with plan.target.open() as judge:
            conditions = Conditions(plan.target, judge, search, self.screening, plan.waivers.turned_off)
            yield run_attack


def _stray_waivers(plan: FuzzPlan) -> Iterator[Remark]:
    names = [attack.name for attack in load_attacks(plan.target.suite)]
    for waiver in plan.waivers.hole:
        if not any(waiver.covers(name, waiver.fault) for name in names):
            yield Remark(f"warning: a waiver names the {unknown_name('attack', waiver.attack, names)}")


def _first(plan: FuzzPlan, names: Sequence[str], results: dict[str, AttackResult]) -> FirstCounterexample | None:
    """The failure that the finished run will show too, once every attack before it has ended.

    With no --covers, a miss waits until something is caught for its gate, since that may prove unguarded.
    """
    ended = [
        results[name] for name in names[: next((at for at, name in enumerate(names) if name not in results), None)]
    ]
    guarded = {result.tally.gate for result in ended if result.tally.caught}
    is_narrowed = plan.target.covered or plan.search.attacks or plan.target.is_builtin
    for result in ended:
        news = [
            failure
            for failure in result.failures
            if failure.is_shrunk and not plan.waivers.covering(failure.attack, failure.fault, failure.all_names)
            if is_narrowed or failure.gate in guarded or failure.fault is not GateFault.MISS
        ]
        if news:
            first = min(news, key=lambda failure: (failure.is_explained, failure.size))
            plan.output.save(first.saved)
            names = first.names if first.is_explained else (first.attack,)
            return FirstCounterexample(Explanation(tuple(names), [first]).cause(), first.hole, plan.output)
    return None


def _observe(plan: FuzzPlan) -> Run[Observations]:
    target, shard, deadline = plan.target, plan.shard, time.monotonic() + (plan.time_budget or inf)
    planned = {attack.name: attack.gate for attack in target.attacks(plan.search.attacks)}
    if shard.count > len(planned):
        raise InputError(f"--shard: {shard.count} shards of {len(planned)} attacks leaves one empty. Use fewer.")
    names, covers = list(planned)[shard.index - 1 :: shard.count], None if plan.search.attacks else target.covered
    seen, screening = Observations(planned=planned, covers=covers, shard=shard, waivers=plan.waivers), None
    results: dict[str, AttackResult] = {}
    try:
        if target.seeds:
            with target.open() as judge:
                screening = yield from screen(target, judge)
                seen = with_screening(seen, screening, target, judge, plan.search.seed)
        with closing(run_jobs(_Worker(plan, names, screening, deadline), names, plan.search.workers)) as messages:
            for result in messages:
                if result.hit_the_call_limit and not result.tally.pairs:
                    raise CallLimitError
                results[result.tally.attack] = result
                if not (seen.shown_first or plan.accept_into) and (first := _first(plan, names, results)):
                    seen = seen.replace(shown_first=first.hole.id)
                    yield first
                yield Progress("Fuzzing attacks", len(results), len(names))
    except KeyboardInterrupt:
        seen = seen.replace(interrupted=True)
    except CallLimitError:
        seen = seen.replace(hit_the_call_limit=True)
    return seen.replace(results=tuple(results.values()), unfinished=tuple(set(names) - results.keys()))


def fuzz(plan: FuzzPlan) -> Run[FuzzResult]:
    yield from _stray_waivers(plan)
    seen = yield from _observe(plan)
    reasons = [result.why_not_run for result in seen.results]
    if (
        len(reasons) == len(seen.planned)
        and all(reasons)
        and not (seen.unchanged or (seen.records and seen.records.flawed))
    ):
        raise InputError(
            f"no chosen attack can plant its defect in these cases. As for {seen.results[0].tally.attack}, "
            f"{reasons[0]}. Widen --attacks or --covers, or add such a record."
        )
    if plan.shard.count > 1:
        save_shard(seen, plan.target, plan.search, plan.output)
    result = conclude(seen, plan.output)
    # Causes that shrank to one counterexample show as one, so the others come to light when it is waived.
    while plan.accept_into and not (seen.interrupted or result.flakiness.cases):
        causes = {c.id: c.summary for c in result.causes if not c.waiver and c.fault is not GateFault.ERROR}
        if not causes:
            break
        added = accept(plan.accept_into, "cause", causes)
        yield WaiversWritten(plan.accept_into, added)
        seen = seen.replace(waivers=seen.waivers.joined(added))
        result = conclude(seen, plan.output).replace(accepted=result.accepted.joined(added))
    return result
