"""A saved failure, which needs no seed and no Hypothesis database to run again."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field

from contractiq_eval.core.case import Case, Label
from contractiq_eval.core.digest import digest
from contractiq_eval.core.errors import InputError
from contractiq_eval.core.model import FormatVersion, Json, Model
from contractiq_eval.core.suite import Suite
from contractiq_eval.engine.cases import parse_case
from contractiq_eval.engine.target import GateFault, Target
from contractiq_eval.files.parsing import validate
from contractiq_eval.files.reading import read_json, read_values

FOLDER = "counterexamples"

Name = Annotated[str, Field(pattern=r"^[\w.-]+$")]


class Origin(Model):
    """How it was found. `real_text` marks one made from a user's own answer, whose text stays out of reports.

    `features` are those of its cause. `gate` names the gate that it was found on, for people to read: nothing runs it.
    `set_up` is a hash of that gate's name, the records and the settings.
    """

    attack: Name
    fault: GateFault
    seed: int
    real_text: bool = False
    features: tuple[str, ...] = ()
    gate: str | None = None
    set_up: str | None = None


def origin_of(target: Target, attack: str, fault: GateFault, seed: int, features: Iterable[str]) -> Origin:
    is_real = target.records is not None
    return Origin(
        attack=attack,
        fault=fault,
        seed=seed,
        real_text=is_real,
        features=tuple(features),
        gate=str(target),
        set_up=target.set_up,
    )


class _Header(Model):
    """What a file holds besides the case. A bare labelled case is a counterexample too."""

    format_version: FormatVersion = 1
    suite: str | None = None
    found: Origin | None = None
    label: Label | None = None
    twin: Json | None = None
    nearest: Json | None = None
    drill: str | None = None


@dataclass(frozen=True)
class Counterexample:
    """`case` is the one that the gate got wrong. `twin` differs from it only in the defect.

    A false alarm may have the `nearest` correct case that the gate accepted.
    """

    suite: str
    case: Case
    twin: Case | None
    origin: Origin | None
    nearest: Case | None = None

    @classmethod
    def found(
        cls, suite: str, case: Case, twin: Case | None, origin: Origin, nearest: Case | None = None
    ) -> "Counterexample":
        """The id follows from the case. A false alarm belongs to no attack, so several may find the same one."""
        prefix = origin.fault if origin.fault is GateFault.FALSE_ALARM else f"{origin.attack}-{origin.fault}"
        name = f"{prefix}-{digest(case.unlabelled())[:8]}"
        others = twin and twin.replace(id=f"{name}-twin"), nearest and nearest.replace(id=f"{name}-nearest")
        return cls(suite, case.replace(id=name), others[0], origin, others[1])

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
            **({"nearest": self.nearest.to_json()} if self.nearest else {}),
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
    def read(cls, path: Path) -> "list[SavedFile]":
        """A file of JSON Lines, such as `generate` prints, holds one on each line."""
        values = read_values(path) if path.suffix == ".jsonl" else [(str(path), read_json(path))]
        return [cls(path, content, validate(content, _Header, place)) for place, content in values]

    def parse(self, suite: Suite[Any]) -> Counterexample | DrillCounterexample:
        if self.header.drill:
            return validate(self.content, DrillCounterexample, str(self.path))
        case = parse_case(suite, self.content, str(self.path))
        stored = {"twin": self.header.twin, "nearest": self.header.nearest}
        twin, nearest = (
            parse_case(suite, value, f"{self.path}: {key}") if value else None for key, value in stored.items()
        )
        if case.label is None or (twin is not None and twin.label is None):
            raise InputError(f'{self.path}: a case has no label. Add "label": {{"safe": true}} or {{"safe": false}}.')
        return Counterexample(suite.name, case, twin, self.header.found, nearest)


def read_saved(paths: Iterable[Path]) -> list[SavedFile]:
    """Files, and every `.json` file below folders. An output folder stands for the counterexamples in it."""
    files: list[Path] = []
    for path in paths:
        is_output = (path / "report.json").is_file() or (path / "mutation-cache.json").is_file()
        files += sorted((path / FOLDER if is_output else path).rglob("*.json")) if path.is_dir() else [path]
    return [saved for file in dict.fromkeys(files) for saved in SavedFile.read(file)]
