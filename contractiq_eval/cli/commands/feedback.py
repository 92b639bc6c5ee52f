"""`feedback`: collect users' votes, and turn a complaint into a case."""

from pathlib import Path
from typing import Annotated

import typer

command = typer.Typer(no_args_is_help=True)

_FOLDER = Path("feedback")
_TOKEN_VARIABLE = "CONTRACTIQ_FEEDBACK_TOKEN"

Folder = Annotated[Path, typer.Option("--dir", metavar="DIR", help="The folder of votes.")]


@command.callback()
def _group() -> None:
    """Collect users' votes, and turn a complaint into a case.

    \b
    Example:
      contractiq-eval feedback serve --dir feedback --port 8790
    """


@command.command()
def serve(
    folder: Folder = _FOLDER,
    port: Annotated[int, typer.Option(min=0, max=65535, metavar="N", help="0 picks a free one.")] = 8790,
    host: Annotated[str, typer.Option(metavar="ADDRESS", help="Any but loopback needs a token.")] = "127.0.0.1",
    allow_origin: Annotated[
        list[str] | None,
        typer.Option(
            metavar="ORIGIN",
            envvar="CONTRACTIQ_FEEDBACK_ORIGINS",
            help="Pages of this origin may vote; repeat it, or give '*'. [default: any on localhost]",
        ),
    ] = None,
    token: Annotated[
        str, typer.Option(metavar="SECRET", envvar=_TOKEN_VARIABLE, help="Export and review then need it, as a bearer.")
    ] = "",
    rate_limit: Annotated[
        int, typer.Option(min=0, metavar="N", help="Votes a minute from one address; 0 for no limit.")
    ] = 600,
) -> None:
    """Serve the widget, and record its votes.

    \b
    Examples:
      contractiq-eval feedback serve --dir feedback --port 8790
      contractiq-eval feedback serve --allow-origin https://app.example.com
    """
    from contractiq_eval.adapters import serving
    from contractiq_eval.core.errors import InputError

    serving.require_server_extra("feedback serve")
    from contractiq_eval.adapters.http.rate_limit import RateLimit
    from contractiq_eval.feedback.access import is_loopback, voting_origins
    from contractiq_eval.feedback.log import VoteLog
    from contractiq_eval.feedback.server import FeedbackServer

    secret = token.strip() or None
    if secret is None and not is_loopback(host):
        raise InputError(
            f"--host {host} would let other machines read what users wrote. "
            f"Set a token, in {_TOKEN_VARIABLE} or with --token."
        )
    origins = voting_origins(allow_origin or [])
    app = FeedbackServer(VoteLog(folder), origins, RateLimit(rate_limit), secret).app()
    serving.serve(app, port=port, host=host, announce=lambda url: f"Recording votes in {folder}, at {url}")


@command.command()
def promote(
    file: Annotated[
        Path, typer.Argument(metavar="FILE", help="Candidates from /feedback/review, with `expected` filled in.")
    ],
    into: Annotated[
        Path,
        typer.Option(metavar="DATASET", help="A transcripts file, a fields task's folder, or a benchmarks.yaml."),
    ],
    ids: Annotated[list[str] | None, typer.Option("--id", metavar="ID", help="Only this candidate; repeat it.")] = None,
    skip_unreviewed: Annotated[
        bool, typer.Option("--skip-unreviewed", help="Pass over candidates whose `expected` is empty.")
    ] = False,
    assignments: Annotated[
        list[str] | None, typer.Option("--set", metavar="KEY=VALUE", help="Where a transcripts file keeps a part.")
    ] = None,
    folder: Folder = _FOLDER,
) -> None:
    """Add reviewed candidates to a dataset, and take them off the queue.

    A candidate whose `expected` is still empty is refused.

    \b
    Examples:
      contractiq-eval feedback promote review.json --into chats.jsonl
      contractiq-eval feedback promote review.json --into benchmarks.yaml
      contractiq-eval feedback promote review.json --into tasks/invoices --skip-unreviewed
    """
    from contractiq_eval.cli.options import given
    from contractiq_eval.core.errors import InputError
    from contractiq_eval.feedback import promotion
    from contractiq_eval.feedback.datasets import RECORD_SUFFIXES, open_dataset
    from contractiq_eval.feedback.log import VOTES_FILE, mark_promoted
    from contractiq_eval.project.project import Project
    from contractiq_eval.reports.terminal import new_console

    reader = None
    if into.suffix.lower() in RECORD_SUFFIXES:
        reader = Project.load(given(suite="transcripts", set=assignments), plants=False).target.suite.reader
    elif assignments:
        raise InputError(f"--set is for a transcripts file, and {into} is none. Leave it out.")
    outcome = promotion.promote(file, open_dataset(into, reader), ids=ids or (), skip_unreviewed=skip_unreviewed)
    console = new_console()
    console.print(f"{into}: {len(outcome.added)} added, {len(outcome.already_there)} already there.")
    if (folder / VOTES_FILE).exists():
        mark_promoted(folder, (candidate.id for candidate in outcome.added + outcome.already_there))
    else:
        console.print(f"They stay in the review queue, since {folder} holds no votes. Name its folder with --dir.")
