"""`harden`: the main job."""

from contractiq_eval.cli.options import (
    Accept,
    FailUnder,
    GateOptions,
    ReportOptions,
    SearchOptions,
    TimeBudget,
    given,
    grouped,
)


@grouped
def command(
    gates: GateOptions,
    searching: SearchOptions,
    reporting: ReportOptions,
    fail_under: FailUnder = None,
    time_budget: TimeBudget = None,
    accept: Accept = False,
) -> None:
    """Prove a gate before a release, with one verdict and one report.

    Runs the saved counterexamples, the scenarios, fuzzing and mutation. With
    no gate of yours to test, it also drills the write boundary and outages.
    With --from, every stage uses your records and nothing of ours.

    \b
    Examples:
      contractiq-eval harden
      contractiq-eval harden --from chats.jsonl --gate guards.py:check --covers values
      contractiq-eval harden --gate gate.py:check --covers citation_scope
      contractiq-eval harden --suite triage --profile deep
    """
    from contractiq_eval.cli.publish import publish, start
    from contractiq_eval.cli.terminal import follow
    from contractiq_eval.engine.harden import Hardening
    from contractiq_eval.engine.mutation.result import MutationResult
    from contractiq_eval.reports.sections.harden import stage_section
    from contractiq_eval.reports.stryker import write_stryker_report

    folder = reporting.folder("harden")
    project = start(given(gates, searching, fail_under=fail_under, time_budget=time_budget), folder)
    plan = project.fuzz_plan(folder, accepts=accept)
    stages = follow(Hardening(plan, project.counterexample_folders()).run())
    for stage in stages:
        if isinstance(stage.result, MutationResult):
            write_stryker_report(stage.result, project.fail_under, folder)
    sections = [stage_section(stage, plan.output, project.fail_under) for stage in stages]
    publish(project.report("harden", sections, plan.search), reporting)
