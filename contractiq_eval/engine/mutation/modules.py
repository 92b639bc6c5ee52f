"""The modules of a program, and how to run them again with mutants in them. No file is ever written."""

import ast
import sys
import sysconfig
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.util import decode_source, resolve_name
from pathlib import Path
from types import CodeType, ModuleType

from contractiq_eval.engine.mutation.mutant import Mutant
from contractiq_eval.engine.mutation.source import SourceFile, edited, inner_statements

_LIBRARIES = [Path(sysconfig.get_path(name)) for name in ("stdlib", "platstdlib", "purelib", "platlib")]


def python_file(module: ModuleType | None) -> Path | None:
    file = getattr(module, "__dict__", {}).get("__file__")
    return Path(file) if file and file.endswith(".py") else None


def is_library(path: Path) -> bool:
    return "site-packages" in path.parts or any(map(path.is_relative_to, _LIBRARIES))


def path_in_package(module: str, path: Path) -> str:
    return "/".join(path.parts[-1 - module.count(".") - (path.name == "__init__.py") :])


def _statements(node: ast.AST) -> Iterator[ast.stmt]:
    for statement in inner_statements(node):
        yield statement
        yield from _statements(statement)


@cache
def _imports(text: str, package: str) -> tuple[str, ...]:
    """Whatever a module's imports may name. `from a import b` gives `a` and `a.b`."""
    names: list[str] = []
    for statement in _statements(ast.parse(text)):
        if isinstance(statement, ast.Import):
            names += [alias.name for alias in statement.names]
        elif isinstance(statement, ast.ImportFrom) and (package or not statement.level):
            origin = resolve_name("." * statement.level + (statement.module or ""), package)
            names += [origin, *(f"{origin}.{alias.name}" for alias in statement.names)]
    return tuple(names)


@dataclass(frozen=True)
class Modules:
    """The modules that a program is made of, each after those that it imports."""

    sources: dict[str, SourceFile]
    imports: dict[str, frozenset[str]]

    @classmethod
    def reached_from(cls, roots: Iterable[str], name_of: Callable[[str, Path], str | None]) -> "Modules":
        """Follows imports among the loaded modules. `name_of` gives None for one that is no part of the program."""
        sources: dict[str, SourceFile] = {}
        imports: dict[str, frozenset[str]] = {}

        def visit(module: str) -> None:
            path = python_file(sys.modules.get(module))
            if module in imports or path is None or (name := name_of(module, path)) is None:
                return
            source = SourceFile(module, str(path), name, decode_source(path.read_bytes()))
            imported = _imports(source.text, sys.modules[module].__package__ or "")
            imports[module] = frozenset(imported)
            for other in imported:
                visit(other)
            sources[module] = source

        for root in roots:
            visit(root)
        return cls(sources, imports)

    def compile(self) -> list[CodeType]:
        """Done once before the workers fork, it spares each of them the work."""
        return [source.code for source in self.sources.values()]

    def dependents(self, modules: Collection[str]) -> list[SourceFile]:
        """These modules, and all that import them, however indirectly."""
        affected = set(modules)
        while more := {module for module, imported in self.imports.items() if imported & affected} - affected:
            affected |= more
        return [source for module, source in self.sources.items() if module in affected]

    def shares(self, source: SourceFile, name: str) -> bool:
        """Whether another module holds its own reference to that name of the source's."""
        wanted = {f"{source.module}.{name}", f"{source.module}.*"}
        return any(not wanted.isdisjoint(imported) for imported in self.imports.values())

    def run_again(self, modules: Collection[str], mutants: Sequence[Mutant] = ()) -> None:
        """Run these modules with the mutants' edits, then all that import them. That renews their tables and caches."""
        for source in self.dependents(modules):
            edits = [mutant.difference for mutant in mutants if mutant.source.module == source.module]
            code = compile(edited(source.text, edits), source.path, "exec", dont_inherit=True) if edits else source.code
            exec(code, vars(sys.modules[source.module]))
