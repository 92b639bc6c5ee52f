"""The start of every command that attacks a gate, and the end of every one that judges."""

from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

import typer

from contractiq_eval.cli.options import ReportOptions
from contractiq_eval.cli.terminal import say
from contractiq_eval.core.report import Report
from contractiq_eval.reports.files import remove_reports, write_reports
from contractiq_eval.reports.terminal import new_console, show_report

if TYPE_CHECKING:
    from contractiq_eval.project.project import Project
    from contractiq_eval.project.settings import Settings


def start(given: "Settings", folder: Path) -> "Project":
    """Removes the last run's reports, loads the project, and says how its records were read."""
    from contractiq_eval.project.project import Project  # It imports Hypothesis.

    remove_reports(folder)
    project = Project.load(given)
    say(project.introduction())
    return project


def publish(report: Report, options: ReportOptions, *, folder: Path | None = None, stderr: bool = False) -> NoReturn:
    """`folder` defaults to the command's own. With `stderr`, standard output is left to the command's data."""
    folder = folder or options.folder(report.command)
    write_reports(report, folder, include_text=options.include_text)
    show_report(new_console(stderr=stderr), report, folder)
    raise typer.Exit(0 if report.passed else 1)
