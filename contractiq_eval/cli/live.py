"""The live mode of `run`. Imported for --help, so it imports nothing heavy."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Exit, Option

from contractiq_eval.cli.provider_options import Retries, Timeout
from contractiq_eval.core.errors import InputError

if TYPE_CHECKING:
    from contractiq_eval.core.report import Section
    from contractiq_eval.evaluators.contract.dataset import ScenarioDataset
    from contractiq_eval.evaluators.contract.run_report import AnswerSource
    from contractiq_eval.suites.contract.models import Scenario


@dataclass(frozen=True)
class LiveOptions:
    base_url: Annotated[
        str,
        Option(
            metavar="URL",
            help="Live: the API, with any path prefix. Credentials go in CONTRACTIQ_API_KEY or CONTRACTIQ_HEADERS.",
        ),
    ] = "http://127.0.0.1:5186"
    timeout: Timeout = 45.0
    retries: Retries = 0
    delay_seconds: Annotated[
        float, Option(min=0, max=3600, metavar="SECONDS", help="Live: the pause between scenarios.")
    ] = 0.0
    samples: Annotated[
        int, Option(min=1, max=1000, metavar="N", help="Live: ask each scenario N times, and show the flaky ones.")
    ] = 1
    dry_run: Annotated[
        bool, Option("--dry-run", help="Live: print the ceiling on paid model requests, and send nothing.")
    ] = False
    max_model_requests: Annotated[
        int | None, Option(min=0, metavar="N", help="Live: refuse a plan whose ceiling is higher.")
    ] = None
    resume: Annotated[
        bool, Option("--resume", help="Live: ask only what the last run in the output folder did not finish.")
    ] = False
    save_cases: Annotated[
        bool,
        Option(
            "--save-cases",
            help="Live: keep the answers, in the FILE that follows or else in the output folder's cases.jsonl.",
        ),
    ] = False
    # Typer has no option with an optional value, so the FILE of --save-cases arrives as an argument.
    cases_file: Annotated[Path | None, Argument(metavar="--save-cases FILE", hidden=True)] = None

    def __post_init__(self) -> None:
        if self.cases_file and not self.save_cases:
            raise InputError("run takes no argument. Put its option before each value, as in --dataset FILE.")


def run_live(
    options: LiveOptions,
    dataset: "ScenarioDataset",
    scenarios: Sequence["Scenario"],
    origin: "AnswerSource",
    folder: Path,
) -> "Section":
    """Prints the plan first. A dry run exits there, having sent and written nothing."""
    from contractiq_eval.adapters.http.address import Address
    from contractiq_eval.adapters.http.client import HttpClient, Limits
    from contractiq_eval.adapters.http.credentials import Credentials
    from contractiq_eval.builtin.contract import SUITE
    from contractiq_eval.cli.terminal import follow
    from contractiq_eval.evaluators.contract.live import saved_cases
    from contractiq_eval.evaluators.contract.live.api import ContractApi
    from contractiq_eval.evaluators.contract.live.plan import LivePlan
    from contractiq_eval.evaluators.contract.live.report import live_section
    from contractiq_eval.evaluators.contract.live.runner import run_plan
    from contractiq_eval.evaluators.contract.live.saved_run import SavedLiveRun

    address = Address.parse(options.base_url, "--base-url", Credentials.from_environment("CONTRACTIQ"))
    limits = Limits(options.timeout, options.retries)
    saved = SavedLiveRun(folder, str(address), resume=options.resume, keeps_text=options.save_cases)
    plan = LivePlan(scenarios, options.samples, options.retries, options.delay_seconds, frozenset(saved.results))
    print(f"Live run against {address}", *plan.describe(), sep="\n", flush=True)
    plan.check_ceiling(options.max_model_requests)
    if options.dry_run:
        print("Dry run: nothing was sent.")
        raise Exit

    cases_file = options.cases_file or folder / saved_cases.FILE
    if options.save_cases:
        saved_cases.claim(cases_file)
    with HttpClient(address, limits) as client:
        saved.begin()
        follow(run_plan(plan, ContractApi(client), SUITE.judge, saved.save))
    section = live_section(dataset, plan, saved.results, origin)
    if not options.save_cases:
        return section
    results = [saved.results[turn.key] for turn in plan.turns if turn.key in saved.results]
    return replace(section, blocks=[*section.blocks, saved_cases.write(cases_file, results)])
