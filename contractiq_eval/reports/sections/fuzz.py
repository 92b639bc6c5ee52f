"""The report of `fuzz`."""

from collections.abc import Iterator, Mapping, Sequence

from contractiq_eval.core.model import Json
from contractiq_eval.core.report import Block, Check, Figure, HeatMap, Note, Section, Status, Table, counted
from contractiq_eval.core.statistics import Rate
from contractiq_eval.engine.fuzz import FuzzResult
from contractiq_eval.engine.probe import MAX_ERRORS, Tally
from contractiq_eval.engine.shelf import Shelf
from contractiq_eval.engine.target import Fault

_COLUMNS = ("Attack", "Gate", "Pairs", "Caught", "Misses (95% interval)", "False alarms (95% interval)", "Errors")


def attack_check(tally: Tally, waived: Mapping[Fault, str]) -> Check:
    faults = [fault for fault in Fault if tally.count(fault)]
    counts = ", ".join(counted(tally.count(fault), fault.noun) for fault in faults) or f"{tally.caught} caught"
    message = f"{counts} in {counted(tally.pairs, 'pair')}"
    if tally.errors or not tally.pairs:
        return Check(tally.attack, Status.ERROR, message)
    if not tally.caught and Fault.MISS not in waived:
        # Waiving false alarms must not let a gate that rejects everything pass.
        return Check(tally.attack, Status.FAILED, f"{message}, and none caught")
    if faults and all(fault in waived for fault in faults):
        return Check(tally.attack, Status.WAIVED, f"{message}. {' '.join(waived.values())}")
    return Check(tally.attack, Status.of(not faults), message)


def _checks(result: FuzzResult) -> Iterator[Check]:
    for tally in result.attacks:
        yield attack_check(tally, {w.fault: w.reason for w in result.waived if w.attack == tally.attack})
    for name in result.inapplicable:
        yield Check(name, Status.SKIPPED, "Its defect has no place in any of the given cases.")
    if result.interrupted:
        yield Check(
            "whole run", Status.ERROR, f"Interrupted, with {counted(len(result.unfinished), 'attack')} unfinished."
        )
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
    if troubled := [tally for tally in tallies if tally.caught < tally.pairs]:
        yield Table("Attacks with a finding", _COLUMNS, [*map(_row, troubled)])
    if clean := [tally for tally in tallies if tally.caught == tally.pairs]:
        yield Table("Attacks with no finding", _COLUMNS, [*map(_row, clean)], terminal=False)
    yield Note(f"Misses: {_total(tallies, Fault.MISS)}. False alarms: {_total(tallies, Fault.FALSE_ALARM)}.")
    if unproven := sum(tally.unproven for tally in tallies):
        yield Note(f"Not counted as caught, because the correct twin was rejected too: {counted(unproven, 'case')}.")
    if stopped := sum(tally.cut_short for tally in tallies):
        yield Note(
            f"{counted(stopped, 'attack')} stopped early, at the time budget, on Ctrl-C or after {MAX_ERRORS} errors."
        )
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
    counts = ", ".join(counted(totals[fault].count, fault.noun) for fault in Fault)
    waived = f" ({counted(len(result.waived), 'kind')} waived)" if result.waived else ""
    cut_short = ", cut short" if any(tally.cut_short for tally in result.attacks) else ""
    return Section(
        "fuzz",
        f"{counted(len(result.attacks), 'attack')}, {cases:,} cases{cut_short}: {counts}{waived}",
        checks=list(_checks(result)),
        blocks=list(_blocks(result, shelf, shown_already=shown_already)),
        figures=[
            Figure(f"{fault.noun} rate", rate.value, higher_is_better=False)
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
