"""`run`: the scenarios of a dataset, offline or against a running API."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

from typer import Context, Option

from contractiq_eval.cli.live import LiveOptions, run_live
from contractiq_eval.cli.options import ReportOptions, grouped, split_commas
from contractiq_eval.cli.unused_options import refuse_unused, warn_of_unused


class Mode(StrEnum):
    OFFLINE = "offline"
    LIVE = "live"


def _check_options_of(mode: Mode, context: Context) -> None:
    """ContractIQ's own flags get only a warning, since its scripts pass them in either mode."""
    if mode is Mode.LIVE:
        refuse_unused(context, ["world"], "offline runs", "Give it to `serve`")
        warn_of_unused(context, ["baseline"], "a live run takes its answers from the API.")
    else:
        ours = "timeout", "retries", "samples", "dry_run", "max_model_requests", "resume", "save_cases"
        refuse_unused(context, ours, "live runs", "Add --mode live")
        warn_of_unused(context, ["base_url", "delay_seconds"], "this run is offline. Add --mode live to ask an API.")


@grouped
def command(
    context: Context,
    live: LiveOptions,
    reporting: ReportOptions,
    mode: Annotated[
        Mode, Option(case_sensitive=False, help="live asks a running API, which may cost money.")
    ] = Mode.OFFLINE,
    dataset: Annotated[Path | None, Option(metavar="FILE", help="The scenarios.")] = None,
    baseline: Annotated[Path | None, Option(metavar="FILE", help="Offline: the model's text and tool route.")] = None,
    world: Annotated[
        Path | None, Option(metavar="DIR", help="Offline: your contracts and documents. [default: the bundled ones]")
    ] = None,
    scenario_ids: Annotated[str | None, Option(metavar="ID,...", help="Only these scenarios.")] = None,
    provider: Annotated[str | None, Option(metavar="NAME", help="Recorded in the report.")] = None,
    deployment: Annotated[str | None, Option(metavar="NAME", help="Recorded in the report.")] = None,
) -> None:
    """Score a dataset's scenarios with the contract gates.

    Offline, a reference assistant does the work and a baseline stands in for its model: no key, no network.
    The dataset and baseline default to those under ./evaluations in a ContractIQ checkout, or else to bundled ones.
    The reports go to TestResults/ai-evaluations.

    \b
    Examples:
      contractiq-eval run
      contractiq-eval run --dataset dataset.json --baseline baseline.json --world my-world
      contractiq-eval run --mode live --base-url http://127.0.0.1:5186 --scenario-ids cost-of-leaving-en
    """
    from contractiq_eval.builtin.contract import SUITE
    from contractiq_eval.cli.publish import publish
    from contractiq_eval.cli.terminal import follow
    from contractiq_eval.core.report import Report
    from contractiq_eval.evaluators.contract.dataset import read_dataset, select_scenarios
    from contractiq_eval.evaluators.contract.inputs import choose_inputs, input_names
    from contractiq_eval.evaluators.contract.offline import offline_cases, score
    from contractiq_eval.evaluators.contract.run_report import AnswerSource
    from contractiq_eval.files.reading import dataset_hash
    from contractiq_eval.reports.text import visible

    _check_options_of(mode, context)
    offline = {"baseline": baseline, "world": world} if mode is Mode.OFFLINE else {}
    inputs, folder = choose_inputs(dataset=dataset, **offline), reporting.folder("ai-evaluations")
    source, names = inputs["dataset"], input_names(inputs)
    content = read_dataset(source)
    scenarios = select_scenarios(content, None if scenario_ids is None else split_commas(scenario_ids), source)
    origin = AnswerSource(mode.value, provider, deployment)
    print(*(f"{kind.capitalize()}: {visible(name)}" for kind, name in names.items()), sep="\n", flush=True)

    if mode is Mode.LIVE:
        section = run_live(live, content, scenarios, origin, folder)
    else:
        cases = offline_cases(content, scenarios, inputs["baseline"], inputs["world"])
        section = follow(score(content, cases, SUITE.judge, origin))
    publish(Report("run", [section], names | dataset_hash(source)), reporting, folder=folder)
