"""`[tool.contractiq-eval]` in the nearest pyproject.toml that has it. An option on the command line wins."""

from difflib import get_close_matches
from functools import cache
from pathlib import Path

from pydantic import Field, PositiveFloat, PositiveInt, field_validator

from contractiq_eval.core.errors import InputError
from contractiq_eval.core.model import ClosedModel, Json
from contractiq_eval.core.profile import LONGEST_GATE_TIMEOUT, Profile
from contractiq_eval.files.parsing import validate
from contractiq_eval.files.reading import read_toml

_TABLE = "contractiq-eval"


class Settings(ClosedModel):
    """Paths are relative to the folder of the file that gives them."""

    suite: str | None = None
    records: Path | None = Field(default=None, validation_alias="from")
    gate: tuple[str, ...] | None = Field(default=None, min_length=1)
    gate_command: str | None = None
    gate_url: str | None = None
    gate_timeout: float | None = Field(default=None, gt=0, le=LONGEST_GATE_TIMEOUT)
    threshold: float | None = None
    rejects_by_raising: str | None = None
    samples: PositiveInt | None = None
    max_calls: PositiveInt | None = None
    concurrency: PositiveInt | None = None
    covers: tuple[str, ...] = ()
    set: dict[str, str | int | float | bool] = Field(default_factory=dict)
    profile: Profile = Profile.CI
    seed: int = 0
    examples: PositiveInt | None = None
    attacks: tuple[str, ...] = ()
    workers: PositiveInt | None = None
    time_budget: PositiveFloat | None = None
    fail_under: float = Field(default=90, ge=0, le=100)
    counterexamples: Path | None = None
    waivers: Path | None = None

    @field_validator("gate", mode="before")
    @classmethod
    def _one_or_several(cls, gate: object) -> object:
        return [gate] if isinstance(gate, str) else gate

    @staticmethod
    def spell(field: str) -> str:
        return "from" if field == "records" else field.replace("_", "-")

    @classmethod
    @cache
    def known_keys(cls) -> frozenset[str]:
        return super().known_keys() - {"records", "Records"} | {"from"}

    @classmethod
    def given(cls, **values: object) -> "Settings":
        """What a caller gave, which it has checked itself. None stands for not given."""
        given: Json = {name: value for name, value in values.items() if value is not None}
        return cls.model_construct(**given)


def settings_table(pyproject: Path) -> object:
    tools = read_toml(pyproject).get("tool") if pyproject.is_file() else None
    if not isinstance(tools, dict):
        return None
    # Ignoring a misspelt table would test the built-in gates in place of the user's, and pass.
    if _TABLE not in tools and (misspelt := get_close_matches(_TABLE, tools, cutoff=0.8)):
        raise InputError(f"{pyproject}: [tool.{misspelt[0]}] is not read. Name it [tool.{_TABLE}].")
    return tools.get(_TABLE)


def find_settings() -> tuple[Settings, Path]:
    """The settings and the project's root: the working folder, unless a folder above it has settings."""
    for depth in range(len(Path.cwd().parts)):
        root = Path(*[".."] * depth)
        path = root / "pyproject.toml"
        if (table := settings_table(path)) is not None:
            return validate(table, Settings, f"{path}: [tool.{_TABLE}]"), root
    return Settings(), Path()
