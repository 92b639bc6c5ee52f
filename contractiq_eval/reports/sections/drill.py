"""The report of a drill."""

import json

from contractiq_eval.core.report import Check, Note, Section, Status, counted
from contractiq_eval.engine.drills import DrillResult
from contractiq_eval.engine.output import OutputFolder


def drill_section(result: DrillResult, output: OutputFolder) -> Section:
    drill, saved = result.drill, result.counterexample
    data = {"plans": result.plans, "problems": list(result.problems), "counterexample": saved and saved.id}
    if saved is None:
        check = Check(drill.name, Status.of(result.plans > 0), drill.description)
        return Section(
            drill.name,
            f"{result.plans:,} plans kept every promise",
            [check],
            [Note(drill.description, terminal=False)],
            data=data,
        )
    return Section(
        drill.name,
        f"a plan broke {counted(len(result.problems), 'promise')}",
        [Check(drill.name, Status.FAILED, " ".join(result.problems))],
        [Note(f"The smallest such plan: {json.dumps(saved.plan)}"), Note(output.replay_command(saved.id))],
        data=data,
    )
