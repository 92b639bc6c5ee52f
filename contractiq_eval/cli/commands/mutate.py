"""`mutate`: would anyone notice if a gate got weaker?"""

from contractiq_eval.cli.options import FailUnder, GateOptions, ReportOptions, SearchOptions, grouped


@grouped
def command(
    gates: GateOptions, searching: SearchOptions, reporting: ReportOptions, fail_under: FailUnder = None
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
    from contractiq_eval.cli.mutation_stage import measure
    from contractiq_eval.cli.project import Project
    from contractiq_eval.cli.publish import publish
    from contractiq_eval.cli.terminal import follow

    project = Project.load(gates)
    search = project.search(searching)
    required = project.settings.fail_under if fail_under is None else fail_under
    section = follow(measure(project, search, required, reporting.folder("mutate")))
    publish(project.report("mutate", [section], search), reporting)
