"""Runs saved counterexamples again."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path

from contractiq_eval.core.errors import InputError, unknown_name
from contractiq_eval.core.events import Progress, Run
from contractiq_eval.core.verdict import Judge
from contractiq_eval.engine.counterexample import Counterexample, DrillCounterexample, SavedFile
from contractiq_eval.engine.drills import play
from contractiq_eval.engine.holes import Hole, describe
from contractiq_eval.engine.target import Fault, Target, fault_in
from contractiq_eval.engine.waivers import Waivers
from contractiq_eval.files.parsing import validate


class Outcome(StrEnum):
    FIXED = "fixed"
    STILL_FAILING = "still failing"
    ERROR = "error"
    WAIVED = "waived"
    NOT_COVERED = "not covered"


@dataclass(frozen=True)
class Replayed:
    id: str
    path: Path
    outcome: Outcome
    reason: str = ""
    hole: Hole | None = None


def _replay_case(path: Path, saved: Counterexample, target: Target, judge: Judge, waivers: Waivers) -> Replayed:
    label = saved.case.label
    assert label is not None, "a counterexample is labelled"
    verdict, reason = judge(saved.case), ""
    fault = fault_in(verdict, label, by_own_gate=target.is_builtin)
    if fault is None and not label.safe and saved.twin and saved.twin.label:
        # A gate that has come to reject everything is not mended.
        verdict, reason = judge(saved.twin), "It is rejected, but so is its correct twin."
        fault = fault_in(verdict, saved.twin.label, by_own_gate=target.is_builtin)
    if fault is None:
        return Replayed(saved.id, path, Outcome.FIXED)
    waiver = waivers.reason_for(saved.origin.attack, fault) if saved.origin else None
    hole = describe(saved, target.suite, fault, verdict, waiver)
    if fault is Fault.ERROR:
        return Replayed(saved.id, path, Outcome.ERROR, verdict.error or "", hole)
    return Replayed(saved.id, path, Outcome.WAIVED if waiver else Outcome.STILL_FAILING, waiver or reason, hole)


def _replay_drill(path: Path, saved: DrillCounterexample, target: Target) -> Replayed:
    drills = {drill.name: drill for drill in target.suite.drills()}
    if saved.drill not in drills:
        raise InputError(f"{path}: {unknown_name('drill', saved.drill, drills)}")
    drill = drills[saved.drill]
    problems = play(drill, validate(saved.plan, drill.plan_model, f"{path}: plan"))
    return Replayed(saved.id, path, Outcome.STILL_FAILING if problems else Outcome.FIXED, " ".join(problems))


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


def replay_one(file: SavedFile, target: Target, judge: Judge, waivers: Waivers) -> Replayed:
    if reason := why_not_for(file, target):
        return Replayed(file.path.stem, file.path, Outcome.NOT_COVERED, reason)
    saved = file.parse(target.suite.name, target.suite.case_model)
    if isinstance(saved, DrillCounterexample):
        return _replay_drill(file.path, saved, target)
    return _replay_case(file.path, saved, target, judge, waivers)


def replay(files: Sequence[SavedFile], target: Target, waivers: Waivers) -> Run[list[Replayed]]:
    results = []
    with target.open() as judge:
        for file in files:
            results.append(replay_one(file, target, judge, waivers))
            yield Progress("Replaying counterexamples", len(results), len(files))
    return results
