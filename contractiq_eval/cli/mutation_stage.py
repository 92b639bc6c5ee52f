"""Mutation, as `mutate` and `harden` both run it."""

from pathlib import Path

from contractiq_eval.cli.project import Project
from contractiq_eval.core.events import Run
from contractiq_eval.core.profile import Search
from contractiq_eval.core.report import Check, Section, Status
from contractiq_eval.engine.mutation.program import NothingToMutateError
from contractiq_eval.engine.mutation.run import MutationPlan, mutate
from contractiq_eval.engine.mutation.unmutated import NothingToMeasureError
from contractiq_eval.files.writing import write_json
from contractiq_eval.reports import stryker
from contractiq_eval.reports.sections.mutation import NAME, mutation_section


def measure(project: Project, search: Search, fail_under: float, output: Path) -> Run[Section]:
    """Writes mutation.json and the cache into `output`. Raises InputError where there is nothing to measure."""
    plan = MutationPlan(project.target, search, output, project.counterexample_folders(), project.waivers())
    result = yield from mutate(plan)
    write_json(output / stryker.FILE, stryker.stryker_report(result, fail_under))
    return mutation_section(result, fail_under)


def mutation_stage(project: Project, search: Search, fail_under: float, output: Path) -> Run[Section]:
    """As one stage of several, which must not cost the others their report."""
    try:
        return (yield from measure(project, search, fail_under, output))
    except NothingToMutateError as error:
        return Section.skipped(NAME, f"Mutation was skipped: {error}")
    except NothingToMeasureError as error:
        return Section(NAME, "nothing could be measured", [Check("mutation score", Status.ERROR, str(error))])
