"""Runs every attack against a target, and saves each counterexample as it is found."""

import re
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from math import ceil, inf

from contractiq_eval.core.case import Case
from contractiq_eval.core.errors import InputError, unknown_name
from contractiq_eval.core.events import Notice, Progress, Run
from contractiq_eval.core.model import Model
from contractiq_eval.core.profile import Search
from contractiq_eval.core.report import Note
from contractiq_eval.engine.holes import Hole, describe
from contractiq_eval.engine.planting import fits, planted
from contractiq_eval.engine.probe import Found, Probe, Tally
from contractiq_eval.engine.registry import load_attacks
from contractiq_eval.engine.shelf import Shelf
from contractiq_eval.engine.target import Fault, Target
from contractiq_eval.engine.waivers import Waivers
from contractiq_eval.engine.workers import run_jobs


class Shard(Model):
    """Shard `index` of `count` takes every `count`th attack."""

    index: int = 1
    count: int = 1

    @classmethod
    def parse(cls, text: str) -> "Shard":
        match = re.fullmatch(r"(\d{1,6})/(\d{1,6})", text)
        if match is None or not 1 <= int(match[1]) <= int(match[2]):
            raise InputError(f"--shard: {text!r} is not I/N with I from 1 to N. Write it as in 1/4.")
        return cls(index=int(match[1]), count=int(match[2]))


class Waived(Model):
    attack: str
    fault: Fault
    reason: str


class FuzzResult(Model):
    """`planned` names every attack of every shard, in order. `unfinished` ones were interrupted or died."""

    planned: tuple[str, ...]
    shard: Shard = Shard()
    attacks: tuple[Tally, ...] = ()
    counterexamples: tuple[Hole, ...] = ()
    waived: tuple[Waived, ...] = ()
    inapplicable: tuple[str, ...] = ()
    unfinished: tuple[str, ...] = ()
    interrupted: bool = False


@dataclass(frozen=True)
class FuzzPlan:
    """`seeds` are correct cases to plant the defects in. Without them, the attacks generate their own."""

    target: Target
    search: Search
    shard: Shard = field(default_factory=Shard)
    seeds: Sequence[Case] = ()
    time_budget: float | None = None


@dataclass(frozen=True)
class _Worker:
    plan: FuzzPlan
    names: Sequence[str]
    deadline: float

    @contextmanager
    def __call__(self) -> Iterator[Callable[[str], Iterator[Found | Tally]]]:
        plan, search = self.plan, self.plan.search
        attacks = {attack.name: attack for attack in plan.target.attacks(search.attacks)}

        def run_attack(name: str) -> Iterator[Found | Tally]:
            # An even share of the time that is left, so that the last attacks get their turn too.
            turns_left = ceil((len(self.names) - self.names.index(name)) / search.workers)
            stop_at = time.monotonic() + (self.deadline - time.monotonic()) / turns_left
            probe = Probe(attacks[name], plan.target, judge, stop_at=stop_at, deadline=self.deadline)
            try:
                yield from probe.run(
                    search.seed, search.examples, planted(attacks[name], plan.seeds) if plan.seeds else None
                )
            except InputError:
                raise
            except Exception as error:  # A judge raises nothing else, so this is the attack's own fault.
                raise InputError(f"attack {name}: its strategy raised {error!r}. Mend the attack.") from None

        with plan.target.open() as judge:
            yield run_attack


def record(found: Found, target: Target, waivers: Waivers, shelf: Shelf) -> Hole:
    """Save a counterexample, and describe it."""
    origin = found.counterexample.origin
    assert origin is not None, "a probe says how it found each one"
    shelf.save(found.counterexample)
    waiver = waivers.reason_for(origin.attack, origin.fault)
    return describe(found.counterexample, target.suite, origin.fault, found.verdict, waiver)


def waived_in(tally: Tally, waivers: Waivers) -> list[Waived]:
    reasons = {fault: waivers.reason_for(tally.attack, fault) for fault in Fault if tally.count(fault)}
    return [Waived(attack=tally.attack, fault=fault, reason=reason) for fault, reason in reasons.items() if reason]


def in_order(result: FuzzResult) -> FuzzResult:
    """The same result however the work was spread. Of several attacks that found one false alarm, the first counts."""
    place = result.planned.index
    holes: dict[str, Hole] = {}
    for hole in sorted(result.counterexamples, key=lambda hole: (place(hole.attack), hole.id)):
        holes.setdefault(hole.id, hole)
    return result.replace(
        attacks=tuple(sorted(result.attacks, key=lambda tally: place(tally.attack))),
        counterexamples=tuple(holes.values()),
        waived=tuple(sorted(result.waived, key=lambda waived: place(waived.attack))),
        inapplicable=tuple(sorted(result.inapplicable, key=place)),
        unfinished=tuple(sorted(result.unfinished, key=place)),
    )


def _divide(plan: FuzzPlan) -> tuple[FuzzResult, list[str]]:
    """A result with nothing run yet, and the attacks that this shard runs."""
    attacks, shard = plan.target.attacks(plan.search.attacks), plan.shard
    planned = [attack.name for attack in attacks]
    runnable = [attack.name for attack in attacks if not plan.seeds or fits(attack, plan.seeds)]
    if not runnable:
        raise InputError("no chosen attack can plant its defect in these cases. Widen --attacks or --covers.")
    if shard.count > len(runnable):
        raise InputError(f"--shard: {shard.count} shards of {len(runnable)} attacks leaves one empty. Use fewer.")
    inapplicable = [name for name in planned if name not in runnable and shard.index == 1]
    result = FuzzResult(planned=tuple(planned), shard=shard, inapplicable=tuple(inapplicable))
    return result, runnable[shard.index - 1 :: shard.count]


def _warn_of_stray_waivers(target: Target, waivers: Waivers) -> Iterator[Notice]:
    names = [attack.name for attack in load_attacks(target.suite)]
    for waiver in waivers.hole:
        if not any(waiver.covers(name, waiver.fault) for name in names):
            yield Notice(Note(f"warning: a waiver names the {unknown_name('attack', waiver.attack, names)}"))


def fuzz(plan: FuzzPlan, waivers: Waivers, shelf: Shelf) -> Run[FuzzResult]:
    result, names = _divide(plan)
    yield from _warn_of_stray_waivers(plan.target, waivers)
    worker = _Worker(plan, names, time.monotonic() + (plan.time_budget or inf))
    tallies, holes, interrupted = list[Tally](), list[Hole](), False
    try:
        with closing(run_jobs(worker, names, plan.search.workers)) as messages:
            for message in messages:
                if isinstance(message, Tally):
                    tallies.append(message)
                    yield Progress("Fuzzing attacks", len(tallies), len(names))
                    continue
                hole = record(message, plan.target, waivers, shelf)
                is_news = not hole.waiver and all(hole.id != earlier.id for earlier in holes)
                holes.append(hole)
                if is_news:
                    yield Notice(hole.diff(shelf.replay_command(hole.id)))
    except KeyboardInterrupt:
        interrupted = True
    return in_order(
        result.replace(
            attacks=tuple(tallies),
            counterexamples=tuple(holes),
            waived=tuple(waived for tally in tallies for waived in waived_in(tally, waivers)),
            unfinished=tuple(set(names) - {tally.attack for tally in tallies}),
            interrupted=interrupted,
        )
    )
