"""Reads benchmarks and answers, and writes results.out."""

import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from contractiq_eval.core.errors import InputError
from contractiq_eval.core.model import FormatVersion, Model
from contractiq_eval.files.parsing import validate
from contractiq_eval.files.reading import read_text, read_values
from contractiq_eval.files.writing import write_text
from contractiq_eval.files.yaml_parsing import parse_yaml
from contractiq_eval.suites.similarity.models import Benchmark, RecordedAnswer
from contractiq_fixtures import ROOT

DATA = ROOT / "similarity"
BUNDLED_BENCHMARKS = DATA / "benchmarks.yaml"
SIMULATED_ANSWERS = DATA / "simulated-answers.jsonl"
RESULTS_FILE = "results.out"


class _YamlHeader(Model):
    format_version: FormatVersion = 1


def _yaml_items(text: str, source: str, key: str) -> Iterator[tuple[str, object]]:
    """The items of a bare list, or of the list under `key`, each with its place."""
    document = parse_yaml(text, source)
    if isinstance(document, dict):
        validate(document, _YamlHeader, source)
        if "threshold" in document:
            raise InputError(
                f"{source}: a threshold at the top is not read. Give --threshold, or one in each benchmark."
            )
        document = document.get(key, document.get(key.capitalize()))
    if not (document and isinstance(document, list)):
        raise InputError(f"{source}: holds no {key}. Give a list of them, bare or under '{key}:'.")
    return ((f"{source}, item {number}", item) for number, item in enumerate(document, 1))


def one_line(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", text).split())


def parse_benchmarks(text: str, source: str) -> list[Benchmark]:
    return [validate(item, Benchmark, place) for place, item in _yaml_items(text, source, "benchmarks")]


def read_benchmarks(path: Path) -> list[Benchmark]:
    return parse_benchmarks(read_text(path), str(path))


def read_answers(path: Path, benchmarks: Sequence[Benchmark]) -> dict[str, str | None]:
    """The answers, by each question on one line."""
    is_yaml = path.suffix.lower() in (".yaml", ".yml")
    answers: dict[str, str | None] = {}
    for place, item in _yaml_items(read_text(path), str(path), "answers") if is_yaml else read_values(path):
        record = validate(item, RecordedAnswer, place)
        if answers.setdefault(one_line(record.question), record.answer) != record.answer:
            raise InputError(f"{place}: this question has another answer above. Keep one.")
    if answers.keys().isdisjoint(one_line(benchmark.question) for benchmark in benchmarks):
        raise InputError(f"{path}: answers none of the benchmarks' questions. Copy each question word for word.")
    return answers


def write_results(path: Path, scores: Iterable[tuple[float, str]]) -> None:
    heading = "Similarity (-1, 1)    Question\n" + "=" * 18 + "    " + "=" * 8 + "\n"
    write_text(path, heading + "".join(f"{score:.16f}    {one_line(question)}\n" for score, question in scores))
