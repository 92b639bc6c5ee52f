"""Finds the reference by which `--gate` would name an object, for replay commands and reports."""

import inspect
import os
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path


def _homes(gate: object) -> Iterator[tuple[str, str]]:
    """The files of the working folder that hold the object under a name."""
    for module in list(sys.modules.values()):
        names = getattr(module, "__dict__", {})
        if isinstance(file := names.get("__file__"), str) and "site-packages" not in file:
            found = [name for name, value in list(names.items()) if value is gate and name.isidentifier()]
            if found and Path(file).is_relative_to(Path.cwd()):
                yield file, found[0]


def _reference(gate: object) -> str:
    if isinstance(gate, str):
        return gate
    if inspect.ismethod(gate):
        return f"{_reference(gate.__self__)}.{gate.__name__}"
    file = getattr(inspect.getmodule(gate), "__file__", None)
    name = getattr(gate, "__qualname__", "<instance>")
    if not file or "<" in name:
        unnamed = name.rpartition(".")[2] if inspect.isfunction(gate) else type(gate).__name__
        file, name = next(_homes(gate), (file, unnamed))
    return f"{os.path.relpath(file) if file else 'PATH.py'}:{name}"


def references_of(gates: Sequence[object]) -> list[str]:
    """No two are the same, even for two lambdas, since each names a gate's findings and its cache."""
    references = [*map(_reference, gates)]
    return [f"{each}#{at + 1}" if each in references[:at] else each for at, each in enumerate(references)]
