"""`replay`: run saved counterexamples again."""

from pathlib import Path
from typing import Annotated

import typer

from contractiq_eval.cli.options import GateOptions, ReportOptions, given, grouped


@grouped
def command(
    paths: Annotated[list[Path], typer.Argument(metavar="PATH", help="Counterexample files, or folders of them.")],
    gates: GateOptions,
    reporting: ReportOptions,
) -> None:
    """Run saved counterexamples again: fixed, still failing or error.

    \b
    Examples:
      contractiq-eval replay counterexamples
      contractiq-eval replay TestResults/fuzz --gate gate.py:check
    """
    from contractiq_eval.cli.publish import publish
    from contractiq_eval.cli.terminal import follow
    from contractiq_eval.core.errors import InputError
    from contractiq_eval.engine.counterexample import read_saved
    from contractiq_eval.engine.replay import ReplayOutcome, replay
    from contractiq_eval.project.project import Project
    from contractiq_eval.reports.sections.replay import replay_section

    files = read_saved(paths)
    if not files:
        raise InputError(f"{', '.join(map(str, paths))}: no counterexample is there. `fuzz` saves them as .json files.")
    suites = {file.header.suite for file in files} - {None}
    if len(suites) > 1 and gates.suite is None:
        raise InputError(f"these are for several suites: {', '.join(sorted(map(str, suites)))}. Choose with --suite.")
    project = Project.load(given(gates), next(iter(suites), None), sample=files[0].content, plants=False)
    result = follow(replay(files, project.target, project.waivers()))
    if all(each.outcome is ReplayOutcome.NOT_COVERED for each in result.replayed):
        first = result.replayed[0]
        raise InputError(f"{first.path}: nothing was replayed. {first.reason} Change the options to match.")
    section = replay_section(result, project.output(reporting.folder("replay")))
    publish(project.report("replay", [section]), reporting)
