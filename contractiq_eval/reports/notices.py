"""Words the engine's events, for the terminal."""

from contractiq_eval.core.events import Notice
from contractiq_eval.core.report import Block, Note, counted
from contractiq_eval.engine.fuzz import FirstCounterexample, WaiversWritten
from contractiq_eval.engine.harden import Stage
from contractiq_eval.engine.replay import ReplayResult
from contractiq_eval.reports.sections.replay import last_run_lines


def worded(notice: Notice) -> Block | None:
    """None for one that the report will say soon enough."""
    match notice:
        case FirstCounterexample(cause, hole, output):
            return hole.diff(output.replay_command(hole.id), f"First counterexample: {cause.summary}")
        case WaiversWritten(path, waivers):
            count = counted(len(waivers.cause) + len(waivers.mutant), "waiver")
            return Note(f"Added {count} to {path}. Write the reason for each there.")
        case Stage(_, ReplayResult() as result) if result.from_last_run:
            return Note("\n".join(last_run_lines(result)))
    return None
