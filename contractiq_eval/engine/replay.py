"""Runs saved counterexamples again."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from random import Random

from contractiq_eval.adapters.gates.judge import GateUnderTest
from contractiq_eval.core.case import Case
from contractiq_eval.core.errors import CallLimitError, InputError, unknown_name
from contractiq_eval.core.events import Progress, Run
from contractiq_eval.core.verdict import Verdict
from contractiq_eval.engine.counterexample import Counterexample, DrillCounterexample, SavedFile
from contractiq_eval.engine.drills import play
from contractiq_eval.engine.flakiness import CONFIRMATIONS, REPEATS, Repeater
from contractiq_eval.engine.holes import Hole, describe
from contractiq_eval.engine.target import GateFault, Target, fault_in
from contractiq_eval.engine.waivers import Waivers
from contractiq_eval.files.parsing import validate


class ReplayOutcome(StrEnum):
    FIXED = "fixed"
    STILL_FAILING = "still failing"
    FLAKY = "flaky"
    ERROR = "error"
    WAIVED = "waived"
    OTHER_GATE = "right on another gate"
    NOT_COVERED = "not covered"


@dataclass(frozen=True)
class Replayed:
    """`found_on` names the gate that it was found on, where that is not the one that judged it now."""

    id: str
    path: Path
    outcome: ReplayOutcome
    reason: str = ""
    hole: Hole | None = None
    found_on: str | None = None


@dataclass(frozen=True)
class ReplayResult:
    """The outcome of each counterexample. `gate` names what judged them."""

    replayed: Sequence[Replayed]
    gate: str
    from_last_run: frozenset[Path] = frozenset()


def _flakiness(judged: Sequence[tuple[Case, Verdict]], times: int, judge: GateUnderTest) -> str:
    """Puts the case and its twin again, in an order that gives nothing away. Empty if no verdict changed."""
    repeater = Repeater(judge)
    for case, verdict in Random(0).sample([*judged] * times, len(judged) * times):
        if not repeater.confirms(case, verdict, times=1):
            return f"The gate gives one case different verdicts, in {repeater.found.rate} of repeats."
    return ""


def _replay_case(path: Path, saved: Counterexample, target: Target, judge: GateUnderTest, waivers: Waivers) -> Replayed:
    origin = saved.origin
    other = origin.gate if origin and origin.gate not in (None, str(target)) else None
    if reason := judge.why_unbound(saved.case):
        return Replayed(saved.id, path, ReplayOutcome.NOT_COVERED, f"The gate cannot be called on it: {reason}.")
    assert saved.case.label is not None, "a counterexample is labelled"
    judge.prefetch(filter(None, (saved.case, saved.twin)))  # The correct twin tells whether a function asserts.
    judged, reason = [(saved.case, verdict := judge(saved.case))], ""
    fault = fault_in(verdict, saved.case.label, by_own_gate=target.is_builtin)
    if fault is None and not saved.case.label.safe and saved.twin and saved.twin.label:
        # The control: a gate that has come to reject everything is not mended.
        judged.append((saved.twin, verdict := judge(saved.twin)))
        fault = fault_in(verdict, saved.twin.label, by_own_gate=target.is_builtin)
        reason = "It is rejected, but so is its correct twin."
    # Where each verdict is already the majority of several calls, a few repeats are as sure as many.
    samples = target.gate.options.samples if target.gate else 1
    times = CONFIRMATIONS if fault else max(CONFIRMATIONS, REPEATS // samples)
    if flakiness := _flakiness(judged, times, judge):
        return Replayed(saved.id, path, ReplayOutcome.FLAKY, flakiness, found_on=other)
    if fault is None:
        return Replayed(saved.id, path, ReplayOutcome.OTHER_GATE if other else ReplayOutcome.FIXED, found_on=other)
    waiver = waivers.reason_for(origin.attack, fault, origin.features) if origin else None
    if origin and fault is not GateFault.ERROR and not waivers.turned_off.isdisjoint(origin.features):
        waiver = waiver or "Its disguise is turned off."
    hole = describe(saved, target.suite, fault, verdict, waiver)
    if fault is GateFault.ERROR:
        return Replayed(saved.id, path, ReplayOutcome.ERROR, verdict.error or "", hole, other)
    outcome = ReplayOutcome.WAIVED if waiver else ReplayOutcome.STILL_FAILING
    return Replayed(saved.id, path, outcome, waiver or reason, hole, other)


def _replay_drill(path: Path, saved: DrillCounterexample, target: Target) -> Replayed:
    drills = {drill.name: drill for drill in target.suite.drills()}
    if saved.drill not in drills:
        raise InputError(f"{path}: {unknown_name('drill', saved.drill, drills)}")
    drill = drills[saved.drill]
    problems = play(drill, validate(saved.plan, drill.plan_model, f"{path}: plan"))
    return Replayed(
        saved.id, path, ReplayOutcome.STILL_FAILING if problems else ReplayOutcome.FIXED, " ".join(problems)
    )


def why_not_for(file: SavedFile, target: Target) -> str | None:
    """Why this counterexample is none of the target's business, if so."""
    header = file.header
    if header.suite not in (None, target.suite.name):
        return f"It is for the {header.suite} suite."
    if header.drill and not target.is_builtin:
        return f"It is for the {header.drill} drill, not for a gate."
    if header.label:
        target.require_known_gates(header.label, str(file.path))
    if header.label and not target.answers_for(header.label):
        return f"It is for {header.label.gates[0]}, which is not covered."
    return None


def replay_one(file: SavedFile, target: Target, judge: GateUnderTest, waivers: Waivers) -> Replayed:
    if reason := why_not_for(file, target):
        return Replayed(file.path.stem, file.path, ReplayOutcome.NOT_COVERED, reason)
    saved = file.parse(target.suite)
    if isinstance(saved, DrillCounterexample):
        return _replay_drill(file.path, saved, target)
    try:
        return _replay_case(file.path, saved, target, judge, waivers)
    except CallLimitError:
        return Replayed(saved.id, file.path, ReplayOutcome.ERROR, "The run was cut short by --max-calls.")


def replay(files: Sequence[SavedFile], target: Target, waivers: Waivers) -> Run[ReplayResult]:
    results = []
    with target.open() as judge:
        for file in files:
            results.append(replay_one(file, target, judge, waivers))
            yield Progress("Replaying counterexamples", len(results), len(files))
    return ReplayResult(results, str(target))
