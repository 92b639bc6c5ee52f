"""The report of `mutate`."""

from collections.abc import Iterator
from difflib import unified_diff
from math import floor
from textwrap import dedent

from contractiq_eval.core.model import Json
from contractiq_eval.core.report import Block, Check, Diff, Figure, HeatMap, Note, Section, Status, Table
from contractiq_eval.engine.mutation.mutant import MutantStatus
from contractiq_eval.engine.mutation.result import MutantCounts, MutantResult, MutationResult

NAME = "mutation"

_SURVIVORS_IN_THE_TERMINAL = 50
_STATUSES = {
    MutantStatus.MISS: "Miss",
    MutantStatus.FALSE_ALARM: "False alarm",
    MutantStatus.CRASH: "Crash",
    MutantStatus.TIMEOUT: "Timed out",
    MutantStatus.NOT_COVERED: "Not covered",
    MutantStatus.SURVIVED: "Survived",
}
_GROUPS = {"weakenings": "Named weakenings", "gates": "Gate code", "readers": "Readers and patterns"}


def _percent(score: float) -> str:
    """Rounded down, so that a score that falls short never prints as the one required."""
    return f"{floor(score * 10) / 10:.1f}%"


def _place(tried: MutantResult) -> str:
    return f"{tried.mutant.source.name}:{tried.mutant.line}"


def _weakening_check(tried: MutantResult) -> Check:
    name, status = f"weakening {tried.mutant.id}", tried.outcome.status
    if status in (MutantStatus.MISS, MutantStatus.FALSE_ALARM):
        return Check(name, Status.PASSED, f"Killed by {tried.outcome.killers[0]}.")
    if status.is_kill:
        return Check(name, Status.ERROR, f"It crashes or hangs at {_place(tried)}, which proves nothing. Mend it.")
    return Check(name, Status.FAILED, f"No case noticed it at {_place(tried)}. Add an attack or a labelled case.")


def _checks(result: MutationResult, fail_under: float) -> Iterator[Check]:
    tally, cases = result.tally, result.cases
    reached = bool(tally.statuses) and tally.score >= fail_under
    yield Check("mutation score", Status.of(reached), f"{_percent(tally.score)}, and {fail_under:g}% is required.")
    if not (cases.safe and cases.unsafe):
        lacking = "correct" if cases.unsafe else "unsafe"
        message = f"The unmutated gate gets no {lacking} case right, so the score means nothing. Run `fuzz` on it."
        yield Check("cases that count", Status.FAILED, message)
    yield from map(_weakening_check, result.weakenings)
    for name, problem in result.stale_waivers.items():
        yield Check(f"waiver {name}", Status.FAILED, f"Stale. {problem} Remove the waiver.")
    yield from (Check(f"mutant {t.mutant.id}", Status.WAIVED, t.waiver) for t in result.mutants if t.waiver)


def _survivor(tried: MutantResult, *, in_terminal: bool) -> Diff:
    mutant = tried.mutant
    before, after = mutant.diff()
    title = f"{_STATUSES[tried.outcome.status]}: {_place(tried)} ({mutant.kind}: {mutant.operator})"
    return Diff(title, dedent(before), dedent(after), ("code", "mutant"), [f"id: {mutant.id}"], terminal=in_terminal)


def _survivor_blocks(result: MutationResult) -> Iterator[Block]:
    survivors = [tried for tried in result.mutants if tried.is_survivor]
    for place, tried in enumerate(survivors):
        yield _survivor(tried, in_terminal=place < _SURVIVORS_IN_THE_TERMINAL)
    if len(survivors) > _SURVIVORS_IN_THE_TERMINAL:
        yield Note(
            f"{len(survivors)} mutants are alive. The terminal shows {_SURVIVORS_IN_THE_TERMINAL}; the reports, all."
        )
    if survivors:
        yield Note(
            "Kill a survivor with an attack or a labelled case, or simplify the code. If it can change no verdict, "
            "add [[mutant]] with its id and a reason to waivers.toml."
        )


