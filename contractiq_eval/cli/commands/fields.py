"""`fields`: compares models on an extraction task."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Context, Option, Typer

from contractiq_eval.cli.options import ReportOptions, grouped, split_commas
from contractiq_eval.cli.provider_options import ProviderOptions
from contractiq_eval.core.errors import InputError

command = Typer(no_args_is_help=True)


@command.callback()
def _group() -> None:
    """Compare models on extracting fields from documents.

    \b
    Examples:
      contractiq-eval fields run
    """


@command.command("run")
@grouped
def _run(
    context: Context,
    provider: ProviderOptions,
    reporting: ReportOptions,
    directory: Annotated[
        Path | None, Argument(metavar="DIR", help="Holds task.json and cases/. [default: a bundled task]")
    ] = None,
    models: Annotated[str | None, Option(metavar="ID,...", help="The models to ask. [default: the task's]")] = None,
    prices: Annotated[Path | None, Option(metavar="FILE", help="A price table. [default: the bundled one]")] = None,
    min_accuracy: Annotated[
        float | None, Option(min=0, max=1, metavar="SHARE", help="Fail a model below this accuracy, from 0 to 1.")
    ] = None,
    max_tokens: Annotated[int, Option(min=1, metavar="N", help="The longest reply to ask for.")] = 4096,
    as_json: Annotated[bool, Option("--json", help="Print the results as JSON, and the table on stderr.")] = False,
) -> None:
    """Give the accuracy, latency and cost of each model.

    Exits 1 if a case was not scored, a reply could not be read, or a model is below --min-accuracy.

    \b
    Examples:
      contractiq-eval fields run
      contractiq-eval fields run invoices --models gpt-4.1-mini,claude-haiku-4-5
      contractiq-eval fields run invoices --models llama3.2 --base-url http://localhost:11434/v1 --json
    """
    from contextlib import ExitStack

    from contractiq_eval.cli.publish import publish
    from contractiq_eval.cli.terminal import follow
    from contractiq_eval.core.report import Report
    from contractiq_eval.evaluators.fields.folder import BUNDLED_TASK, read_folder
    from contractiq_eval.evaluators.fields.prices import BUNDLED_PRICES, PriceTable
    from contractiq_eval.evaluators.fields.report import fields_section
    from contractiq_eval.evaluators.fields.scoring import score
    from contractiq_eval.files.reading import read_model
    from contractiq_eval.files.writing import json_line

    folder, table = read_folder(directory or BUNDLED_TASK), read_model(prices or BUNDLED_PRICES, PriceTable)
    names = dict.fromkeys(folder.task.models if models is None else split_commas(models))
    if not names:
        raise InputError("there is no model to ask. Give --models, or list them under 'models' in task.json.")
    provider.warn_of_unused(context, [name for name in names if name not in folder.scripts])
    prompts, scores = [folder.prompt(example, max_tokens) for example in folder.examples], []
    with ExitStack() as stack:
        # All are opened first, so that a missing key comes to light before anything is paid for.
        chats = [
            folder.scripted(name) if name in folder.scripts else stack.enter_context(provider.open_chat(name))
            for name in names
        ]
        for chat in chats:
            outcomes = follow(provider.ask_all(chat, prompts), stderr=as_json)
            scores.append(follow(score(folder, chat, outcomes, table), stderr=as_json))
    section = fields_section(folder.task, scores, table, min_accuracy)
    report = Report("fields", [section], {"suite": "fields", "datasetSha256": folder.sha256, "models": list(names)})
    if as_json:
        print(json_line({"formatVersion": 1, "passed": report.passed, **section.data}), end="")
    publish(report, reporting, stderr=as_json)
