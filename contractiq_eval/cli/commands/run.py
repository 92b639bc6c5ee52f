"""`run`: the scenarios of a dataset, offline or against a running API."""

import sys
from enum import StrEnum
from pathlib import Path
from typing import Annotated

from typer import Option

from contractiq_eval.cli.live import LiveOptions, run_live
from contractiq_eval.cli.options import ReportOptions, grouped, split_commas


class Mode(StrEnum):
    OFFLINE = "offline"
    LIVE = "live"


@grouped
def command(
    live: LiveOptions,
    reporting: ReportOptions,
    mode: Annotated[
        Mode, Option(case_sensitive=False, help="live asks a running API, which may cost money.")
    ] = Mode.OFFLINE,
    dataset: Annotated[Path | None, Option(metavar="FILE", help="The scenarios. [default: the bundled twelve]")] = None,
    baseline: Annotated[
        Path | None, Option(metavar="FILE", help="Offline: the model's text and tool route. [default: the bundled one]")
    ] = None,
    world: Annotated[
        Path | None, Option(metavar="DIR", help="Offline: your contracts and documents. [default: the bundled ones]")
    ] = None,
    scenario_ids: Annotated[str | None, Option(metavar="ID,...", help="Only these scenarios.")] = None,
    provider: Annotated[str | None, Option(metavar="NAME", help="Recorded in the report.")] = None,
    deployment: Annotated[str | None, Option(metavar="NAME", help="Recorded in the report.")] = None,
) -> None:
    """Score a dataset's scenarios with the contract gates.

    Offline, a reference assistant does the work and a baseline stands in for its model: no key, no network.
    The reports go to TestResults/ai-evaluations.

    \b
    Examples:
      contractiq-eval run
      contractiq-eval run --dataset dataset.json --baseline baseline.json --world my-world
      contractiq-eval run --mode live --base-url http://127.0.0.1:5186 --scenario-ids cost-of-leaving-en
    """
    from contractiq_eval.cli.publish import publish
    from contractiq_eval.cli.terminal import follow
    from contractiq_eval.core.report import Report
    from contractiq_eval.files.reading import dataset_hash
    from contractiq_eval.suites.contract.dataset import BUNDLED_DATASET, read_dataset, select_scenarios
    from contractiq_eval.suites.contract.offline import offline_cases, score
    from contractiq_eval.suites.contract.run_report import Origin
    from contractiq_eval.suites.contract.suite import SUITE

    source, folder = dataset or BUNDLED_DATASET, reporting.folder("ai-evaluations")
    content = read_dataset(source)
    scenarios = select_scenarios(content, None if scenario_ids is None else split_commas(scenario_ids), source)
    origin = Origin(mode.value, provider, deployment)

    if mode is Mode.LIVE:
        section = run_live(live, content, scenarios, origin, folder)
    else:
        live.refuse_offline()
        section = follow(score(content, offline_cases(content, scenarios, baseline, world), SUITE.judge, origin))
        if live.base_url != LiveOptions.base_url:
            print("warning: this run is offline, so --base-url was not asked. Add --mode live.", file=sys.stderr)
    publish(Report("run", [section], dataset_hash(source)), reporting, folder=folder)
