"""`init`: a starter project."""

from pathlib import Path
from typing import Annotated

import typer

from contractiq_eval.cli.options import GateOptions, Records, given, grouped


@grouped
def command(
    gates: GateOptions,
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="The project's root.")] = Path(),
    records: Records = None,
) -> None:
    """Write settings, a pytest file and a CI workflow.

    The options become the settings, which are added to pyproject.toml. With none, it writes a starter gate too.
    A file that exists is left as it is.

    \b
    Examples:
      contractiq-eval init && contractiq-eval harden
      contractiq-eval init --from chats.jsonl --gate guards.py:check --covers values
    """
    from contractiq_eval.cli.starter import write_starter
    from contractiq_eval.reports.text import visible

    for text in write_starter(folder, given(gates, records=records)):
        print(*map(visible, text.split("\n")), sep="\n")
    print("Next, in that folder: contractiq-eval harden")
