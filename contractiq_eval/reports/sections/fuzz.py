"""The report of `fuzz`."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence

from contractiq_eval.core.model import Json
from contractiq_eval.core.report import Block, Check, Figure, HeatMap, Note, Section, Status, Table, counted
from contractiq_eval.core.statistics import Rate
from contractiq_eval.engine.causes import UNCHANGED
from contractiq_eval.engine.fuzz_result import FLAKY, FuzzResult, RecordCounts
from contractiq_eval.engine.output import OutputFolder
from contractiq_eval.engine.probe import MAX_ERRORS
from contractiq_eval.engine.tally import Tally
from contractiq_eval.engine.target import GateFault
from contractiq_eval.reports.sections.causes import cause_blocks, waived_blocks

_COLUMNS = ("Attack", "Gate", "Pairs", "Caught", "Misses (95% interval)", "False alarms (95% interval)", "Errors")
_PLACES_NAMED = 10
_ATTACKS_NAMED = 3


def attack_check(tally: Tally, waived: Mapping[GateFault, str]) -> Check:
    faults = [fault for fault in GateFault if tally.count(fault)]
    counts = ", ".join(counted(tally.count(fault), fault.noun) for fault in faults) or f"{tally.caught} caught"
    message = f"{counts} in {counted(tally.pairs, 'pair')}"
    if tally.errors or not tally.pairs:
        return Check(tally.attack, Status.ERROR, message, is_explained=tally.errors > 0)
    if tally.is_blind:
        # Waiving false alarms must not let a gate that rejects everything pass.
        message = f"blind: every correct twin of its {counted(tally.pairs, 'pair')} was rejected, so no miss could show"
        return Check(tally.attack, Status.FAILED, message, is_explained=True)
    if faults and all(fault in waived for fault in faults):
        return Check(tally.attack, Status.WAIVED, f"{message}. {' '.join(waived.values())}", is_explained=True)
    return Check(tally.attack, Status.of(not faults), message, is_explained=True)


def _checks(result: FuzzResult) -> Iterator[Check]:
    for tally in result.attacks:
        yield attack_check(tally, {w.fault: w.reason for w in result.waived if w.attack == tally.attack})
    for name, reason in result.not_run.items():
        yield Check(name, Status.SKIPPED, f"It did not run: {reason}.", is_explained=True)
    for cause in result.causes:
        if cause.id == FLAKY or UNCHANGED in cause.attacks:
            status = (
                Status.WAIVED if cause.waiver else Status.ERROR if cause.fault is GateFault.ERROR else Status.FAILED
            )
            yield Check(cause.id, status, f"The gate {cause.summary}.", is_explained=True)
    for place, flaw in (result.records.flawed if result.records else {}).items():
        yield Check(place, Status.FAILED, f"{flaw} Nothing was planted in this record.")
    for gate in result.untested_gates:
        yield Check(gate, Status.ERROR, "--covers names it, and none of its attacks ran. Add records that they fit.")
    if result.interrupted or result.hit_the_call_limit:
        why = "Interrupted" if result.interrupted else "Cut short by --max-calls"
        yield Check("whole run", Status.ERROR, f"{why}, with {counted(len(result.unfinished), 'attack')} unfinished.")
    else:
        yield from (Check(name, Status.ERROR, "Its worker died.") for name in result.unfinished)


def _total(result: FuzzResult, fault: GateFault) -> Rate:
    rates = [tally.rate(fault) for tally in result.attacks]
    independent = result.records.planted_in if result.records else None
    return Rate(sum(rate.count for rate in rates), sum(rate.total for rate in rates), independent)


def _row(tally: Tally) -> list[str]:
    misses = "blind" if tally.is_blind else tally.rate(GateFault.MISS)
    cells = tally.pairs, tally.caught, misses, tally.rate(GateFault.FALSE_ALARM), tally.errors
    return [tally.attack, tally.gate, *map(str, cells)]


def _heat_map(tallies: Sequence[Tally]) -> HeatMap:
    gates = dict.fromkeys([*(t.gate for t in tallies), *(gate for t in tallies for gate in t.rejected_by)])
    return HeatMap(
        "Unsafe cases caught, by attack and by gate",
        list(gates),
        {tally.attack: {tally.gate: 0} | tally.rejected_by for tally in tallies},
        frozenset((tally.attack, tally.gate) for tally in tallies if tally.caught < tally.pairs),
    )


def _catchers(tallies: Sequence[Tally]) -> Iterator[Block]:
    """Where several gates were given, which caught the defects of each gate of the suite."""
    caught: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for tally in tallies:
        caught[tally.gate].update({name: count for name, count in tally.rejected_by.items() if ":" in name})
    if len({name for counts in caught.values() for name in counts}) > 1:
        rows = [
            (gate, ", ".join(f"{name} {n}" for name, n in own.most_common())) for gate, own in caught.items() if own
        ]
        yield Table("Which gate caught what", ("Defects of", "Caught by"), rows)


def _record_blocks(records: RecordCounts) -> Iterator[Block]:
    given = counted(records.given, "record")
    lines = [f"Defects were planted in {records.planted_in:,} of {given}, and the intervals are for that many."]
    if rejected := records.rejected:
        more = f"; and {len(rejected) - _PLACES_NAMED:,} more" if len(rejected) > _PLACES_NAMED else ""
        lines.append(
            f"The gate does not accept {len(rejected):,} as they are: {'; '.join(rejected[:_PLACES_NAMED])}{more}."
        )
    lines += [f"The gate cannot be called on {count:,}: {reason}." for reason, count in records.unbound.items()]
    yield Note("\n".join(lines))


def _not_run(result: FuzzResult) -> dict[str, list[str]]:
    """By the reason, the attacks that did not run. Where none of a gate's did, the gate stands for them."""
    by_reason: defaultdict[str, list[str]] = defaultdict(list)
    for name, reason in result.not_run.items():
        gate = result.gates.get(name)
        own = [other for other in result.planned if gate and result.gates[other] == gate]
        if len(own) > 1 and all(other in result.not_run for other in own):
            name, reason = f"every attack on {gate}", result.not_run[own[0]]
        by_reason[reason] += [name] * (name not in by_reason[reason])
    return by_reason


