"""`harden`: the main job."""

from contractiq_eval.cli.options import FailUnder, GateOptions, ReportOptions, SearchOptions, TimeBudget, grouped


@grouped
def command(
    gates: GateOptions,
    searching: SearchOptions,
    reporting: ReportOptions,
    fail_under: FailUnder = None,
    time_budget: TimeBudget = None,
) -> None:
    """Prove a gate before a release, with one verdict and one report.

    Runs the saved counterexamples, the scenarios, fuzzing and mutation. With
    no gate of yours to test, it also drills the write boundary and outages.

    \b
    Examples:
      contractiq-eval harden
      contractiq-eval harden --gate gate.py:check --covers citation_scope
      contractiq-eval harden --suite triage --profile deep
    """
    from contractiq_eval.cli.project import Project
    from contractiq_eval.cli.publish import publish
    from contractiq_eval.cli.stages import Hardening
    from contractiq_eval.cli.terminal import follow

    project = Project.load(gates)
    search, settings = project.search(searching), project.settings
    hardening = Hardening(
        project,
        search,
        project.shelf(reporting.folder("harden")),
        fail_under=settings.fail_under if fail_under is None else fail_under,
        time_budget=time_budget or settings.time_budget,
    )
    publish(project.report("harden", follow(hardening.run()), search), reporting)
