"""The `contractiq-eval` command."""

import sys
from contextlib import nullcontext
from importlib import import_module
from typing import Annotated

import typer

from contractiq_eval.core.errors import InputError
from contractiq_eval.engine.garbage import rare_collections

COMMANDS = (
    *("harden", "run", "check", "fuzz", "replay", "mutate", "generate", "list", "merge", "compare", "init", "schema"),
    *("serve", "replies", "triage", "fields", "similarity", "feedback"),
)
_SERVERS = {"serve", "feedback"}
EXIT_BAD_INPUT = 2


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"contractiq-eval {version('contractiq-eval')}")
        raise typer.Exit


def _root(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version and exit.")
    ] = False,
) -> None:
    """Gates that read an AI assistant's prose, and the means to test any gate.

    Exits 0 when all held, 1 on a finding, and 2 on bad input.

    \b
    Examples:
      contractiq-eval harden
      contractiq-eval fuzz --gate gate.py:check --covers critical_fact_presence
      contractiq-eval replay TestResults/fuzz/counterexamples
    """


def _build(names: tuple[str, ...]) -> typer.Typer:
    # Plain help, since loading Rich would double the time that it takes.
    app = typer.Typer(
        callback=_root,
        no_args_is_help=True,
        add_completion=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"]},
        pretty_exceptions_enable=False,
    )
    for name in names:
        command = import_module(f"contractiq_eval.cli.commands.{name}").command
        if isinstance(command, typer.Typer):
            app.add_typer(command, name=name)
        else:
            app.command(name)(command)
    return app


def main(arguments: list[str] | None = None) -> None:
    arguments = sys.argv[1:] if arguments is None else arguments
    chosen = tuple(name for name in COMMANDS if arguments[:1] == [name])
    try:
        with nullcontext() if _SERVERS.intersection(arguments[:1]) else rare_collections():
            _build(chosen or COMMANDS)(arguments, prog_name="contractiq-eval")
    except (InputError, OSError) as error:
        from contractiq_eval.reports.text import visible

        print(f"error: {visible(str(error))}", file=sys.stderr)
        sys.exit(EXIT_BAD_INPUT)
