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
    from contractiq_eval.engine.shelf import Shelf
    from contractiq_eval.reports.sections.fuzz import fuzz_section

    parts = [Part.read(folder) for folder in folders]
    shelf = Shelf(reporting.folder("merge"), parts[0].shelf.gate_options)
    section = fuzz_section(merge(parts, shelf), shelf, shown_already=False)
    publish(Report("fuzz", [section], parts[0].provenance), reporting, folder=shelf.output)
