"""`mutate`: would anyone notice if a gate got weaker?"""

from contractiq_eval.cli.options import Accept, FailUnder, GateOptions, ReportOptions, SearchOptions, given, grouped


@grouped
def command(
    gates: GateOptions,
    searching: SearchOptions,
    reporting: ReportOptions,
    fail_under: FailUnder = None,
    accept: Accept = False,
) -> None:
    """Weaken a gate's code and report what no case noticed.

    Your files are never changed. The deep profile also mutates the prose readers. Writes mutation.json in Stryker's
    format beside the other reports.

    \b
    Examples:
      contractiq-eval mutate
      contractiq-eval mutate --profile deep
      contractiq-eval mutate --gate gate.py:check --covers citation_scope --fail-under 80
    """
    from contractiq_eval.cli.publish import publish, start
    from contractiq_eval.cli.terminal import follow
    from contractiq_eval.engine.harden import mutate_and_accept
    from contractiq_eval.engine.mutation.run import MutationPlan
    from contractiq_eval.reports.sections.mutation import mutation_section
    from contractiq_eval.reports.stryker import write_stryker_report

    project = start(given(gates, searching, fail_under=fail_under), folder := reporting.folder("mutate"))
    search, waivers = project.search(), project.waivers(may_be_new=accept)
    plan = MutationPlan(project.target, search, folder, project.counterexample_folders(), waivers)
    result = follow(mutate_and_accept(plan, project.waivers_file if accept else None))
    write_stryker_report(result, project.fail_under, folder)
    publish(project.report("mutate", [mutation_section(result, project.fail_under)], search), reporting)
