"""`fuzz`: attack a gate."""

from dataclasses import replace
from typing import Annotated

import typer

from contractiq_eval.cli.options import Accept, GateOptions, ReportOptions, SearchOptions, TimeBudget, given, grouped
from contractiq_eval.core.errors import InputError


@grouped
def command(
    gates: GateOptions,
    searching: SearchOptions,
    reporting: ReportOptions,
    time_budget: TimeBudget = None,
    shard: Annotated[str, typer.Option(metavar="I/N", help="Run one part of a CI matrix; see `merge`.")] = "1/1",
    accept: Accept = False,
) -> None:
    """Attack a gate, and name the cause of each failure.

    \b
    Examples:
      contractiq-eval fuzz
      contractiq-eval fuzz --gate gate.py:check --covers critical_fact_presence
      contractiq-eval fuzz --gate-command "node gate.mjs" --attacks "*amount*"
      contractiq-eval fuzz --from chats.jsonl --gate guards.py:check --covers values
      contractiq-eval fuzz --profile deep --shard 1/4 --output shard-1
    """
    from contractiq_eval.cli.publish import publish, start
    from contractiq_eval.cli.terminal import follow
    from contractiq_eval.engine.fuzz import fuzz
    from contractiq_eval.engine.fuzz_result import Shard
    from contractiq_eval.reports.sections.fuzz import fuzz_section

    if accept and Shard.parse(shard).count > 1:
        raise InputError("--accept needs the causes of a whole run. Leave --shard out.")
    project = start(given(gates, searching, time_budget=time_budget), folder := reporting.folder("fuzz"))
    plan = replace(project.fuzz_plan(folder, accepts=accept), shard=Shard.parse(shard))
    publish(project.report("fuzz", [fuzz_section(follow(fuzz(plan)), plan.output)], plan.search), reporting)
