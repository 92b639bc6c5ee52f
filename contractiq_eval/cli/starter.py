"""Writes the starter files into a user's project."""

import tomllib
from collections.abc import Iterator
from pathlib import Path

from contractiq_eval.cli.starter_settings import as_table, toml_lines
from contractiq_eval.cli.starter_workflow import install_source, workflow
from contractiq_eval.core.errors import InputError
from contractiq_eval.core.model import Json
from contractiq_eval.engine.cases import RecordFile
from contractiq_eval.engine.seeds import how_read
from contractiq_eval.engine.target import Target
from contractiq_eval.files.reading import read_text
from contractiq_eval.files.writing import insert_text, write_text
from contractiq_eval.project.gate_choice import chosen_gate
from contractiq_eval.project.project import suite_for
from contractiq_eval.project.settings import Settings, settings_table
from contractiq_fixtures import ROOT

_STARTER = ROOT / "starter"
_HEADING = "[tool.contractiq-eval]"


def _tried(given: Settings) -> Target:
    """Reads the records and loads the gates, so that a fault shows now and not in the project's first CI run."""
    if given.records and not given.records.is_file():
        raise InputError(f"--from: {given.records} is no file. Name one that the project keeps.")
    records = RecordFile(given.records) if given.records else None
    suite = given.suite or suite_for(records.values[0][1] if records else None)
    gate = chosen_gate(given, Settings(), Path(), is_own_suite=True)
    target = Target(suite, gate, given.covers, Path(), {key: str(value) for key, value in given.set.items()}, records)
    how_read(target)
    with target.open() as judge:
        judge.require_bindable(target.seeds)
    return target


def _addition(pyproject: Path, table: Json | None) -> tuple[int, str] | None:
    """Where the settings go and their text, unless the project has them. With no `table`, they are the starter's."""
    if (own := settings_table(pyproject)) is not None:
        if differing := {k: v for k, v in (table or {}).items() if not isinstance(own, dict) or own.get(k) != v}:
            lines = "; ".join(toml_lines(differing).splitlines())
            raise InputError(f"{pyproject}: has {_HEADING} already, which is left as it is. Put this in it: {lines}")
        return None
    before = read_text(pyproject) if pyproject.exists() else ""
    gap = "\n" * (2 - len(before) + len(before.rstrip("\n"))) if before else ""
    text = gap + (f"{_HEADING}\n{toml_lines(table)}" if table else read_text(_STARTER / "settings.toml"))
    try:
        tomllib.loads(before + text)
    except tomllib.TOMLDecodeError as error:
        raise InputError(f"{pyproject}: {_HEADING} cannot be added at its end ({error}). Add it by hand.") from None
    return len(before), text


def write_starter(folder: Path, given: Settings) -> Iterator[str]:
    """Yields a line on each file. All is checked before anything is written. With no option, it adds a gate too."""
    is_own = any(getattr(given, name) not in (None, (), {}) for name in given.model_fields_set)
    target, pyproject = _tried(given) if is_own else None, folder / "pyproject.toml"
    addition = _addition(pyproject, as_table(given, target.suite_reference, folder) if target else None)
    files = {} if target else {"gate.py": read_text(_STARTER / "gate.py")}
    gate = target.gate if target else None
    files["tests/test_gate.py"] = read_text(_STARTER / "test_gate.py")
    files[".github/workflows/contractiq-eval.yml"] = workflow(_STARTER / "workflow.yml", gate, folder)
    if target and target.records:
        yield how_read(target)
    for name, text in files.items():
        if (path := folder / name).exists():
            yield f"kept   {path}"
        else:
            write_text(path, text)
            yield f"wrote  {path}"
    if addition:
        insert_text(pyproject, *addition)
    yield f"wrote  {pyproject} {_HEADING}" if addition else f"kept   {pyproject}"
    if not (source := install_source()) or source.startswith(("file:", "git+file:")):
        yield "This copy was installed from a local path. For a hosted CI runner, set the repository variable"
        yield "CONTRACTIQ_EVAL_SOURCE to a git URL or wheel that the runner can reach."
