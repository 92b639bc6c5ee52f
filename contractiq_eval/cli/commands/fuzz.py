"""`fuzz`: attack a gate."""

from pathlib import Path
from typing import Annotated

import typer

from contractiq_eval.cli.options import GateOptions, ReportOptions, SearchOptions, TimeBudget, grouped


@grouped
def command(
    gates: GateOptions,
    searching: SearchOptions,
    reporting: ReportOptions,
    seeds: Annotated[
        Path | None, typer.Option("--from", metavar="FILE", help="Plant the defects in these recorded correct cases.")
    ] = None,
    time_budget: TimeBudget = None,
    shard: Annotated[str, typer.Option(metavar="I/N", help="Run one part of a CI matrix; see `merge`.")] = "1/1",
) -> None:
    """Attack a gate, and shrink and save each failure.

    \b
    Examples:
      contractiq-eval fuzz
      contractiq-eval fuzz --gate gate.py:check --covers critical_fact_presence
      contractiq-eval fuzz --gate-command "node gate.mjs" --attacks "*amount*"
      contractiq-eval fuzz --from answers.jsonl
      contractiq-eval fuzz --profile deep --shard 1/4 --output shard-1
    """
    from contractiq_eval.cli.project import Project
    from contractiq_eval.cli.publish import publish
    from contractiq_eval.cli.terminal import follow
    from contractiq_eval.engine.fuzz import FuzzPlan, Shard, fuzz
    from contractiq_eval.engine.planting import correct_cases
    from contractiq_eval.files.reading import read_records
    from contractiq_eval.reports.sections.fuzz import fuzz_section

    project = Project.load(gates)
    search, shelf = project.search(searching), project.shelf(reporting.folder("fuzz"))
    cases = correct_cases(read_records(seeds, project.target.suite.case_model), seeds) if seeds else []
    plan = FuzzPlan(project.target, search, Shard.parse(shard), cases, time_budget or project.settings.time_budget)
    result = follow(fuzz(plan, project.waivers(), shelf))
    publish(project.report("fuzz", [fuzz_section(result, shelf)], search, dataset=seeds), reporting)
