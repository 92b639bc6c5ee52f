"""`init`: a starter project."""

from pathlib import Path
from typing import Annotated

import typer


def command(folder: Annotated[Path, typer.Argument(metavar="DIR", help="The project's root.")] = Path()) -> None:
    """Write a starter gate, settings, a pytest file and a CI workflow.

    A file that exists is left as it is. The settings are added to pyproject.toml.

    \b
    Example:
      contractiq-eval init && contractiq-eval harden
    """
    from contractiq_eval.cli.starter import write_starter

    for line in write_starter(folder):
        print(line)
    print("Next, in that folder: contractiq-eval harden")
