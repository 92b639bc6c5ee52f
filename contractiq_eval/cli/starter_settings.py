"""The settings that `init` writes for a project's own records and gates."""

import os
from pathlib import Path

from contractiq_eval.core.model import Json
from contractiq_eval.files.writing import json_text
from contractiq_eval.project.settings import Settings


def _from_folder(path: str | Path, folder: Path) -> str:
    return Path(os.path.relpath(path, folder)).as_posix()


def _reference_from(reference: str, folder: Path) -> str:
    location, colon, name = reference.rpartition(":")
    if location.endswith(".py"):
        return f"{_from_folder(location, folder)}{colon}{name}"
    return _from_folder(reference, folder) if reference.lower().endswith((".yaml", ".yml")) else reference


def as_table(given: Settings, suite: str, folder: Path) -> Json:
    """The options that were typed, as settings. An option's path starts at the working folder, and a setting's here."""
    gates = [_reference_from(reference, folder) for reference in given.gate or ()]
    values = {name: getattr(given, name) for name in Settings.model_fields if name in given.model_fields_set} | {
        "records": given.records and _from_folder(given.records, folder),
        "gate": gates[0] if len(gates) == 1 else gates or None,
        "covers": list(given.covers) or None,
        "set": given.set or None,
        "waivers": given.waivers and _from_folder(given.waivers, folder),
        "suite": _reference_from(suite, folder),
    }
    return {Settings.spell(name): values[name] for name in Settings.model_fields if values.get(name) is not None}


def _as_toml(value: object) -> str:
    """Strings, numbers and lists of them are written as in JSON."""
    if isinstance(value, dict):
        return "{ " + ", ".join(f"{json_text(key)} = {_as_toml(item)}" for key, item in value.items()) + " }"
    return json_text(value)


def toml_lines(table: Json) -> str:
    return "".join(f"{key} = {_as_toml(value)}\n" for key, value in table.items())
