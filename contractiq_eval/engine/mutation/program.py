"""What gets mutated: a suite's own gates, or a user's gate."""

import multiprocessing
import os
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from importlib.util import decode_source
from pathlib import Path
from typing import Any, TypeAlias

from contractiq_eval.adapters.gates.judge import GateUnderTest
from contractiq_eval.core.errors import InputError
from contractiq_eval.core.verdict import Finding
from contractiq_eval.engine.mutation.bank import BankCase
from contractiq_eval.engine.mutation.file_access import FileWatcher
from contractiq_eval.engine.mutation.loading import MutatingImporter, forget
from contractiq_eval.engine.mutation.modules import ImportGraph, UserCode, is_library, is_own, path_in_package
from contractiq_eval.engine.mutation.mutant import Mutant
from contractiq_eval.engine.mutation.scratch import Scratch
from contractiq_eval.engine.mutation.source import SourceFile
from contractiq_eval.engine.mutation.timing import Seconds

Evaluate: TypeAlias = Callable[[BankCase], Iterator[tuple[str, Finding | None]]]
"""Gives each gate's name and finding in turn, running each gate only when it is asked for. None is a skipped gate."""

_SCALE_OF_A_WHOLE_COPY = 40


class NothingToMutateError(InputError):
    """The gate's deciding code is not Python of the user's, or this system cannot mutate it."""


class UnboundCaseError(Exception):
    """The case lacks something that every gate needs, so no gate can be asked about it."""


@dataclass(frozen=True)
class Focus:
    """What a worker runs. `changed` modules differ from the parent's. Only `gates` are run; empty means all."""

    changed: Collection[str] = ()
    gates: Collection[str] = ()
    switched_off: str | None = None


class Program(ABC):
    """Gates with their source code. Each worker loads the user's part of it anew, from a scratch copy of `root`.

    gates:      the names that findings go by.
    rules:      the modules that are declared to be mutated. Any other code of the user's that runs is mutated too.
    readers:    those that only the deep profile mutates, where this is that profile.
    left_out:   the modules that are not mutated, each with the reason.
    entries:    the references by which the gates or their suite are loaded.
    is_partial: only some of a suite's gates are under test.
    is_bundled: it holds no code of the user's, so the parent may run it, and workers inherit it with full caches.
    """

    gates: Sequence[str]
    rules: Sequence[SourceFile] = ()
    readers: Sequence[SourceFile] = ()
    word_lists: Sequence[SourceFile] = ()
    left_out: Mapping[SourceFile, str] = {}
    weakenings: Sequence[Mutant] = ()
    entries: Sequence[str] = ()
    is_suite = is_partial = is_bundled = wraps_a_grader = False
    needs_whole_copy = False
    """Set where it reads files in a way that cannot be watched, so that they must be copied beforehand."""
    description: Any = None
    """What a worker found out by loading it, for the parent to `learn`."""

    def __init__(self, root: Path, user_code: UserCode, packages: Collection[str]) -> None:
        """The files of `packages` that lie outside `root` are named from the folder that holds the package."""
        self.root, self.user_code, self._packages = root.resolve(), user_code, packages
        self.graph = ImportGraph({}, {})
        self.sources: dict[Path, SourceFile] = {}
        self.note_users_modules()

    def note_users_modules(self) -> None:
        """Those that are loaded in the parent must be loaded again in each worker, from its copy."""
        self._users_modules = self.user_code.loaded_modules()

    def __str__(self) -> str:
        return ", ".join(self.entries)

    def name_of(self, module: str, path: Path) -> str:
        """What reports call a file, which is the same on every machine."""
        is_in_project = path.is_relative_to(self.root) and not is_library(path) and not is_own(path)
        if not is_in_project and module.partition(".")[0] in self._packages:
            return path_in_package(module, path)
        return Path(os.path.relpath(path, self.root)).as_posix()

    def source(self, module: str, path: Path) -> SourceFile:
        """The file at a real path, which is read only once."""
        if path not in self.sources:
            self.sources[path] = SourceFile(module, path, self.name_of(module, path), decode_source(path.read_bytes()))
        return self.sources[path]

    def home_of(self, entry: str, modules: Mapping[Path, str]) -> Path | None:
        """The file that an entry names, among the loaded `modules`."""
        location = entry.rpartition(":")[0]
        if location.endswith(".py"):
            return (self.root / location).resolve()
        return next((path for path, name in modules.items() if name == location), None)

    def is_traced(self, path: Path) -> bool:
        return any(path == source.path for source in (*self.rules, *self.readers)) or self.user_code.holds(path)

    def traced_file(self, filename: str) -> Path | None:
        """The real file behind a file name in this worker, if it is one to mutate."""
        path = self.importer.original(filename)
        return path if path and self.is_traced(path) else None

    def renewed_by(self, changed: Collection[str]) -> frozenset[str]:
        """The modules that must be imported anew: the user's, the changed ones, and all that import those."""
        return frozenset(self._users_modules).union(self.graph.dependents(self.graph.sources.keys() & changed))

    def enter(self, folder: Path, mutants: Sequence[Mutant] = ()) -> None:
        """Move this worker into a scratch copy in `folder`. The mutants will be in force in whatever it loads."""
        self.scratch = Scratch(folder, _SCALE_OF_A_WHOLE_COPY if self.needs_whole_copy else 1)
        self.files = FileWatcher(self.scratch, self.root)
        self.importer = MutatingImporter(self.user_code, self.scratch, self.files, mutants)
        self.importer.install()
        self.files.install()
        if self.needs_whole_copy:
            self.files.fetch_project()
            self.files.dependencies.is_complete = False
        multiprocessing.set_start_method(None, force=True)  # A worker inherits one, and the gate may want to set it.

    def load(self, changed: Collection[str] = ()) -> None:
        """Import the program in this worker, with the `changed` modules run anew."""
        forget(self.renewed_by(changed))
        self._import()

    def _in_copy(self, reference: str, root: Path) -> str:
        """A reference to a Python object, with its file's path leading into the copy."""
        location, _, name = reference.rpartition(":")
        if not location.endswith(".py"):
            return reference
        return f"{self.files.fetched(root / location)}:{name}"

    def learn(self, description: Any) -> None:  # noqa: B027  (most have nothing to learn)
        """Take in, in the parent, the `description` from a worker."""

    def reads_alike(self, changed: Collection[str]) -> bool:
        """Whether a change to these modules touches only the gates that run it, and no reading that they share."""
        return False

    @abstractmethod
    def _import(self) -> None:
        """Load the gates in this worker."""

    @abstractmethod
    def prepare(self, entries: Iterable[BankCase]) -> None:
        """Do once, before the workers fork, whatever work on these cases no mutant changes."""

    @abstractmethod
    def judge(self, limit: Seconds) -> GateUnderTest:
        """The loaded gates as `fuzz` sees them. A case that takes longer than `limit` ends this worker."""

    @abstractmethod
    def evaluator(self, focus: Focus) -> Evaluate:
        """Runs the gates as they now stand in this process."""
