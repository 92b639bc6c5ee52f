"""What a fuzz run found, worked out from its attacks' results in the same way for one machine or for many shards."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from pydantic import Field

from contractiq_eval.core.errors import InputError
from contractiq_eval.core.model import FormatVersion, Json, Model
from contractiq_eval.engine.causes import UNCHANGED, Cause, Explanation, explain, worst_first
from contractiq_eval.engine.flakiness import Flakiness
from contractiq_eval.engine.holes import Hole
from contractiq_eval.engine.output import OutputFolder
from contractiq_eval.engine.tally import AttackResult, Failure, Tally
from contractiq_eval.engine.target import GateFault
from contractiq_eval.engine.waivers import CauseWaiver, HoleWaiver, Waivers

FLAKY = "error:flaky"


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
    fault: GateFault
    reason: str


class RecordCounts(Model):
    """What became of the records. `rejected` names each by its line, and `unbound` counts by the reason."""

    given: int
    planted_in: int = 0
    rejected: tuple[str, ...] = ()
    unbound: dict[str, int] = Field(default_factory=dict)
    flawed: dict[str, str] = Field(default_factory=dict)


class Observations(Model):
    """All that a run or a shard saw, before any cause is named. It holds the users' text.

    `planned` gives the gate of every attack of every shard, in order. `covers` is None where `--attacks` chose among
    them. `unchanged` holds the failures on the records as they are.
    """

    format_version: FormatVersion = 1
    planned: dict[str, str]
    covers: tuple[str, ...] | None = ()
    shard: Shard = Shard()
    waivers: Waivers = Waivers()
    records: RecordCounts | None = None
    unchanged: tuple[Failure, ...] = ()
    flakiness: Flakiness = Flakiness()
    results: tuple[AttackResult, ...] = ()
    unfinished: tuple[str, ...] = ()
    interrupted: bool = False
    hit_the_call_limit: bool = False
    shown_first: str | None = Field(default=None, exclude=True)


class FuzzResult(Model):
    """`planned` names every attack of every shard, in order. `unfinished` ones were interrupted or died.

    `not_run` gives the reason for each `inapplicable` one, and `untested_gates` names the covered gates that have no
    other. `fitting_covers` names the gates for which something was caught, where no `--covers` was given.
    `shown_first` is the counterexample that was announced while the run went on, and `accepted` holds new waivers.
    """

    planned: tuple[str, ...]
    shard: Shard = Shard()
    causes: tuple[Cause, ...] = ()
    attacks: tuple[Tally, ...] = ()
    counterexamples: tuple[Hole, ...] = ()
    waived: tuple[Waived, ...] = ()
    unused_waivers: tuple[str, ...] = ()
    inapplicable: tuple[str, ...] = ()
    not_run: dict[str, str] = Field(default_factory=dict)
    gates: dict[str, str] = Field(default_factory=dict)
    untested_gates: tuple[str, ...] = ()
    fitting_covers: tuple[str, ...] | None = None
    records: RecordCounts | None = None
    flakiness: Flakiness = Flakiness()
    left_a_disguise_out: bool = False
    unfinished: tuple[str, ...] = ()
    interrupted: bool = False
    hit_the_call_limit: bool = False
    shown_first: str | None = Field(default=None, exclude=True)
    accepted: Waivers = Field(default=Waivers(), exclude=True)


def _waiver_of(failure: Failure, seen: Observations) -> HoleWaiver | CauseWaiver | None:
    waivers = seen.waivers
    if failure.attack == UNCHANGED and all(waivers.covering(name, failure.fault) for name in seen.planned):
        return waivers.covering(next(iter(seen.planned)), failure.fault)
    return waivers.covering(failure.attack, failure.fault, failure.all_names)


def _waived(tallies: Sequence[Tally], failures: Sequence[Failure], seen: Observations) -> Iterator[Waived]:
    """Each fault of an attack of which every failure is waived."""
    for tally in tallies:
        for fault in GateFault:
            waivers = [_waiver_of(f, seen) for f in failures if (f.attack, f.fault) == (tally.attack, fault)]
            if waivers and all(waivers):
                reasons = dict.fromkeys(waiver.reason for waiver in waivers if waiver)
                yield Waived(attack=tally.attack, fault=fault, reason=" ".join(reasons))


def _unused(seen: Observations, used: set[HoleWaiver | CauseWaiver | None]) -> Iterator[str]:
    """A part of a run cannot tell whether a cause is gone."""
    ran = [result.tally.attack for result in seen.results if result.tally.pairs]
    for hole in seen.waivers.hole:
        if hole not in used and any(hole.covers(name, hole.fault) for name in ran):
            yield f"{hole.fault} of {hole.attack}"
    taken_off = {name for result in seen.results for name in result.taken_off}
    if len(seen.results) == len(seen.planned) and seen.covers is not None:
        yield from (waiver.id for waiver in seen.waivers.cause if waiver not in used and waiver.id not in taken_off)


def _explanations(failures: Sequence[Failure], seen: Observations) -> Iterator[tuple[Explanation, str | None]]:
    """Each with the reason why it is waived, if it is."""
    tallies = [result.tally for result in seen.results]
    is_whole = seen.covers is not None and len(tallies) == len(seen.planned)
    guarded = {tally.gate for tally in tallies if tally.caught}
    whole = {tally.gate for tally in tallies} if is_whole else set()
    unguarded = whole - guarded
    catches = [each for result in seen.results for each in result.catches]
    by_waiver: defaultdict[HoleWaiver | CauseWaiver | None, list[Failure]] = defaultdict(list)
    for failure in failures:
        by_waiver[_waiver_of(failure, seen)].append(failure)
    for waiver, own in by_waiver.items():
        if isinstance(waiver, CauseWaiver):
            names = tuple(waiver.features)
            yield (
                Explanation(names, own, is_unguarded=names == (own[0].gate,) and own[0].gate in unguarded),
                waiver.reason,
            )
        else:
            yield from ((each, waiver.reason if waiver else None) for each in explain(own, catches, whole, unguarded))


def _merged(causes: Sequence[Cause]) -> list[Cause]:
    """Causes that shrank to one counterexample are one, which is all that can be said of attacks with no features."""
    distinct: dict[object, Cause] = {}
    for cause in causes:
        first = distinct.setdefault((cause.counterexample, cause.waiver), cause)
        if first is not cause:
            attacks = tuple(dict.fromkeys(first.attacks + cause.attacks))
            joined = first.replace(attacks=attacks, count=first.count + cause.count)
            distinct[cause.counterexample, cause.waiver] = joined
    return list(distinct.values())


def _flaky_cause(flakiness: Flakiness, results: Sequence[AttackResult]) -> Cause:
    return Cause(
        id=FLAKY,
        fault=GateFault.ERROR,
        summary=f"is flaky: it gives one case different verdicts, in {flakiness.rate} of repeats",
        attacks=tuple(result.tally.attack for result in results if result.flakiness.cases),
        count=flakiness.cases,
    )


def conclude(seen: Observations, output: OutputFolder) -> FuzzResult:
    """Names the causes, and saves one counterexample of each."""
    order = list(seen.planned)
    seen = seen.replace(results=tuple(sorted(seen.results, key=lambda result: order.index(result.tally.attack))))
    failures = [*seen.unchanged, *(failure for result in seen.results for failure in result.failures)]
    explained = list(_explanations(failures, seen))
    examples: dict[str | None, tuple[Hole, Json]] = {}
    for explanation, waiver in explained:
        example = explanation.example
        examples.setdefault(example.hole.id, (example.hole.replace(waiver=waiver), example.saved))
    for _, saved in examples.values():
        output.save(saved)
    flakiness = sum((result.flakiness for result in seen.results), seen.flakiness)
    flaky = [_flaky_cause(flakiness, seen.results)] if flakiness.cases else []
    causes = flaky + worst_first(_merged([explanation.cause(waiver) for explanation, waiver in explained]))

    tallies = [result.tally for result in seen.results if not result.why_not_run]
    not_run = {result.tally.attack: result.why_not_run for result in seen.results if result.why_not_run}
    planted_in = len({record for result in seen.results for record in result.records})
    return FuzzResult(
        planned=tuple(order),
        shard=seen.shard,
        causes=tuple(causes),
        attacks=tuple(tallies),
        counterexamples=tuple(examples[name][0] for name in dict.fromkeys(c.counterexample for c in causes) if name),
        waived=tuple(_waived(tallies, failures, seen)),
        unused_waivers=tuple(_unused(seen, {_waiver_of(failure, seen) for failure in failures})),
        inapplicable=tuple(not_run),
        not_run=not_run,
        gates=seen.planned,
        untested_gates=tuple(
            gate for gate in seen.covers or () if all(name in not_run for name in order if seen.planned[name] == gate)
        ),
        fitting_covers=tuple(dict.fromkeys(t.gate for t in tallies if t.caught)) if seen.covers == () else None,
        records=seen.records and seen.records.replace(planted_in=planted_in),
        flakiness=flakiness,
        left_a_disguise_out=any(result.taken_off for result in seen.results),
        unfinished=tuple(sorted(seen.unfinished, key=order.index)),
        interrupted=seen.interrupted,
        shown_first=seen.shown_first,
        hit_the_call_limit=seen.hit_the_call_limit or any(result.hit_the_call_limit for result in seen.results),
    )
