"""Tells the user's code from libraries and from this package, and finds which modules import which."""

import ast
import os
import re
import sys
import sysconfig
from collections.abc import Callable, Collection, Iterable
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from importlib.util import find_spec, resolve_name
from pathlib import Path
from types import ModuleType

from contractiq_eval.engine.mutation.source import SourceFile

OWN_PACKAGES = ("contractiq_eval", "contractiq_strategies", "contractiq_fixtures")
_LIBRARIES = tuple(
    f"{spelling(sysconfig.get_path(name))}/"
    for name in ("stdlib", "purelib", "platlib")
    for spelling in (str, os.path.realpath)
)
_IMPORT = re.compile(r"^[ \t]*((?:from[ \t]+\S+[ \t]+)?import[ \t]+(?:\([^)]*\)|(?:\\\n|.)+))", re.MULTILINE)


def package_folders(package: str) -> list[Path]:
    """Where a top-level package or module is, without importing it."""
    with suppress(ImportError, ValueError):
        if spec := find_spec(package):
            return [real_path(Path(place)) for place in spec.submodule_search_locations or filter(None, [spec.origin])]
    return []


def python_file(module: ModuleType | None) -> Path | None:
    file = getattr(module, "__dict__", {}).get("__file__")
    return Path(file) if isinstance(file, str) and file.endswith(".py") else None


def is_library(path: Path) -> bool:
    return "site-packages" in path.parts or "dist-packages" in path.parts or f"{path}/".startswith(_LIBRARIES)


def real_path(path: Path) -> Path:
    """A library's file keeps its path, since some installers link to a store that would pass for the user's code."""
    return path if is_library(path) else path.resolve()


@cache
def _own_folders() -> tuple[str, ...]:
    return tuple(f"{folder}/" for package in OWN_PACKAGES for folder in package_folders(package))


def is_own(path: Path) -> bool:
    """Whether the file is a part of contractiq-eval."""
    return f"{path}/".startswith(_own_folders())


def path_in_package(module: str, path: Path) -> str:
    return "/".join(path.parts[-1 - module.count(".") - (path.name == "__init__.py") :])


@dataclass(frozen=True)
class UserCode:
    """Every Python file that is neither a library's nor this package's, and whatever lies at or below `also`."""

    also: Collection[Path] = ()

    def holds(self, path: Path) -> bool:
        return any(map(path.is_relative_to, self.also)) or not (is_library(path) or is_own(path))

    def loaded_modules(self) -> list[str]:
        files = {name: python_file(module) for name, module in list(sys.modules.items()) if "_main__" not in name}
        return [name for name, file in files.items() if file and self.holds(file) and self.holds(real_path(file))]


def _imported_by(source: SourceFile) -> frozenset[str]:
    """Whatever a module's imports may name. `from a import b` gives `a` and `a.b`."""
    package, names = sys.modules[source.module].__package__ or "", set[str]()
    for text in _IMPORT.findall(source.text):  # Parsing only these lines takes a twentieth of the time.
        with suppress(SyntaxError, ImportError):
            match ast.parse(text).body[0]:
                case ast.Import(aliases):
                    names.update(alias.name for alias in aliases)
                case ast.ImportFrom(module, aliases, level):
                    origin = resolve_name("." * level + (module or ""), package)
                    names.update([origin, *(f"{origin}.{alias.name}" for alias in aliases)])
    return frozenset(names)


@dataclass(frozen=True)
class ImportGraph:
    """Some loaded modules by name, and the names that each imports."""

    sources: dict[str, SourceFile]
    imports: dict[str, frozenset[str]]

    @classmethod
    def reached_from(cls, roots: Iterable[str], source_of: Callable[[str, Path], SourceFile | None]) -> "ImportGraph":
        """Follows imports among the loaded modules. `source_of` gives None for one that is of no interest."""
        graph, waiting = cls({}, {}), list(roots)
        while waiting:
            module = waiting.pop()
            path = python_file(sys.modules.get(module))
            if module not in graph.sources and path and (source := source_of(module, real_path(path))):
                graph.sources[module], graph.imports[module] = source, _imported_by(source)
                waiting += sorted(graph.imports[module])
        return graph

    def dependents(self, modules: Collection[str]) -> set[str]:
        """These modules, and all that import them, however indirectly."""
        affected = set(modules)
        while more := {module for module, imported in self.imports.items() if imported & affected} - affected:
            affected |= more
        return affected

    def needed_by(self, modules: Collection[str]) -> set[str]:
        """These modules, and all that they import, however indirectly."""
        needed = self.sources.keys() & modules
        while more := {name for module in needed for name in self.imports[module] if name in self.sources} - needed:
            needed |= more
        return needed
