"""Reads a task's folder, and refuses labels that no reply could be scored against."""

import re
from dataclasses import dataclass
from pathlib import Path

from contractiq_eval.adapters.providers.chat import Prompt
from contractiq_eval.adapters.providers.scripted import ScriptedChat
from contractiq_eval.core.digest import digest
from contractiq_eval.core.errors import InputError, unknown_name
from contractiq_eval.core.model import FormatVersion, Model
from contractiq_eval.files.reading import read_model
from contractiq_eval.suites.fields.models import ExtractionExample, FieldsCase, Match, Task
from contractiq_eval.suites.fields.subject import scored_fields
from contractiq_eval.suites.fields.values import as_text, read_amount, read_day
from contractiq_fixtures import ROOT

DATA = ROOT / "fields"
BUNDLED_TASK = DATA / "invoices"

_SLOT = re.compile(r"\{(fields|input)\}")
_READERS = {Match.NUMERIC: (read_amount, "a number, such as 35.5"), Match.ISO_DATE: (read_day, "a date as YYYY-MM-DD")}


class _Scripts(Model):
    """scripted.json: for each offline model, its reply to each case."""

    format_version: FormatVersion = 1
    replies: dict[str, dict[str, str]]


@dataclass(frozen=True)
class TaskFolder:
    """A task's folder holds its prompt and fields, its labelled examples, and any scripted models."""

    task: Task
    examples: tuple[ExtractionExample, ...]
    scripts: dict[str, dict[str, str]]

    @property
    def sha256(self) -> str:
        """Of the content, so that it does not change with the files' names or layout."""
        return digest([self.task.to_json(), sorted(digest(example.to_json()) for example in self.examples)])

    def prompt(self, example: ExtractionExample, max_tokens: int) -> Prompt:
        """Fills the slots in one pass, so that other braces, and a slot's name inside a document, stay as they are."""
        document = example.input if isinstance(example.input, str) else as_text(example.input)
        slots = {"fields": ", ".join(field.name for field in self.task.fields), "input": document}
        return Prompt(
            user=_SLOT.sub(lambda slot: slots[slot[1]], self.task.prompt), max_tokens=max_tokens, tag=example.id
        )

    def case(self, example: ExtractionExample, reply: str) -> FieldsCase:
        return FieldsCase(
            id=example.id, fields=self.task.fields, expected=example.expected, accept=example.accept or {}, reply=reply
        )

    def scripted(self, name: str) -> ScriptedChat:
        """It refuses a case that its script leaves out."""
        return ScriptedChat(name, lambda prompt: self.scripts[name].get(prompt.tag))


def _check_names(task: Task, example: ExtractionExample, place: str | Path) -> None:
    """A spare key in `expected` is harmless, unless a field is absent: then it may be that field, misspelt."""
    names = {field.name for field in task.fields}
    if stray := (example.accept or {}).keys() - names:
        raise InputError(f"{place}: accept: {unknown_name('field', min(stray), names)}")
    if (stray := example.expected.keys() - names) and (absent := names - example.expected.keys()):
        raise InputError(f"{place}: expected: {unknown_name('field', min(stray), absent)}")
    if not scored_fields(task.fields, example.expected):
        raise InputError(f"{place}: expected: there is nothing to score. Give the value of at least one field.")


def _check_values(task: Task, example: ExtractionExample, place: str | Path) -> None:
    for field in task.fields:
        if field.rule in _READERS and (text := as_text(example.expected.get(field.name))):
            read, wanted = _READERS[field.rule]
            if read(text) is None:
                raise InputError(f"{place}: expected.{field.name}: cannot read {text[:40]!r}. Write {wanted}, or null.")


def check_example(task: Task, example: ExtractionExample, place: str | Path) -> None:
    """Raises InputError, naming `place`, unless replies can be scored against the example's labels."""
    _check_names(task, example, place)
    _check_values(task, example, place)


def _read_examples(task: Task, folder: Path) -> tuple[ExtractionExample, ...]:
    # Archives made on a Mac hold a hidden "._" twin of each file.
    paths = sorted(path for path in folder.glob("*.[jJ][sS][oO][nN]") if not path.name.startswith("."))
    if not paths:
        raise InputError(f"{folder}: holds no cases. Add a .json file with id, input and expected for each.")
    examples, owners = [], dict[str, Path]()
    for path in paths:
        example = read_model(path, ExtractionExample)
        if owners.setdefault(example.id, path) != path:
            raise InputError(f"{path}: id: {owners[example.id].name} is {example.id!r} too. Give each its own.")
        check_example(task, example, path)
        examples.append(example)
    return tuple(examples)


def read_folder(folder: Path) -> TaskFolder:
    if not folder.is_dir():
        raise InputError(f"{folder}: not a folder. Give the one that holds task.json and cases/.")
    task, scripts = read_model(folder / "task.json", Task), folder / "scripted.json"
    replies = read_model(scripts, _Scripts).replies if scripts.exists() else {}
    return TaskFolder(task, _read_examples(task, folder / "cases"), replies)
