"""Tells one version of a gate from another, by its code and by how it judges."""

import shlex
from collections.abc import Iterator
from contextlib import suppress
from modulefinder import ModuleFinder
from pathlib import Path

from contractiq_eval.adapters.gates.spec import GateKind, GateSpec
from contractiq_eval.core.digest import digest
from contractiq_eval.core.profile import Search
from contractiq_eval.engine.pairs import Pairs
from contractiq_eval.engine.search import repeatable
from contractiq_eval.engine.target import Target
from contractiq_eval.files.reading import file_sha256

_CONTROL_PAIRS = 5


def _python_files(reference: str, root: Path) -> Iterator[Path]:
    """The file or module, and the user's modules that it may import, even inside a function."""
    location = reference.rpartition(":")[0] or reference
    file = root / location
    folders = [*(parent for parent in file.parents if parent.is_relative_to(root)), root / "src"]
    finder = ModuleFinder([str(folder) for folder in folders])
    with suppress(ImportError, SyntaxError, AttributeError):  # It cannot follow a namespace package.
        finder.run_script(str(file)) if location.endswith(".py") else finder.import_hook(location)
    yield file
    yield from (Path(name) for module in finder.modules.values() if (name := getattr(module, "__file__", None)))


def _files(gate: GateSpec) -> Iterator[Path]:
    for reference in gate.references:
        if gate.kind is GateKind.PYTHON:
            yield from _python_files(reference, gate.root)
        elif gate.kind is GateKind.COMMAND:
            yield from (gate.root / word for word in shlex.split(reference))


def code_digest(target: Target) -> str:
    """A hash of the user's files that the gate or the suite is made of."""
    files = [*(_files(target.gate) if target.gate else ())]
    files += _python_files(target.suite_reference, target.root) if ":" in target.suite_reference else ()
    return digest(sorted({file_sha256(file) for file in files if file.is_file()}))


def verdict_digest(target: Target, search: Search) -> str:
    """A hash of the verdicts on a few pairs of every attack. It shows a change of data, environment or server too."""
    with target.open() as judge, repeatable():
        seeds = [case for case in target.seeds if not judge.why_unbound(case)] if target.seeds else None
        drawn = (
            Pairs(attack, seeds, judge).draw("control", _CONTROL_PAIRS) for attack in target.attacks(search.attacks)
        )
        cases = [case for pairs in drawn for pair in pairs for case in (pair.twins.safe, pair.twins.unsafe)]
        judge.prefetch(cases)
        return digest([judge(case).passed for case in cases])
