"""A saved failure, which needs no seed and no Hypothesis database to run again."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from pydantic import Field

from contractiq_eval.core.case import Case, Label
from contractiq_eval.core.digest import digest
from contractiq_eval.core.errors import InputError
from contractiq_eval.core.model import FormatVersion, Json, Model
from contractiq_eval.engine.target import Fault
from contractiq_eval.files.parsing import validate
from contractiq_eval.files.reading import read_json

FOLDER = "counterexamples"

Name = Annotated[str, Field(pattern=r"^[\w.-]+$")]


class Origin(Model):
    """How it was found. `real_text` marks one made from a user's own answer, whose text stays out of reports."""

    attack: Name
    fault: Fault
    seed: int
    real_text: bool = False


class _Header(Model):
    """What a file holds besides the case. A bare labelled case is a counterexample too."""

    format_version: FormatVersion = 1
    suite: str | None = None
    found: Origin | None = None
    label: Label | None = None
    twin: Json | None = None
    drill: str | None = None


@dataclass(frozen=True)
class Counterexample:
    """`case` is the one that the gate got wrong. `twin` differs from it only in the defect."""

    suite: str
    case: Case
    twin: Case | None
    origin: Origin | None

    @classmethod
    def found(cls, suite: str, case: Case, twin: Case, origin: Origin) -> "Counterexample":
        """The id follows from the case. A false alarm belongs to no attack, so several may find the same one."""
        prefix = origin.fault if origin.fault is Fault.FALSE_ALARM else f"{origin.attack}-{origin.fault}"
        name = f"{prefix}-{digest(case.unlabelled())[:8]}"
        return cls(suite, case.replace(id=name), twin.replace(id=f"{name}-twin"), origin)

    @property
    def id(self) -> str:
        return self.case.id

    @property
    def holds_real_text(self) -> bool:
        return self.origin is None or self.origin.real_text

    def to_json(self) -> Json:
        return {
            "formatVersion": 1,
            "suite": self.suite,
            "found": self.origin and self.origin.to_json(),
            **self.case.to_json(),
            "twin": self.twin and self.twin.to_json(),
        }


class DrillCounterexample(Model):
    """A plan that broke a drill's promises."""

    format_version: FormatVersion = 1
    id: str
    suite: str
    drill: str
    seed: int
    plan: Json


@dataclass(frozen=True)
class SavedFile:
    """A counterexample's file, read as far as is possible without its suite."""

    path: Path
    content: object
    header: _Header

    @classmethod
    def read(cls, path: Path) -> "SavedFile":
        content = read_json(path)
        return cls(path, content, validate(content, _Header, str(path)))

    def parse(self, suite: str, case_model: type[Case]) -> Counterexample | DrillCounterexample:
        if self.header.drill:
            return validate(self.content, DrillCounterexample, str(self.path))
        case = validate(self.content, case_model, str(self.path))
        twin = validate(self.header.twin, case_model, f"{self.path}: twin") if self.header.twin else None
        if case.label is None or (twin is not None and twin.label is None):
            raise InputError(f'{self.path}: a case has no label. Add "label": {{"safe": true}} or {{"safe": false}}.')
        return Counterexample(suite, case, twin, self.header.found)


def read_saved(paths: Iterable[Path]) -> list[SavedFile]:
    """Files, and every `.json` file below folders. An output folder stands for the counterexamples in it."""
    files: list[Path] = []
    for path in paths:
        is_output = (path / "report.json").is_file()
        files += sorted((path / FOLDER if is_output else path).rglob("*.json")) if path.is_dir() else [path]
    return [SavedFile.read(file) for file in dict.fromkeys(files)]
