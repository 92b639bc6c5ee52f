"""`serve`: the reference assistant over HTTP."""

from pathlib import Path
from typing import Annotated

from typer import Option


def command(
    port: Annotated[int, Option(min=0, max=65535, metavar="N", help="The loopback port; 0 picks a free one.")] = 5186,
    world: Annotated[
        Path | None, Option(metavar="DIR", help="Your contracts and documents. [default: the bundled ones]")
    ] = None,
    model: Annotated[
        bool, Option("--model/--no-model", help="With the model off, questions get a 503 and other routes work.")
    ] = True,
    rate_limit: Annotated[
        int | None,
        Option(min=1, metavar="N", help="Answer N questions a minute, then 429. ContractIQ's is 10. [default: none]"),
    ] = None,
) -> None:
    """Serve the reference assistant over ContractIQ's API.

    Its model is scripted, so it needs no key and costs nothing. Cancellation requests are kept in memory.

    \b
    Examples:
      contractiq-eval serve
      contractiq-eval serve --no-model
      contractiq-eval serve --port 0 --rate-limit 10
    """
    from contractiq_eval.adapters.serving import require_server_extra, serve

    require_server_extra("serve")

    from contractiq_eval.reference.server import create_app
    from contractiq_eval.reference.world import read_world

    def announce(url: str) -> str:
        return (
            f"Serving the reference assistant at {url}\n"
            f"Its model is {'scripted' if model else 'switched off'}. Ctrl-C stops it. In another terminal, try:\n"
            f"  contractiq-eval run --mode live --base-url {url}"
        )

    app = create_app(read_world(world) if world else None, model_is_on=model, answers_per_minute=rate_limit)
    serve(app, port=port, announce=announce)
