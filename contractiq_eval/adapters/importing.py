"""Loads a user's Python object from `module:name` or `path.py:name`. Imports nothing heavy: the gate host runs it."""

import importlib
import importlib.util
import re
import sys
from pathlib import Path
from types import ModuleType

from contractiq_eval.core.errors import InputError, unknown_name

_RELATIVE_IMPORT = re.compile(rb"^\s*from\s+\.", re.MULTILINE)


def _put_on_path(folder: Path, *, last: bool = False) -> None:
    if str(folder) not in sys.path:
        sys.path.insert(len(sys.path) if last else 0, str(folder))


def _import_root(path: Path, root: Path) -> Path:
    """The folder that holds the file's outermost package, or the file itself if it is in none."""
    folder = path.parent
    while (folder / "__init__.py").is_file() and folder.name.isidentifier():
        folder = folder.parent
    if folder == path.parent and _RELATIVE_IMPORT.search(path.read_bytes()):  # A package needs no __init__.py.
        return next((above for above in folder.parents if above == root or above.name == "src"), folder.parent)
    return folder


def _loaded_from(name: str, path: Path) -> ModuleType | None:
    module = sys.modules.get(name)
    file = getattr(module, "__file__", None)
    return module if file and Path(file).resolve() == path else None


def _import_file(path: Path, root: Path, *, reuse: bool) -> ModuleType:
    top = _import_root(path, root)
    # As for a script, so that it can import its neighbours. In a package, they must not hide a library.
    _put_on_path(path.parent, last=top != path.parent)
    _put_on_path(top)
    for folder in path.parents:
        if folder.name == "src":
            _put_on_path(folder, last=True)
    package = ".".join(path.parent.relative_to(top).parts)
    if package and path.parent not in map(Path, getattr(importlib.import_module(package), "__path__", ())):
        package = ""  # Another package has that name.
    name = package if package and path.stem == "__init__" else f"{package}.{path.stem}".lstrip(".")
    # A file named like a module that is loaded already, such as `json.py`, must not displace it.
    if not package and name in sys.modules and not _loaded_from(name, path):
        name = f"_contractiq_{path.stem}"
    if (reuse or package) and (module := _loaded_from(name, path)):
        return module
    spec = importlib.util.spec_from_file_location(name, path)
    assert spec is not None, "a .py file always has a spec"
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    try:
        # Not through the bytecode cache: it misses an edit of the same size within the same second.
        exec(compile(path.read_bytes(), path, "exec"), module.__dict__)
    except BaseException:
        sys.modules.pop(name, None)
        raise
    if package:
        vars(sys.modules[package]).setdefault(path.stem, module)
    return module


def split_reference(reference: str) -> tuple[str, str]:
    """The file or module, and the name in it, which may be dotted."""
    location, _, name = reference.rpartition(":")
    if not location or not all(map(str.isidentifier, name.split("."))):
        raise InputError(f"{reference!r} names no Python object. Write it as path.py:name or module:name.")
    return location, name


def load_module(location: str, root: Path, *, reuse: bool = True) -> ModuleType:
    """Paths and modules are looked up from `root`, and from its `src`. Without `reuse`, a lone file is run anew."""
    is_file, root = location.endswith(".py"), root.resolve()
    if is_file and not (root / location).is_file():
        raise InputError(f"{location}: no such file. Check the path.")
    if (root / "src").is_dir():
        _put_on_path(root / "src")
    _put_on_path(root)
    try:
        if is_file:
            return _import_file((root / location).resolve(), root, reuse=reuse)
        return importlib.import_module(location)
    except (Exception, SystemExit) as error:
        raise InputError(f"{location}: importing it raised {type(error).__name__}: {error}. Mend that first.") from None


def member(owner: object, name: str, location: str) -> object:
    if not hasattr(owner, name):
        raise InputError(f"{location}: {unknown_name('name', name, (n for n in dir(owner) if n[0] != '_'))}")
    return getattr(owner, name)


def load_object(reference: str, root: Path) -> object:
    location, name = split_reference(reference)
    found: object = load_module(location, root, reuse=False)
    for step in name.split("."):
        found = member(found, step, location)
    return found
