"""The report of each stage of `harden`."""

from contractiq_eval.core.report import Check, Section, Status
from contractiq_eval.engine.drills import DrillResult
from contractiq_eval.engine.fuzz_result import FuzzResult
from contractiq_eval.engine.harden import CouldNotRun, Skipped, Stage
from contractiq_eval.engine.mutation.result import MutationResult
from contractiq_eval.engine.output import OutputFolder
from contractiq_eval.engine.replay import ReplayResult
from contractiq_eval.reports.sections.drill import drill_section
from contractiq_eval.reports.sections.fuzz import fuzz_section
from contractiq_eval.reports.sections.mutation import mutation_section
from contractiq_eval.reports.sections.replay import replay_section


def stage_section(stage: Stage, output: OutputFolder, fail_under: float) -> Section:
    match stage.result:
        case Skipped(reason):
            return Section.skipped(stage.name, reason)
        case CouldNotRun(reason):
            return Section(stage.name, "it could not run to its end", [Check("whole stage", Status.ERROR, reason)])
        case ReplayResult():
            return replay_section(stage.result, output)
        case FuzzResult():
            return fuzz_section(stage.result, output)
        case MutationResult():
            return mutation_section(stage.result, fail_under)
        case DrillResult():
            return drill_section(stage.result, output)
        case Section():
            return stage.result
