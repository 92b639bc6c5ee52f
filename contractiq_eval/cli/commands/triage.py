"""`triage`: scores a retail support workflow."""

from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Context, Option, Typer

from contractiq_eval.cli.options import ReportOptions, grouped
from contractiq_eval.cli.provider_options import Timeout
from contractiq_eval.cli.unused_options import refuse_unused
from contractiq_eval.core.errors import InputError

if TYPE_CHECKING:
    from contractiq_eval.evaluators.triage.dataset import TriageDataset
    from contractiq_eval.evaluators.triage.results import TicketOutcome

command = Typer(no_args_is_help=True)


class SplitName(StrEnum):
    DEV = "dev"
    HOLDOUT = "holdout"


@dataclass(frozen=True)
class _DatasetOptions:
    dataset: Annotated[Path | None, Option(metavar="FILE", help="The cases. [default: the bundled ones]")] = None
    split: Annotated[SplitName, Option(case_sensitive=False, help="Which cases to run.")] = SplitName.DEV
    archived_source: Annotated[
        list[str] | None, Option(metavar="ID", help="A source that fails a case; repeatable. [default: returns-v0]")
    ] = None
    banned_phrase: Annotated[
        list[str] | None, Option(metavar="TEXT", help="Words that fail a draft; repeatable. [default: 14 calendar]")
    ] = None

    def read(self, path: Path) -> "TriageDataset":
        from contractiq_eval.evaluators.triage.dataset import Split, read_split
        from contractiq_eval.files.parsing import validate
        from contractiq_eval.suites.triage.models import Policy

        dataset = read_split(path, Split(self.split))
        settings = {
            "archived_sources": self.archived_source or dataset.archived_sources,
            "banned_phrases": self.banned_phrase or dataset.banned_phrases,
        }
        return dataset.replace(**dict(validate(settings, Policy, "the command line")))


@dataclass(frozen=True)
class _LiveOptions:
    base_url: Annotated[
        str | None,
        Option(
            metavar="URL",
            help="Ask this workflow, which creates a ticket for each case. "
            "Credentials go in TRIAGE_API_KEY or TRIAGE_HEADERS.",
        ),
    ] = None
    timeout: Timeout = 45.0
    resume: Annotated[bool, Option("--resume", help="Finish the last live run, and create no ticket twice.")] = False
    recreate: Annotated[
        bool, Option("--recreate", help="With --resume, also create the tickets that the server never confirmed.")
    ] = False
    save_results: Annotated[Path | None, Option(metavar="FILE", help="Keep the live results, for --results.")] = None


def _refuse_conflicts(context: Context, cases: _DatasetOptions, results: Path | None, live: _LiveOptions) -> None:
    if results and live.base_url is not None:
        raise InputError("--results and --base-url each say where the results come from. Give one.")
    if cases.dataset and not results and live.base_url is None:
        raise InputError(f"{cases.dataset}: there are no results to score. Give --results FILE or --base-url URL.")
    if not live.resume:
        refuse_unused(context, ["recreate"], "a resumed run", "Give --resume too")
    if live.base_url is None:
        refuse_unused(context, ["timeout", "resume", "save_results"], "live runs", "Give --base-url too")


def _ask(
    url: str, live: _LiveOptions, dataset: "TriageDataset", path: Path, split: str
) -> tuple[str, dict[str, "TicketOutcome"]]:
    """The address without its credentials, and each case's outcome."""
    from contractiq_eval.adapters.http.address import Address
    from contractiq_eval.adapters.http.client import HttpClient, Limits
    from contractiq_eval.adapters.http.credentials import Credentials
    from contractiq_eval.cli.terminal import follow
    from contractiq_eval.evaluators.triage.dataset import BUNDLED_DATASET
    from contractiq_eval.evaluators.triage.live import LiveWorkflow
    from contractiq_eval.evaluators.triage.results import claim_results, write_results
    from contractiq_eval.evaluators.triage.saved_run import SavedTriageRun, saved_run_path

    address = Address.parse(url, "--base-url", Credentials.from_environment("TRIAGE"))
    if live.save_results:
        claim_results(live.save_results)
    with HttpClient(address, Limits(timeout=live.timeout, retries=0)) as client:
        saved = SavedTriageRun(
            saved_run_path(str(address), path, split), resume=live.resume, is_bundled=path == BUNDLED_DATASET
        )
        outcomes = follow(LiveWorkflow(client, saved, live.recreate).run(dataset.cases))
    if live.save_results:
        write_results(live.save_results, outcomes)
    return str(address), outcomes


@command.callback()
def _group() -> None:
    """Score a retail support workflow.

    \b
    Examples:
      contractiq-eval triage run
    """


@command.command("run")
@grouped
def _run(
    context: Context,
    cases: _DatasetOptions,
    live: _LiveOptions,
    reporting: ReportOptions,
    results: Annotated[
        Path | None, Option(metavar="FILE", help="Recorded results, as JSON Lines. [default: simulated ones]")
    ] = None,
) -> None:
    """Score recorded or live results against a dataset.

    Exits 0 only if every case of the split passes.

    \b
    Examples:
      contractiq-eval triage run
      contractiq-eval triage run --dataset cases.json --split holdout --results results.jsonl
      contractiq-eval triage run --dataset cases.json --base-url http://localhost:8000
    """
    from contractiq_eval.builtin.triage import SUITE
    from contractiq_eval.cli.publish import publish
    from contractiq_eval.cli.terminal import follow
    from contractiq_eval.core.report import Report
    from contractiq_eval.evaluators.triage.dataset import BUNDLED_DATASET, SIMULATED_RESULTS
    from contractiq_eval.evaluators.triage.report import triage_section, versions
    from contractiq_eval.evaluators.triage.results import read_results
    from contractiq_eval.evaluators.triage.scoring import judge_all
    from contractiq_eval.files.reading import dataset_hash

    _refuse_conflicts(context, cases, results, live)
    path = cases.dataset or BUNDLED_DATASET
    dataset = cases.read(path)
    provenance = {
        "suite": SUITE.name,
        "datasetVersion": str(dataset.version),
        **dataset_hash(path),
        "split": cases.split.value,
        "seed": dataset.seed,
        "archivedSources": list(dataset.archived_sources),
        "bannedPhrases": list(dataset.banned_phrases),
    }
    if live.base_url is None:
        outcomes = read_results(results or SIMULATED_RESULTS)
        provenance |= {"mode": "recorded"}
    else:
        address, outcomes = _ask(live.base_url, live, dataset, path, cases.split)
        provenance |= {"mode": "live", "baseUrl": address, "resumed": live.resume}
    judged = follow(judge_all(dataset, outcomes, SUITE.judge))
    publish(Report("triage", [triage_section("triage", judged)], provenance | versions(judged)), reporting)
