"""A user's Python gate, as a program to mutate. It is loaded only in workers, and only from a scratch copy."""

import os
import sys
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from importlib import import_module
from pathlib import Path

from contractiq_eval.adapters.gates.spec import GateSpec
from contractiq_eval.core.errors import InputError
from contractiq_eval.core.verdict import Finding
from contractiq_eval.engine.mutation.bank import BankCase
from contractiq_eval.engine.mutation.isolation import IsolatedWorkers, Watchdog, WorkerFailure
from contractiq_eval.engine.mutation.modules import Modules, is_library, path_in_package, python_file
from contractiq_eval.engine.mutation.program import Evaluate, Focus, Program
from contractiq_eval.engine.mutation.scratch import Scratch

IMPORT_SECONDS = 120.0


class GateProgram(Program):
    """The gate's own file is mutated, and so are the modules of the user's that it imports."""

    def __init__(self, gate: GateSpec, scratch: Scratch, output: Path, workers: IsolatedWorkers) -> None:
        self._root, self._scratch = gate.root.resolve(), scratch
        self._location, _, self._name = gate.references[0].rpartition(":")
        self._spec = gate
        self.gates = [str(gate)]
        self._file = (self._root / self._location).resolve() if self._location.endswith(".py") else None
        if self._file and not self._file.is_file():
            raise InputError(f"{self._location}: no such file. Check the path.")
        scratch.fill([*([self._file.parent] if self._file else []), self._root], left_out=[output])

        found = workers.call(self._discover)
        if isinstance(found, WorkerFailure):
            problem = f"took over {IMPORT_SECONDS:g} s" if found.timed_out else f"failed ({found.reason})"
            raise InputError(f"{self._location}: importing it {problem}. Mend that first.")
        if isinstance(found, InputError):
            raise InputError(str(found).replace(str(scratch.folder), ""))
        self.modules, libraries = found
        self.rules = list(reversed(self.modules.sources.values()))
        for library in libraries:  # Once here, and not in every worker.
            with suppress(Exception):
                import_module(library)

    def _discover(self) -> tuple[Modules, list[str]] | InputError:
        known = set(sys.modules)
        try:
            with Watchdog(IMPORT_SECONDS, IMPORT_SECONDS):
                self.enter()
        except InputError as error:
            return error
        modules = Modules.reached_from([self._home], self._name_of)
        if not modules.sources:
            return InputError(f"{self._location}: has no Python source to mutate. Name a gate in a .py file.")
        files = {name: python_file(module) for name, module in sys.modules.items() if name not in known}
        libraries = [
            name for name, file in files.items() if file and is_library(file) and not self._name_of(name, file)
        ]
        return modules, libraries

    def _name_of(self, module: str, path: Path) -> str | None:
        package = module.partition(".")[0]
        original = self._scratch.original_of(path)
        is_users = not is_library(original) and (original != path or original.is_relative_to(self._root))
        if module != self._home and package.startswith("contractiq_"):
            return None
        if is_users:
            return Path(os.path.relpath(original, self._root)).as_posix()
        return path_in_package(module, path) if package == self._home.partition(".")[0] else None

    def enter(self) -> None:
        root = self._scratch.copy_of(self._root)
        os.chdir(root)
        for place, entry in enumerate(sys.path):
            if (
                Path(entry).is_absolute()
                and not is_library(Path(entry))
                and self._scratch.copy_of(Path(entry)).exists()
            ):
                sys.path.insert(place, str(self._scratch.copy_of(Path(entry))))
                sys.path.pop(place + 1)
        location = str(self._scratch.copy_of(self._file)) if self._file else self._location
        references = (f"{location}:{self._name}", *self._spec.references[1:])
        self._judge = replace(self._spec, references=references, root=root).in_process()
        homes = [name for name, module in sys.modules.items() if self._file and python_file(module) == Path(location)]
        self._home = homes[0] if homes else location

    def prepare(self, entries: Iterable[BankCase]) -> None:
        pass

    def reads_alike(self, changed: Collection[str]) -> bool:
        return False

    def evaluator(self, focus: Focus) -> Evaluate:
        def evaluate(entry: BankCase) -> Iterator[tuple[str, Finding | None]]:
            verdict = self._judge(entry.case)
            if verdict.error is not None:
                raise RuntimeError(verdict.error)
            yield self.gates[0], Finding(self.gates[0], verdict.passed)
            if not verdict.passed:  # A gate that names its findings as the suite does must keep each of them.
                yield from ((found.metric, found) for found in verdict.failures if found.metric in entry.label.gates)

        return evaluate
