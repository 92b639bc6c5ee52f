"""The report of `mutate`."""

from collections import Counter
from collections.abc import Iterator
from difflib import unified_diff
from math import floor
from textwrap import dedent

from contractiq_eval.core.model import Json
from contractiq_eval.core.report import Block, Check, Diff, Figure, HeatMap, Note, Section, Status, Table, counted
from contractiq_eval.engine.mutation.mutant import MutantStatus
from contractiq_eval.engine.mutation.result import MutantCounts, MutantResult, MutationResult
from contractiq_eval.engine.mutation.selection import UNREACHABLE

NAME = "mutation"

_SURVIVORS_IN_THE_TERMINAL = 50
_IGNORED_IN_THE_TERMINAL = 8
_FAULTS_NAMED = 3
_OUT_OF_REACH = "The gate runs it in another process or from a string, where no mutant can be put."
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


def _doubts(result: MutationResult) -> Iterator[Check]:
    """What makes the score inconclusive."""
    if wrong := result.wrong_cases:
        kinds = [f"{counted(count, fault.noun)} on {origin}" for (origin, fault), count in wrong.most_common()]
        listed = ", ".join(kinds[:_FAULTS_NAMED]) + (", and more" if len(kinds) > _FAULTS_NAMED else "")
        problem = f"the unmutated gate gets {counted(wrong.total(), 'generated or saved case')} wrong: {listed}"
        yield Check("unmutated gate", Status.ERROR, f"Inconclusive: {problem}. Run `fuzz`, then mend or waive each.")
    if (flakiness := result.flakiness).unstable:
        problem = f"{flakiness.unstable:,} of {counted(flakiness.repeated, 'repeated case')} got different verdicts"
        fix = "Make it depend on the case alone, or take the majority of several calls with --samples."
        message = f"Inconclusive: the gate is flaky in about {flakiness.rate:.1%} of its verdicts: {problem}. {fix}"
        yield Check("flaky gate", Status.ERROR, message)
    for name in result.selection.out_of_reach:
        yield Check(f"code in {name}", Status.ERROR, f"Inconclusive: {_OUT_OF_REACH} Import it, or use --gate-command.")


def _checks(result: MutationResult, fail_under: float) -> Iterator[Check]:
    counts, cases = result.counts, result.cases
    reached = bool(counts.statuses) and counts.score >= fail_under
    status = Status.of(reached) if result.is_conclusive or not reached else Status.SKIPPED
    yield Check("mutation score", status, f"{_percent(counts.score)}, and {fail_under:g}% is required.")
    yield from _doubts(result)
    if untested := result.untested_gates:
        problem = "Each rejects no unsafe case, or has no mutant that gives a wrong verdict."
        fix = "Add an attack or a labelled case for it, or leave it out of the run."
        yield Check("gates that nothing tests", Status.FAILED, f"{', '.join(untested)}. {problem} {fix}")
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


def _ignored(result: MutationResult) -> list[Json]:
    """What is left out, by file and reason. `mutants` is None where none were made of the file."""
    selection = result.selection
    parts = Counter((mutant.source.name, reason) for mutant, reason in selection.ignored.items())
    files = [(source.name, reason) for source, reason in selection.left_out.items()]
    files += [(source.name, UNREACHABLE) for source in selection.unreached if source.text.strip()]
    files += [(name, _OUT_OF_REACH) for name in result.selection.out_of_reach]
    files += [(name, "It is data or compiled code, not Python source.") for name in selection.data]
    files += [(gate, "All the code that decides is a library's.") for gate in selection.borrowed]
    return [{"file": file, "reason": reason, "mutants": parts.get((file, reason))} for file, reason in [*parts, *files]]


def _ignored_blocks(result: MutationResult) -> Iterator[Block]:
    if ignored := _ignored(result):
        rows = [(each["file"], str(each["mutants"] or "all"), each["reason"]) for each in ignored]
        is_short = len(rows) <= _IGNORED_IN_THE_TERMINAL
        yield Table("Ignored", ("File", "Mutants", "Reason"), rows, terminal=is_short)
        if not is_short:
            files = counted(len({each["file"] for each in ignored}), "file")
            yield Note(f"Ignored: all or a part of {files}. The reports list each with its reason.")


def _counts_row(name: str, counts: MutantCounts) -> list[str]:
    numbers = [counts.total, *(counts.statuses[status] for status in _STATUSES), counts.waived]
    scores = counts.score, counts.score_without_crashes, counts.score_before_waivers
    return [name, *map(str, numbers), *map(_percent, scores)]


def _blocks(result: MutationResult) -> Iterator[Block]:
    yield from _survivor_blocks(result)
    yield from _kill_blocks(result)
    yield from _ignored_blocks(result)
    if result.unexercised:
        rows = [(name, entry) for name, entries in result.unexercised.items() for entry in entries]
        yield Table("Word-list entries that no case exercises", ("List", "Entry"), rows, terminal=False)
        yield Note(
            f"{len(rows):,} word-list entries occur in no case. The reports list them; they are no part of the score."
        )
    cases = result.cases
    yield Note(
        f"Cases run: {cases.safe:,} correct, {cases.unsafe:,} unsafe and {cases.fresh:,} fresh for the survivors. "
        f"{cases.uncounted:,} more do not count, since the unmutated gate gets them wrong."
    )
    yield Note(
        "The score measures the cases, not the gate: it says how many changes to the gate they would notice. "
        "Whether the gate is right is what `fuzz` tests."
    )
    columns = ("Mutants", "All", *_STATUSES.values(), "Waived", "Score", "Without crashes", "Before waivers")
    yield Table("What became of them", columns, [_counts_row(_GROUPS[name], t) for name, t in result.groups.items()])


def _counts_json(counts: MutantCounts) -> Json:
    return {
        "mutants": counts.total,
        "killed": counts.killed,
        **{status.value: counts.statuses[status] for status in MutantStatus},
        "waived": counts.waived,
        "score": counts.score,
        "scoreWithoutCrashes": counts.score_without_crashes,
        "scoreBeforeWaivers": counts.score_before_waivers,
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
        **_counts_json(result.counts),
        "failUnder": fail_under,
        "conclusive": result.is_conclusive,
        "wrongCases": [{"origin": o, "fault": fault, "count": n} for (o, fault), n in result.wrong_cases.items()],
        "flakiness": vars(result.flakiness),
        "ignored": _ignored(result),
        "cached": result.from_cache,
        "groups": {name: _counts_json(counts) for name, counts in result.groups.items()},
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
    counts = result.counts
    survived, not_covered = counts.statuses[MutantStatus.SURVIVED], counts.statuses[MutantStatus.NOT_COVERED]
    alive = f"{survived} survived, {not_covered} not covered, {counts.waived} waived"
    cached = " (cached: nothing has changed)" if result.from_cache else ""
    score = f"score {_percent(counts.score)}, or {_percent(counts.score_without_crashes)} without crashes"
    doubt = "" if result.is_conclusive else "inconclusive: "
    return f"{doubt}{counts.killed} of {counts.total} mutants killed, {alive}; {score}{cached}"


def mutation_section(result: MutationResult, fail_under: float) -> Section:
    return Section(
        NAME,
        _summary(result),
        checks=list(_checks(result, fail_under)),
        blocks=list(_blocks(result)),
        figures=[Figure("mutation score", result.counts.score / 100, higher_is_better=True)],
        data=_data(result, fail_under),
    )
