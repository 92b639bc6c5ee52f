"""The CI workflow that `init` writes, which installs what this copy and the project's gates need."""

import json
import re
import shlex
from collections.abc import Iterator
from importlib.metadata import distribution
from pathlib import Path

from contractiq_eval.adapters.gates.spec import GateSpec
from contractiq_eval.files.reading import read_text, read_toml

_GRADER_IMPORT = re.compile(rb"^\s*(?:from|import)\s+(autoevals|deepeval|inspect_ai|pydantic_evals)\b", re.MULTILINE)
_HARDEN_STEP = "      - run: contractiq-eval harden\n"


def install_source() -> str:
    """Where this copy came from, so that CI installs the same. The name alone could fetch a stranger's package."""
    origin = json.loads(distribution("contractiq-eval").read_text("direct_url.json") or "{}")
    url = str(origin.get("url", ""))
    if vcs := origin.get("vcs_info"):
        return f"{vcs['vcs']}+{url}@{vcs['commit_id']}"
    return url


def _requirements(gate: GateSpec, folder: Path) -> Iterator[str]:
    """pip's arguments for the project's own dependencies, and for the graders that a gate's file imports."""
    pyproject = read_toml(folder / "pyproject.toml") if (folder / "pyproject.toml").is_file() else {}
    if (folder / "requirements.txt").is_file():
        yield from ("-r", "requirements.txt")
    if "build-system" in pyproject:
        yield from ("-e", ".")
    else:
        yield from map(str, pyproject.get("project", {}).get("dependencies", ()))
    files = [gate.root / reference.rpartition(":")[0] for reference in gate.references]
    imported = {name for file in files if file.is_file() for name in _GRADER_IMPORT.findall(file.read_bytes())}
    yield from sorted(name.decode().replace("_", "-") for name in imported)


def workflow(template: Path, gate: GateSpec | None, folder: Path) -> str:
    """All goes into one pip command, so that pip chooses versions that fit together."""
    also = "".join(f" {shlex.quote(word)}" for word in _requirements(gate, folder)) if gate else ""
    text = read_text(template).replace("@SOURCE@", shlex.quote(install_source())).replace("@ALSO@", also)
    if gate and gate.promptfoo_files:
        install = "npm install" if (folder / "package.json").is_file() else "npm install promptfoo"
        return text.replace(_HARDEN_STEP, f"      - run: {install}\n{_HARDEN_STEP}")
    return text
