"""The end of every command that judges: write the reports, show the verdict, exit."""

from pathlib import Path
from typing import NoReturn

import typer

from contractiq_eval.cli.options import ReportOptions
from contractiq_eval.core.report import Report
from contractiq_eval.reports.files import write_reports
from contractiq_eval.reports.terminal import new_console, show_report


def publish(report: Report, options: ReportOptions, *, folder: Path | None = None, stderr: bool = False) -> NoReturn:
    """`folder` defaults to the command's own. With `stderr`, standard output is left to the command's data."""
    folder = folder or options.folder(report.command)
    write_reports(report, folder, include_text=options.include_text)
    show_report(new_console(stderr=stderr), report, folder)
    raise typer.Exit(0 if report.passed else 1)
