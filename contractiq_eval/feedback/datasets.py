"""The datasets that take promoted cases: a fields task, similarity benchmarks, and a file of transcripts."""

from collections.abc import Sequence
from math import inf
from pathlib import Path
from textwrap import indent

import yaml

from contractiq_eval.core.errors import InputError
from contractiq_eval.core.suite import CaseReader
from contractiq_eval.evaluators.fields.folder import check_example, read_folder
from contractiq_eval.evaluators.similarity.files import parse_benchmarks
from contractiq_eval.feedback.promotion import Candidate, Dataset, comparable
from contractiq_eval.feedback.transcripts import TranscriptsFile
from contractiq_eval.files.parsing import validate
from contractiq_eval.files.reading import read_model, read_text
from contractiq_eval.files.writing import insert_text, write_json
from contractiq_eval.suites.fields.models import ExtractionExample, Task
from contractiq_eval.suites.transcripts.models import Transcript
from contractiq_eval.suites.transcripts.reading import TranscriptReader

RECORD_SUFFIXES = (".jsonl", ".ndjson", ".json")


class _FieldsTask:
    def __init__(self, folder: Path) -> None:
        self._folder = folder / "cases"
        self._task = read_model(folder / "task.json", Task)
        self._examples = read_folder(folder).examples if any(self._folder.glob("*.json")) else ()

    def cases(self) -> list[tuple[object, object]]:
        return [(example.input, example.expected) for example in self._examples]

    def input_of(self, candidate: Candidate, place: str) -> object:
        return candidate.input

    def check(self, candidate: Candidate, place: str) -> None:
        path = self._path(candidate)
        if not isinstance(candidate.expected, dict):
            names = ", ".join(field.name for field in self._task.fields)
            raise InputError(f"{place}: expected is not an object. Give the right value of each field: {names}.")
        if path.exists() or any(example.id == path.stem for example in self._examples):
            raise InputError(f"{place}: {self._folder} has another case named {path.stem}. Change the id.")
        check_example(self._task, validate(self._case(candidate), ExtractionExample, place), place)

    def add(self, candidates: Sequence[Candidate]) -> None:
        for candidate in candidates:
            write_json(self._path(candidate), self._case(candidate))

    def _path(self, candidate: Candidate) -> Path:
        return self._folder / f"feedback-{candidate.id}.json"

    def _case(self, candidate: Candidate) -> object:
        return {"id": self._path(candidate).stem, "input": candidate.input, "expected": candidate.expected}


class _Benchmarks:
    """New benchmarks are added to the file's text, so that its comments and layout stay."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._text = read_text(path) if path.exists() else ""
        self._is_new = not self._text.strip()

    def cases(self) -> list[tuple[object, object]]:
        return [] if self._is_new else self._cases_in(self._text)

    def input_of(self, candidate: Candidate, place: str) -> object:
        return candidate.input

    def check(self, candidate: Candidate, place: str) -> None:
        if not (isinstance(candidate.input, str) and isinstance(candidate.expected, str)):
            raise InputError(f"{place}: a benchmark's input and expected are text. Write each as a string.")

    def add(self, candidates: Sequence[Candidate]) -> None:
        items = [{"question": c.input, "target_answer": c.expected} for c in candidates]
        added = yaml.safe_dump(items, allow_unicode=True, sort_keys=False, width=inf)
        at, added = (len(self._text), "benchmarks:\n" + indent(added, "  ")) if self._is_new else self._placed(added)
        added = added if self._text[:at][-1:] in ("", "\n") else "\n" + added
        text = self._text[:at] + added + self._text[at:]
        wanted = [*self.cases(), *((c.input, c.expected) for c in candidates)]
        if _comparable_cases(self._cases_in(text)) != _comparable_cases(wanted):
            raise InputError(f"{self._path}: the new benchmarks would not read back as they are. Add them by hand.")
        insert_text(self._path, at, added)

    def _cases_in(self, text: str) -> list[tuple[object, object]]:
        return [(item.question, item.target_answer) for item in parse_benchmarks(text, str(self._path))]

    def _placed(self, added: str) -> tuple[int, str]:
        """Where the list ends, and the new items at its margin."""
        items = yaml.compose(self._text, yaml.BaseLoader)
        if isinstance(items, yaml.MappingNode):
            items = next(value for key, value in items.value if key.value in ("benchmarks", "Benchmarks"))
        assert isinstance(items, yaml.SequenceNode), "The suite's reader has accepted this text."
        if items.flow_style:
            raise InputError(f"{self._path}: the list is in [brackets]. Write it with a dash before each benchmark.")
        return items.end_mark.index, indent(added, " " * items.start_mark.column)


def _comparable_cases(cases: list[tuple[object, object]]) -> list[object]:
    return [comparable(value) for case in cases for value in case]


def open_dataset(path: Path, reader: CaseReader[Transcript] | None = None) -> Dataset:
    """`reader` reads a file of transcripts as the project's settings say."""
    if path.is_dir():
        return _FieldsTask(path)
    if path.suffix.lower() in (".yaml", ".yml"):
        return _Benchmarks(path)
    if path.suffix.lower() in RECORD_SUFFIXES:
        return TranscriptsFile(path, reader or TranscriptReader.of({}))
    raise InputError(
        f"{path}: not a dataset. Give a .jsonl or .json file of transcripts, a fields task's folder, "
        "or a .yaml file of similarity benchmarks."
    )