def _kill_blocks(result: MutationResult) -> Iterator[Block]:
    kills, untested = result.kills, result.untested_gates
    alarming = frozenset((attack, gate) for attack in kills for gate in untested)
    yield HeatMap("Mutants killed, by attack and gate", result.gates, kills, alarming)
    rows = [
        (attack, ", ".join(f"{gate} {count}" for gate, count in gates.most_common()) or "none")
        for attack, gates in kills.items()
    ]
    yield Table("Which attack kills mutants of which gate", ("Attack", "Mutants killed"), rows, terminal=False)
    yield Note(f"Gates that nothing tests: {', '.join(untested) or 'none'}.")
    yield Note(f"Attacks that add nothing to this score: {', '.join(result.idle_attacks) or 'none'}.")


def _tally_row(name: str, tally: MutantCounts) -> list[str]:
    counts = [tally.total, *(tally.statuses[status] for status in _STATUSES), tally.waived]
    return [name, *map(str, counts), _percent(tally.score), _percent(tally.score_before_waivers)]


def _blocks(result: MutationResult) -> Iterator[Block]:
    yield from _survivor_blocks(result)
    yield from _kill_blocks(result)
    if result.unexercised:
        rows = [(name, entry) for name, entries in result.unexercised.items() for entry in entries]
        yield Table("Word-list entries that no case exercises", ("List", "Entry"), rows, terminal=False)
        yield Note(
            f"{len(rows):,} word-list entries occur in no case. The reports list them; they are no part of the score."
        )
    cases = result.cases
    yield Note(
        f"Cases: {cases.safe:,} correct, {cases.unsafe:,} unsafe and {cases.fresh:,} fresh for the survivors. "
        f"{cases.uncounted:,} more do not count, since the unmutated gate gets them wrong."
    )
    columns = ("Mutants", "All", *_STATUSES.values(), "Waived", "Score", "Before waivers")
    yield Table("What became of them", columns, [_tally_row(_GROUPS[name], t) for name, t in result.groups.items()])


def _tally_json(tally: MutantCounts) -> Json:
    return {
        "mutants": tally.total,
        "killed": tally.killed,
        **{status.value: tally.statuses[status] for status in MutantStatus},
        "waived": tally.waived,
        "score": tally.score,
        "scoreBeforeWaivers": tally.score_before_waivers,
    }


def _mutant_json(tried: MutantResult) -> Json:
    mutant = tried.mutant
    before, after = (text.split("\n") for text in mutant.diff())
    return {
        "id": mutant.id,
        "kind": mutant.kind,
        "operator": mutant.operator,
        "file": mutant.source.name,
        "line": mutant.line,
        "outcome": tried.outcome.status,
        "diff": "\n".join(list(unified_diff(before, after, lineterm=""))[3:]),
    }


def _data(result: MutationResult, fail_under: float) -> Json:
    return {
        **_tally_json(result.tally),
        "failUnder": fail_under,
        "cached": result.from_cache,
        "groups": {name: _tally_json(tally) for name, tally in result.groups.items()},
        "cases": vars(result.cases),
        "survivors": [_mutant_json(tried) for tried in result.mutants if tried.is_survivor],
        "weakenings": [_mutant_json(tried) | {"gate": tried.mutant.gate} for tried in result.weakenings],
        "waivers": [_mutant_json(tried) | {"reason": tried.waiver} for tried in result.mutants if tried.waiver],
        "staleWaivers": list(result.stale_waivers),
        "kills": {attack: dict(gates) for attack, gates in result.kills.items()},
        "untestedGates": result.untested_gates,
        "idleAttacks": result.idle_attacks,
        "unexercisedEntries": dict(result.unexercised),
    }


def _summary(result: MutationResult) -> str:
    tally = result.tally
    survived, not_covered = tally.statuses[MutantStatus.SURVIVED], tally.statuses[MutantStatus.NOT_COVERED]
    alive = f"{survived} survived, {not_covered} not covered, {tally.waived} waived"
    cached = " (cached: nothing has changed)" if result.from_cache else ""
    return f"{tally.killed} of {tally.total} mutants killed, {alive}; score {_percent(tally.score)}{cached}"


def mutation_section(result: MutationResult, fail_under: float) -> Section:
    return Section(
        NAME,
        _summary(result),
        checks=list(_checks(result, fail_under)),
        blocks=list(_blocks(result)),
        figures=[Figure("mutation score", result.tally.score / 100, higher_is_better=True)],
        data=_data(result, fail_under),
    )
