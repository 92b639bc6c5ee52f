"""Copies the starter files into a user's project."""

import json
import shlex
from collections.abc import Iterator
from importlib.metadata import distribution
from pathlib import Path

from contractiq_eval.files.reading import read_text
from contractiq_eval.files.writing import write_text
from contractiq_eval.project.settings import settings_table
from contractiq_fixtures import ROOT

_STARTER = ROOT / "starter"
_DESTINATIONS = {
    "gate.py": "gate.py",
    "test_gate.py": "tests/test_gate.py",
    "workflow.yml": ".github/workflows/contractiq-eval.yml",
}


def _install_source() -> str:
    """Where this copy came from, so that CI installs the same. The name alone could fetch a stranger's package."""
    origin = json.loads(distribution("contractiq-eval").read_text("direct_url.json") or "{}")
    url = str(origin.get("url", ""))
    if vcs := origin.get("vcs_info"):
        return f"{vcs['vcs']}+{url}@{vcs['commit_id']}"
    return url


def write_starter(folder: Path) -> Iterator[str]:
    """Yields a line on each file."""
    pyproject = folder / "pyproject.toml"
    has_settings = settings_table(pyproject) is not None  # Read first: if it is broken, nothing is written.
    source = _install_source()
    for name, destination in _DESTINATIONS.items():
        path = folder / destination
        if path.exists():
            yield f"kept   {path}"
        else:
            write_text(path, read_text(_STARTER / name).replace("@SOURCE@", shlex.quote(source)))
            yield f"wrote  {path}"
    if has_settings:
        yield f"kept   {pyproject}"
    else:
        before = read_text(pyproject).rstrip() + "\n\n" if pyproject.exists() else ""
        write_text(pyproject, before + read_text(_STARTER / "settings.toml"))
        yield f"wrote  {pyproject} [tool.contractiq-eval]"
    if not source or source.startswith(("file:", "git+file:")):
        yield "This copy was installed from a local path. For a hosted CI runner, set the repository variable"
        yield "CONTRACTIQ_EVAL_SOURCE to a git URL or wheel that the runner can reach."
