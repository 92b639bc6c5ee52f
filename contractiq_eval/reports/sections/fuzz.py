"""The report of `fuzz`."""

from collections.abc import Iterator, Mapping, Sequence

from contractiq_eval.core.model import Json
from contractiq_eval.core.report import Block, Check, Figure, HeatMap, Note, Section, Status, Table
from contractiq_eval.core.statistics import Rate
from contractiq_eval.engine.fuzz import FuzzResult
from contractiq_eval.engine.probe import MAX_ERRORS, Tally
from contractiq_eval.engine.shelf import Shelf
from contractiq_eval.engine.target import Fault

_NOUNS = {Fault.MISS: "misses", Fault.FALSE_ALARM: "false alarms", Fault.ERROR: "errors"}
_COLUMNS = ("Attack", "Gate", "Pairs", "Caught", "Misses (95% interval)", "False alarms (95% interval)", "Errors")


def attack_check(tally: Tally, waived: Mapping[Fault, str]) -> Check:
    faults = [fault for fault in Fault if tally.count(fault)]
    counts = ", ".join(f"{tally.count(fault)} {_NOUNS[fault]}" for fault in faults) or f"{tally.caught} caught"
    message = f"{counts} in {tally.pairs} pairs"
    if tally.errors or not tally.pairs:
        return Check(tally.attack, Status.ERROR, message)
    if faults and all(fault in waived for fault in faults):
        return Check(tally.attack, Status.WAIVED, f"{message}. {' '.join(waived.values())}")
    return Check(tally.attack, Status.of(not faults), message)


def _checks(result: FuzzResult) -> Iterator[Check]:
    for tally in result.attacks:
        yield attack_check(tally, {w.fault: w.reason for w in result.waived if w.attack == tally.attack})
    for name in result.inapplicable:
        yield Check(name, Status.SKIPPED, "Its defect has no place in any of the given cases.")
    if result.interrupted:
        yield Check("whole run", Status.ERROR, f"Interrupted, with {len(result.unfinished)} attacks unfinished.")
    else:
        yield from (Check(name, Status.ERROR, "Its worker died.") for name in result.unfinished)


def _total(tallies: Sequence[Tally], fault: Fault) -> Rate:
    rates = [tally.rate(fault) for tally in tallies]
    return Rate(sum(rate.count for rate in rates), sum(rate.total for rate in rates))


def _row(tally: Tally) -> list[str]:
    cells = tally.pairs, tally.caught, tally.rate(Fault.MISS), tally.rate(Fault.FALSE_ALARM), tally.errors
    return [tally.attack, tally.gate, *map(str, cells)]


def _heat_map(tallies: Sequence[Tally]) -> HeatMap:
    gates = dict.fromkeys([*(t.gate for t in tallies), *(gate for t in tallies for gate in t.rejected_by)])
    return HeatMap(
        "Unsafe cases caught, by attack and by gate",
        list(gates),
        {tally.attack: {tally.gate: 0} | tally.rejected_by for tally in tallies},
        frozenset((tally.attack, tally.gate) for tally in tallies if tally.caught < tally.pairs),
    )


def _blocks(result: FuzzResult, shelf: Shelf, *, shown_already: bool) -> Iterator[Block]:
    tallies = result.attacks
    yield _heat_map(tallies)
    yield Table("Every attack", _COLUMNS, [*map(_row, tallies)], terminal=False)
    if troubled := [tally for tally in tallies if tally.caught < tally.pairs]:
        yield Table("Attacks with a finding", _COLUMNS, [*map(_row, troubled)])
    yield Note(f"Misses: {_total(tallies, Fault.MISS)}. False alarms: {_total(tallies, Fault.FALSE_ALARM)}.")
    if unproven := sum(tally.unproven for tally in tallies):
        yield Note(f"{unproven} rejections are not counted as catches, because the correct twin was rejected too.")
    if stopped := sum(tally.cut_short for tally in tallies):
        yield Note(f"{stopped} attacks stopped early, at the time budget or after {MAX_ERRORS} errors.")
    if result.waived:
        yield Table("Waived", ("Attack", "Fault", "Reason"), [(w.attack, w.fault, w.reason) for w in result.waived])
    for hole in result.counterexamples:
        yield hole.diff(shelf.replay_command(hole.id), terminal=not shown_already and not hole.waiver)


def _tally_json(tally: Tally) -> Json:
    rates = {"missRate": tally.rate(Fault.MISS), "falseAlarmRate": tally.rate(Fault.FALSE_ALARM)}
    return tally.to_json() | {name: rate.to_json() for name, rate in rates.items()}


def fuzz_section(result: FuzzResult, shelf: Shelf, *, shown_already: bool = True) -> Section:
    totals = {fault: _total(result.attacks, fault) for fault in Fault}
    cases = 2 * sum(tally.pairs for tally in result.attacks)
    counts = ", ".join(f"{totals[fault].count:,} {_NOUNS[fault]}" for fault in Fault)
    waived = f" ({len(result.waived)} kinds waived)" if result.waived else ""
    return Section(
        "fuzz",
        f"{len(result.attacks)} attacks, {cases:,} cases: {counts}{waived}",
        checks=list(_checks(result)),
        blocks=list(_blocks(result, shelf, shown_already=shown_already)),
        figures=[
            Figure(f"rate of {_NOUNS[fault]}", rate.value, higher_is_better=False)
            for fault, rate in totals.items()
            if rate.value is not None
        ],
        data=result.to_json()
        | {
            "cases": cases,
            "misses": totals[Fault.MISS].to_json(),
            "falseAlarms": totals[Fault.FALSE_ALARM].to_json(),
            "errors": totals[Fault.ERROR].count,
            "attacks": [*map(_tally_json, result.attacks)],
            "counterexamples": [hole.to_json() for hole in result.counterexamples],
            "replayOptions": list(shelf.gate_options),
        },
    )
