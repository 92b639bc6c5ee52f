"""Loads a user's Python object from `module:name` or `path.py:name`. Imports nothing heavy: the gate host runs it."""

import importlib
import importlib.util
import sys
from pathlib import Path
from types import ModuleType

from contractiq_eval.core.errors import InputError, unknown_name


def _put_on_path(folder: Path) -> None:
    if str(folder) not in sys.path:
        sys.path.insert(0, str(folder))


def _import_file(path: Path) -> ModuleType:
    _put_on_path(path.parent)  # As for a script, so that it can import its neighbours.
    # A file named like a module that is loaded already, such as `json.py`, must not displace it.
    name = path.stem if path.stem not in sys.modules else f"_contractiq_{path.stem}"
    spec = importlib.util.spec_from_file_location(name, path)
    assert spec is not None, "a .py file always has a spec"
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    # Not through the bytecode cache: it misses an edit of the same size within the same second.
    exec(compile(path.read_bytes(), path, "exec"), module.__dict__)
    return module


def load_object(reference: str, root: Path) -> object:
    """Paths and modules are looked up from `root`."""
    location, _, name = reference.rpartition(":")
    if not location or not name.isidentifier():
        raise InputError(f"{reference!r} names no Python object. Write it as path.py:name or module:name.")
    is_file = location.endswith(".py")
    if is_file and not (root / location).is_file():
        raise InputError(f"{location}: no such file. Check the path.")
    _put_on_path(root.resolve())
    try:
        module = _import_file((root / location).resolve()) if is_file else importlib.import_module(location)
    except (Exception, SystemExit) as error:
        raise InputError(f"{location}: importing it raised {type(error).__name__}: {error}. Mend that first.") from None
    if not hasattr(module, name):
        raise InputError(f"{location}: {unknown_name('name', name, (n for n in vars(module) if n[0] != '_'))}")
    return getattr(module, name)
