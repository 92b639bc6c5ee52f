"""`compare`: what got better and worse between two reports."""

from pathlib import Path
from typing import Annotated

import typer

from contractiq_eval.cli.options import ReportOptions, grouped


@grouped
def command(
    before: Annotated[Path, typer.Argument(metavar="BEFORE", help="The older report.json, or its folder.")],
    after: Annotated[Path, typer.Argument(metavar="AFTER", help="The newer one.")],
    reporting: ReportOptions,
    tolerance: Annotated[
        float, typer.Option(min=0, metavar="PERCENT", help="A figure may move by this much of its old value.")
    ] = 0,
) -> None:
    """Show what got better and worse between two reports.

    Exits 1 if anything got worse.

    \b
    Examples:
      contractiq-eval compare last-release TestResults/harden
      contractiq-eval compare old/report.json new/report.json --tolerance 10
    """
    from contractiq_eval.cli.publish import publish
    from contractiq_eval.core.errors import InputError
    from contractiq_eval.core.report import Report
    from contractiq_eval.reports.comparison import comparison_section
    from contractiq_eval.reports.stored import FILE, read_report

    paths = [path / FILE if path.is_dir() else path for path in (before, after)]
    old, new = map(read_report, paths)
    if not {section.name for section in old.sections} & {section.name for section in new.sections}:
        raise InputError(
            f"{before} is a report of `{old.command}` and {after} of `{new.command}`, and they share no stage. "
            "Give two reports of one command."
        )
    own = reporting.folder("compare") / FILE
    if own.resolve() in map(Path.resolve, paths):
        raise InputError(f"{own}: the comparison would replace a report that it compares. Choose another --output.")
    section = comparison_section(old, new, tolerance / 100)
    publish(Report("compare", [section], {"before": str(paths[0]), "after": str(paths[1])}), reporting)
