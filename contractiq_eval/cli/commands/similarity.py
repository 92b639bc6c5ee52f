"""`similarity`: answers against target answers."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Context, Option, Typer

from contractiq_eval.cli.options import ReportOptions, grouped
from contractiq_eval.cli.provider_options import ProviderOptions
from contractiq_eval.core.errors import InputError, missing_extra

if TYPE_CHECKING:
    from contractiq_eval.evaluators.similarity.scoring import AnswerText
    from contractiq_eval.suites.similarity.measures import SimilarityMeasure
    from contractiq_eval.suites.similarity.models import Benchmark

command = Typer(no_args_is_help=True)

_NAME = "similarity"
_SIMULATED = "The bundled answers are simulated: we wrote them, and no model was asked."

BenchmarksFile = Annotated[
    Path | None, Argument(metavar="FILE", help="benchmarks.yaml. [default: the bundled benchmarks]")
]


@dataclass(frozen=True)
class _AnswerOptions:
    answers: Annotated[
        Path | None, Option(metavar="FILE", help="Recorded {question, answer} pairs, as JSON Lines, JSON or YAML.")
    ] = None
    model: Annotated[str | None, Option(metavar="NAME", help="Ask this model each question instead.")] = None

    def refuse_conflicts(self, file: Path | None, provider: ProviderOptions) -> None:
        if self.answers and self.model:
            raise InputError("--answers and --model each say where the answers come from. Give one.")
        if file and not (self.answers or self.model):
            raise InputError(f"{file}: there are no answers to score. Give --answers FILE or --model NAME.")
        if provider.base_url is not None and not self.model:
            raise InputError("--base-url is where --model is served. For embeddings, give --embedding-url URL.")

    def get(self, benchmarks: Sequence["Benchmark"], provider: ProviderOptions) -> list["AnswerText"]:
        from contractiq_eval.adapters.providers.chat import Prompt
        from contractiq_eval.cli.terminal import follow
        from contractiq_eval.evaluators.similarity.files import SIMULATED_ANSWERS, read_answers
        from contractiq_eval.evaluators.similarity.scoring import answer_in, recorded

        if not self.model:
            return recorded(benchmarks, read_answers(self.answers or SIMULATED_ANSWERS, benchmarks))
        with provider.open_chat(self.model) as chat:
            replies = follow(provider.ask_all(chat, [Prompt(user=benchmark.question) for benchmark in benchmarks]))
        return [*map(answer_in, replies)]


@dataclass(frozen=True)
class _EmbeddingOptions:
    embedding_model: Annotated[
        str | None,
        Option(
            metavar="NAME",
            help="A sentence-transformers name or folder, a model at --embedding-url, or the stand-in word-counts. "
            "[default: all-MiniLM-L6-v2]",
        ),
    ] = None
    embedding_url: Annotated[
        str | None, Option(metavar="URL", help="Get the embeddings from this OpenAI-compatible server.")
    ] = None

    @contextmanager
    def open(self, provider: ProviderOptions, *, is_a_demo: bool) -> Iterator["SimilarityMeasure"]:
        """Only the demo falls back to the stand-in. Nobody's own answers get its scores without asking for them."""
        from contractiq_eval.adapters.local_models import loading
        from contractiq_eval.adapters.providers.connect import open_embedder
        from contractiq_eval.suites.similarity.measures import STAND_IN, SimilarityMeasure, local_measure

        if self.embedding_url is None:
            if self.embedding_model or loading.extra_is_installed():
                yield local_measure(self.embedding_model or "default")
            elif is_a_demo:
                yield STAND_IN
            else:
                instead = f"Or give --embedding-url, or --embedding-model {STAND_IN.name} for a stand-in."
                raise InputError(f"{missing_extra('models', 'the default embedding model')}\n{instead}")
        elif self.embedding_model:
            with open_embedder(self.embedding_model, self.embedding_url, provider.limits()) as embedder:
                yield SimilarityMeasure(f"{embedder.name} at {embedder.endpoint}", embedder.embed)
        else:
            raise InputError("--embedding-url needs the name of the model to ask. Give --embedding-model NAME.")


@command.callback()
def _group() -> None:
    """Score answers against target answers.

    \b
    Examples:
      contractiq-eval similarity run
      contractiq-eval fuzz --suite similarity --set threshold=0.9
    """


@command.command("run")
@grouped
def _run(
    context: Context,
    source: _AnswerOptions,
    embedding: _EmbeddingOptions,
    provider: ProviderOptions,
    reporting: ReportOptions,
    file: BenchmarksFile = None,
    threshold: Annotated[
        float | None, Option(min=-1, max=1, metavar="COSINE", help="Exit 1 if an answer scores below this.")
    ] = None,
) -> None:
    """Score each answer by its cosine with the target, and write results.out.

    \b
    Examples:
      contractiq-eval similarity run
      contractiq-eval similarity run benchmarks.yaml --answers answers.jsonl --threshold 0.8
      contractiq-eval similarity run benchmarks.yaml --model llama3.2 --base-url http://localhost:11434/v1
    """
    from contractiq_eval.cli.publish import publish
    from contractiq_eval.cli.terminal import follow
    from contractiq_eval.core.report import Report
    from contractiq_eval.evaluators.similarity import files
    from contractiq_eval.evaluators.similarity.scoring import Score, score_all, similarity_section
    from contractiq_eval.files.reading import dataset_hash

    source.refuse_conflicts(file, provider)
    provider.warn_of_unused(context, [source.model] if source.model else [], embeds=embedding.embedding_url is not None)
    path, is_a_demo = file or files.BUNDLED_BENCHMARKS, not (source.answers or source.model)
    benchmarks = files.read_benchmarks(path)
    # The measure comes first, so that a missing one is known before any answer is paid for.
    with embedding.open(provider, is_a_demo=is_a_demo) as measure:
        results = follow(score_all(benchmarks, source.get(benchmarks, provider), measure, threshold))
    scores = [(r.value, b.question) for b, r in zip(benchmarks, results, strict=True) if isinstance(r, Score)]
    files.write_results(reporting.folder(_NAME) / files.RESULTS_FILE, scores)
    caveats = [caveat for caveat in (measure.caveat, _SIMULATED if is_a_demo else "") if caveat]
    provenance = {"suite": _NAME, "embeddingModel": measure.name, "model": source.model, "threshold": threshold}
    section = similarity_section(benchmarks, results, caveats)
    publish(Report(_NAME, [section], provenance | dataset_hash(path)), reporting)


@command.command("cases")
def _cases(file: BenchmarksFile = None) -> None:
    """Print each target answer as a correct case, for `fuzz --from`.

    \b
    Examples:
      contractiq-eval similarity cases benchmarks.yaml > cases.jsonl
      contractiq-eval fuzz --suite similarity --from cases.jsonl --set threshold=0.9
    """
    from contractiq_eval.evaluators.similarity import files
    from contractiq_eval.files.writing import json_line

    for benchmark in files.read_benchmarks(file or files.BUNDLED_BENCHMARKS):
        print(json_line(benchmark.case(benchmark.target_answer).to_json()), end="")
