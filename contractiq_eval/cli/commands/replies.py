"""`replies`: support replies in a closed world."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, nullcontext
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, NoReturn

from typer import Context, Option, Typer

from contractiq_eval.cli.options import ReportOptions, grouped
from contractiq_eval.cli.provider_options import ProviderOptions
from contractiq_eval.core.errors import InputError

if TYPE_CHECKING:
    from contractiq_eval.core.report import Section
    from contractiq_eval.core.suite import Suite
    from contractiq_eval.evaluators.replies.tiers import Tiers
    from contractiq_eval.suites.replies.models import ReplyCase

command = Typer(no_args_is_help=True)

_NAME = "replies"
_GENERATED_FILE = "generated.jsonl"

ThreadsFile = Annotated[Path | None, Option(metavar="FILE", help="threads.jsonl. [default: the bundled threads]")]
RepliesFile = Annotated[Path | None, Option(metavar="FILE", help="replies.jsonl. [default: the bundled replies]")]
GeneratedFile = Annotated[
    Path | None, Option(metavar="FILE", help="The model's replies. [default: generated.jsonl in the output folder]")
]


@dataclass(frozen=True)
class _TierOptions:
    nli_model: Annotated[
        str | None,
        Option(
            metavar="NAME",
            help="The faithfulness gate's model: a Hugging Face name, or a folder. "
            "[default: DeBERTa-v3 MNLI; without the models extra the gate is skipped]",
        ),
    ] = None
    lenient: Annotated[bool, Option("--lenient", help="Fail only the claims that the context contradicts.")] = False
    strict: Annotated[bool, Option("--strict", help="Fail every claim that the context does not entail.")] = False
    no_faithfulness: Annotated[bool, Option("--no-faithfulness", help="Skip the faithfulness gate.")] = False
    judge: Annotated[str | None, Option(metavar="MODEL", help="The LLM of tier 2. [default: none; gates alone]")] = None
    samples: Annotated[int, Option(min=1, max=25, metavar="N", help="Judgements of each reply, which then vote.")] = 1

    @contextmanager
    def open(self, context: Context, provider: ProviderOptions) -> Iterator["Tiers"]:
        from contractiq_eval.evaluators.replies.judge import LlmJudge
        from contractiq_eval.evaluators.replies.tiers import Tiers

        if self.judge is None and (provider.base_url is not None or self.samples > 1):
            raise InputError("--base-url and --samples belong to the judge. Name it with --judge MODEL.")
        provider.warn_of_unused(context, [] if self.judge is None else [self.judge])
        with ExitStack() as stack:
            model = stack.enter_context(provider.open_chat(self.judge)) if self.judge is not None else None
            yield Tiers(self._gates(), LlmJudge(model, provider.ask_all, self.samples) if model else None)

    def _gates(self) -> "Suite[ReplyCase]":
        from contractiq_eval.adapters.local_models import entailment, loading
        from contractiq_eval.builtin.replies import replies_suite
        from contractiq_eval.core.errors import missing_extra
        from contractiq_eval.suites.replies.faithfulness import Faithfulness, Strictness

        strictness = Strictness.chosen(lenient=self.lenient, strict=self.strict)
        asks_for_the_gate = self.nli_model is not None or self.lenient or self.strict
        if self.no_faithfulness:
            if asks_for_the_gate:
                raise InputError(
                    "--nli-model, --lenient and --strict set up the gate that --no-faithfulness skips. Choose one."
                )
            return replies_suite(None, "--no-faithfulness was given.")
        if not (asks_for_the_gate or loading.extra_is_installed()):
            return replies_suite(None, str(missing_extra("models", "It")))
        nli = entailment.load_nli(self.nli_model or entailment.DEFAULT_NLI_MODEL)
        return replies_suite(Faithfulness.probed(nli, strictness))


def _labelled_files(threads: Path | None, replies: Path | None) -> tuple[Path, Path]:
    from contractiq_eval.evaluators.replies.dataset import BUNDLED_REPLIES, BUNDLED_THREADS

    if threads and not replies:
        raise InputError(f"{threads}: there are no labelled replies for these threads. Give --replies FILE.")
    return threads or BUNDLED_THREADS, replies or BUNDLED_REPLIES


def _publish(section: "Section", reporting: ReportOptions, **files: Path) -> NoReturn:
    from contractiq_eval.cli.publish import publish
    from contractiq_eval.core.report import Report
    from contractiq_eval.files.reading import file_sha256

    hashes = {f"{name}Sha256": file_sha256(path) for name, path in files.items() if path.is_file()}
    report = Report(f"{_NAME} {section.name}", [section], {"suite": _NAME, **hashes})
    publish(report, reporting, folder=reporting.folder(_NAME))


@command.callback()
def _group() -> None:
    """Check support replies against the facts that an agent could know.

    \b
    Examples:
      contractiq-eval replies validate
      contractiq-eval replies generate
      contractiq-eval replies score
    """


@command.command("validate")
@grouped
def _validate(
    context: Context,
    checking: _TierOptions,
    provider: ProviderOptions,
    reporting: ReportOptions,
    threads: ThreadsFile = None,
    replies: RepliesFile = None,
    min_kappa: Annotated[
        float | None, Option(min=-1, max=1, metavar="KAPPA", help="Exit 1 below this Cohen's kappa.")
    ] = None,
) -> None:
    """Measure the gates and the judge against labelled replies.

    Exits 1 if a reply is unscored, the fact gate is wrong about one, or kappa
    is below --min-kappa.

    \b
    Examples:
      contractiq-eval replies validate
      contractiq-eval replies validate --threads threads.jsonl --replies replies.jsonl --judge gpt-4o
    """
    from contractiq_eval.cli.terminal import follow
    from contractiq_eval.evaluators.replies import dataset
    from contractiq_eval.evaluators.replies.validation import validate_tiers

    threads, replies = _labelled_files(threads, replies)
    known = dataset.read_threads(threads)
    labelled = dataset.read_replies(replies, known)
    dataset.check_balance(replies, labelled, known)
    with checking.open(context, provider) as tiers:
        section = follow(validate_tiers(tiers, known, labelled, min_kappa))
    _publish(section, reporting, threads=threads, replies=replies)


@command.command("generate")
@grouped
def _generate(
    context: Context,
    provider: ProviderOptions,
    reporting: ReportOptions,
    threads: ThreadsFile = None,
    generated: GeneratedFile = None,
    model: Annotated[
        str | None, Option(metavar="NAME", help="The writer. [default: a scripted one that copies each ideal reply]")
    ] = None,
    force: Annotated[bool, Option("--force", help="Replace the frozen file.")] = False,
) -> None:
    """Have a model reply to each thread, and freeze the replies.

    After an outage, the same command asks only for what is missing.

    \b
    Examples:
      contractiq-eval replies generate
      contractiq-eval replies generate --threads threads.jsonl --model llama3.2 --base-url http://localhost:11434/v1
    """
    from contractiq_eval.cli.terminal import follow
    from contractiq_eval.evaluators.replies import dataset, writer

    if model is None and provider.base_url is not None:
        raise InputError("--base-url needs the name of the model to ask. Give --model NAME.")
    threads = threads or dataset.BUNDLED_THREADS
    known, path = dataset.read_threads(threads), generated or reporting.folder(_NAME) / _GENERATED_FILE
    is_scripted = model is None or model == writer.SCRIPTED
    provider.warn_of_unused(context, [] if is_scripted else [str(model)])
    with nullcontext(writer.scripted_writer(known)) if is_scripted else provider.open_chat(str(model)) as chat:
        section = follow(writer.generate(known, chat, provider.ask_all, path, force=force))
    _publish(section, reporting, threads=threads)


@command.command("score")
@grouped
def _score(
    context: Context,
    checking: _TierOptions,
    provider: ProviderOptions,
    reporting: ReportOptions,
    threads: ThreadsFile = None,
    generated: GeneratedFile = None,
) -> None:
    """Take generated replies through the gates and the judge.

    Exits 0 only if every thread has a reply that passes every tier that ran.

    \b
    Examples:
      contractiq-eval replies score
      contractiq-eval replies score --threads threads.jsonl --generated generated.jsonl --judge gpt-4o
    """
    from contractiq_eval.cli.terminal import follow
    from contractiq_eval.evaluators.replies import dataset, writer
    from contractiq_eval.evaluators.replies.scoring import score

    path = generated or reporting.folder(_NAME) / _GENERATED_FILE
    is_a_demo = not (threads or generated or path.exists())
    threads = threads or dataset.BUNDLED_THREADS
    known = dataset.read_threads(threads)
    if is_a_demo:
        written, _ = follow(writer.draft(known, writer.scripted_writer(known), provider.ask_all))
    elif generated or path.exists():
        written = dataset.read_generated(path, known)
    else:
        raise InputError(f"{path}: not found. Write it with `replies generate`, or give --generated FILE.")
    with checking.open(context, provider) as tiers:
        section = follow(score(tiers, known, written))
    _publish(section, reporting, threads=threads, generated=path)


@command.command("cases")
def _cases(threads: ThreadsFile = None, replies: RepliesFile = None) -> None:
    """Print labelled replies as cases, for `check` and `fuzz --from`.

    \b
    Examples:
      contractiq-eval replies cases --threads threads.jsonl --replies replies.jsonl > cases.jsonl
      contractiq-eval fuzz --suite replies --from cases.jsonl
    """
    from contractiq_eval.evaluators.replies import dataset
    from contractiq_eval.files.writing import json_line

    threads, replies = _labelled_files(threads, replies)
    known = dataset.read_threads(threads)
    for case in dataset.labelled_cases(dataset.read_replies(replies, known), known):
        print(json_line(case.to_json()), end="")
