"""`merge`: join the shards of a fuzz run."""

from pathlib import Path
from typing import Annotated

import typer

from contractiq_eval.cli.options import ReportOptions, grouped


@grouped
def command(
    folders: Annotated[list[Path], typer.Argument(metavar="DIR", help="The output folder of every shard.")],
    reporting: ReportOptions,
) -> None:
    """Join the shards of one fuzz run into one report and one verdict.

    \b
    Example:
      contractiq-eval merge shard-1 shard-2 --output merged
    """
    from contractiq_eval.cli.publish import publish
    from contractiq_eval.core.report import Report
    from contractiq_eval.engine.merge import Part, merge
    from contractiq_eval.engine.output import OutputFolder
    from contractiq_eval.reports.files import remove_reports
    from contractiq_eval.reports.sections.fuzz import fuzz_section

    folder = reporting.folder("merge")
    if all(folder.resolve() not in (path.resolve(), path.resolve().parent) for path in folders):
        remove_reports(folder)
    parts = [Part.read(path) for path in folders]
    output = OutputFolder(folder, parts[0].output.gate_options)
    section = fuzz_section(merge(parts, output), output)
    publish(Report("fuzz", [section], parts[0].provenance), reporting, folder=folder)