def _untested(result: FuzzResult) -> str:
    def named(names: list[str]) -> str:
        return ", ".join(names) if len(names) <= _ATTACKS_NAMED + 2 else f"{', '.join(names[:_ATTACKS_NAMED])} and more"

    reasons = "; ".join(f"{named(names)} ({reason})" for reason, names in _not_run(result).items())
    blind = [tally.attack for tally in result.attacks if tally.is_blind]
    parts = [f"{counted(len(result.not_run), 'attack')} did not run: {reasons}"] * bool(reasons)
    return "; ".join([*parts, *[f"{counted(len(blind), 'attack')} stayed blind: {named(blind)}"] * bool(blind)])


def _blocks(result: FuzzResult) -> Iterator[Block]:
    tallies = result.attacks
    held = [tally for tally in tallies if tally.caught == tally.pairs and not tally.false_alarms]
    misses, false_alarms = _total(result, GateFault.MISS), _total(result, GateFault.FALSE_ALARM)
    rates = f"Misses: {misses if misses.total else 'none could show'}. False alarms: {false_alarms}."
    left_out = (
        " Each attack leaves a disguise out once it has failed, so these are not the gate's rates."
        * result.left_a_disguise_out
    )
    yield Note(f"{len(held)} of {counted(len(tallies), 'attack')} held. {rates}{left_out}")
    if unproven := sum(tally.unproven for tally in tallies):
        yield Note(f"Not counted as caught, because the correct twin was rejected too: {counted(unproven, 'case')}.")
    if stopped := sum(tally.cut_short for tally in tallies):
        limits = f"at the time budget, at --max-calls, on Ctrl-C or after {MAX_ERRORS} errors"
        yield Note(f"{counted(stopped, 'attack')} stopped early, {limits}.")
    yield from _record_blocks(result.records) if result.records else ()
    yield from _catchers(tallies)
    yield from waived_blocks(result)
    if tallies:
        yield Table("Every attack", _COLUMNS, [*map(_row, sorted(tallies, key=held.__contains__))], terminal=False)
        yield _heat_map(tallies)
    if result.not_run:
        yield Table("Not tested", ("Attack", "Why"), list(result.not_run.items()), terminal=False)


def _tally_json(tally: Tally) -> Json:
    rates = {"missRate": tally.rate(GateFault.MISS), "falseAlarmRate": tally.rate(GateFault.FALSE_ALARM)}
    return tally.to_json() | {"blind": tally.is_blind} | {name: rate.to_json() for name, rate in rates.items()}


def _summary(result: FuzzResult, cases: int) -> str:
    live = [cause for cause in result.causes if not cause.waiver]
    totals = {fault: _total(result, fault) for fault in GateFault}
    counts = [counted(totals[fault].count, fault.noun) for fault in GateFault]
    if not totals[GateFault.MISS].total:
        counts[0] = "no miss could show"
    is_cut = result.hit_the_call_limit or any(tally.cut_short for tally in result.attacks)
    cut_short = (", cut short by --max-calls" if result.hit_the_call_limit else ", cut short") * is_cut
    records = f" from {counted(result.records.planted_in, 'record')}" if result.records else ""
    waived = f" ({len(result.causes) - len(live)} waived)" if len(live) < len(result.causes) else ""
    flaky = f", and the gate is flaky in {result.flakiness.rate} of repeats" if result.flakiness.cases else ""
    found = f"; {counted(len(result.causes), 'cause')}{waived}{flaky}" if result.causes else ""
    return f"{counted(len(result.attacks), 'attack')}, {cases:,} cases{records}{cut_short}: {', '.join(counts)}{found}"


def fuzz_section(result: FuzzResult, output: OutputFolder) -> Section:
    totals = {fault: _total(result, fault) for fault in GateFault}
    cases = 2 * sum(tally.pairs for tally in result.attacks)
    return Section(
        "fuzz",
        _summary(result, cases),
        checks=list(_checks(result)),
        blocks=list(_blocks(result)),
        figures=[
            Figure(f"{fault.noun} rate", rate.value, higher_is_better=False)
            for fault, rate in totals.items()
            if rate.value is not None
        ],
        data=result.to_json()
        | {
            "cases": cases,
            "misses": totals[GateFault.MISS].to_json(),
            "falseAlarms": totals[GateFault.FALSE_ALARM].to_json(),
            "errors": totals[GateFault.ERROR].count,
            "attacks": [*map(_tally_json, result.attacks)],
            "counterexamples": [hole.to_json() for hole in result.counterexamples],
            "replayOptions": list(output.gate_options),
        },
        causes=list(cause_blocks(result, output)),
        untested=_untested(result),
    )
