"""Hooks into a worker's imports: the user's modules come from the scratch copy, and mutants are compiled in."""

import ast
import builtins
import os
import sys
from collections.abc import Iterable, Sequence
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from importlib.util import spec_from_file_location
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

from contractiq_eval.engine.mutation.file_access import FileWatcher
from contractiq_eval.engine.mutation.modules import UserCode, is_library, real_path
from contractiq_eval.engine.mutation.mutant import Mutant
from contractiq_eval.engine.mutation.scratch import Scratch
from contractiq_eval.engine.mutation.source import edited


def forget(modules: Iterable[str]) -> None:
    """Have these modules run again when they are next imported."""
    for name in modules:
        package, _, attribute = name.rpartition(".")
        module = sys.modules.pop(name, None)
        if module and getattr(sys.modules.get(package), "__dict__", {}).get(attribute) is module:
            delattr(sys.modules[package], attribute)


class MutatingImporter:
    """An import hook that stays for the life of this process. No source file is ever written.

    It works on `compile`, so a mutant is in force however and whenever its file is loaded.
    """

    def __init__(self, user_code: UserCode, scratch: Scratch, files: FileWatcher, mutants: Sequence[Mutant]) -> None:
        self.loaded: dict[Path, str] = {}
        """Each real file of the user's that has been compiled, with its module's name where it has one."""
        self._user_code, self._scratch, self._files = user_code, scratch, files
        self._texts = {
            source.path: edited(source.text, [mutant.difference for mutant in mutants if mutant.source is source])
            for source in {mutant.source for mutant in mutants}
        }
        self._originals: dict[str, Path | None] = {}

    def original(self, filename: str) -> Path | None:
        """The real file that code with this file name came from."""
        if filename not in self._originals:
            path = Path(filename) if filename.endswith(".py") else None
            self._originals[filename] = path and self._scratch.original_of(real_path(path))
        return self._originals[filename]

    def install(self) -> None:
        plain_compile, plain_get_code = builtins.compile, SourceFileLoader.get_code

        def compile_mutated(source: Any, filename: Any, mode: str, flags: int = 0, *more: Any, **options: Any) -> Any:
            if mode == "exec" and not flags & ast.PyCF_ONLY_AST and (path := self._watched(os.fsdecode(filename))):
                self.loaded.setdefault(path, "")
                source = self._texts.get(path, source)
            return plain_compile(source, filename, mode, flags, *more, **options)

        def get_code(loader: SourceFileLoader, name: str) -> CodeType | None:
            if (path := self._watched(loader.path)) is None:
                return plain_get_code(loader, name)
            self.loaded[path] = self.loaded.get(path) or name
            return loader.source_to_code(loader.get_data(loader.path), loader.path)  # Not from the bytecode cache.

        builtins.compile = compile_mutated
        SourceFileLoader.get_code = get_code  # type: ignore[method-assign, assignment]
        sys.meta_path.insert(0, self)
        sys.path[:] = map(self._in_copy, sys.path)

    def find_spec(self, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        """Looks among the real files, and loads a module of the user's from its copy."""
        for finder in sys.meta_path[sys.meta_path.index(self) + 1 :]:
            places = sys.path if path is None and finder is PathFinder else path
            originals = places and [str(self._scratch.original_of(Path(place).absolute())) for place in places]
            if hasattr(finder, "find_spec") and (spec := finder.find_spec(name, originals, target)):
                if spec.origin and (file := self._watched(spec.origin)):  # With the plain loader, not a tool's.
                    is_users = self._user_code.holds(file)
                    return spec_from_file_location(name, self._in_copy(spec.origin) if is_users else spec.origin)
                if spec.origin is None and spec.submodule_search_locations:  # A namespace package.
                    spec.submodule_search_locations = [*map(self._in_copy, spec.submodule_search_locations)]
                return spec
        return None

    def _in_copy(self, place: str) -> str:
        path = Path(place)
        if not path.is_absolute() or (is_library(path) and not self._user_code.holds(path)):
            return place
        self._files.fetched(path)
        return str(self._scratch.copy_of(path))

    def _watched(self, filename: str) -> Path | None:
        path = self.original(filename)
        return path if path and (path in self._texts or self._user_code.holds(path)) else None
