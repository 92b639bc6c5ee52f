"""Watches a worker's use of files: it fills the scratch copy just in time, and notes what the gate depends on."""

import os
import re
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import wraps
from pathlib import Path
from typing import Any

from contractiq_eval.engine.mutation.scratch import Scratch

_CHANGING = frozenset(f"os.{name}" for name in ("remove", "mkdir", "chmod", "chown", "truncate", "utime", "setxattr"))
_LINKING = frozenset({"os.link", "os.symlink"})
_MOVING = frozenset({"os.rename", "os.rmdir", "shutil.rmtree"})
_LISTING = frozenset({"os.listdir", "os.scandir"})
_COMMAND_PLACES = {"subprocess.Popen": 1, "os.system": 0, "os.exec": 1, "os.posix_spawn": 1}
_NETWORK = frozenset({"socket.connect", "socket.sendto"})
_EVENTS = frozenset(
    {"open", "sqlite3.connect", *_CHANGING, *_LINKING, *_MOVING, *_LISTING, *_COMMAND_PLACES, *_NETWORK}
)
_WORD = re.compile(r"""[^\s'"`;|&<>=(),*?]{1,1000}""")
_SCRIPTS = (".py", ".js", ".mjs", ".cjs", ".ts", ".sh", ".rb", ".pl")


@dataclass
class Dependencies:
    """What a run of the gate depended on, by the paths of the real files."""

    read: set[Path] = field(default_factory=set)
    """Those that it opened or asked about, whether or not they exist."""
    opened: set[Path] = field(default_factory=set)
    """Those that it opened in the copy."""
    listed: set[Path] = field(default_factory=set)
    scripts: set[Path] = field(default_factory=set)
    """The user's scripts that it handed to another program."""
    is_complete: bool = True
    """False once it has started a program or used the network, whose answers may change unseen."""

    def update(self, other: "Dependencies") -> None:
        self.read |= other.read
        self.opened |= other.opened
        self.listed |= other.listed
        self.scripts |= other.scripts
        self.is_complete &= other.is_complete


class FileWatcher:
    """A lasting hook on this process's file operations. `project` is the real folder that the gate runs in."""

    def __init__(self, scratch: Scratch, project: Path) -> None:
        self.dependencies = Dependencies()
        self._scratch, self._project = scratch, project
        self._lock, self._is_busy = threading.RLock(), False
        self._originals: dict[tuple[str, str], Path] = {}

    def install(self) -> None:
        sys.addaudithook(self._on_event)
        for name in ("stat", "lstat", "access", "readlink"):  # These raise no audit event.
            setattr(os, name, self._fetching_first(getattr(os, name)))
        change_folder = os.chdir

        def chdir(path: Any) -> None:
            if not isinstance(path, int):
                real = Path(os.fsdecode(path)).resolve()
                path = self.fetched(real) if real.is_relative_to(self._project) else path
            change_folder(path)

        os.chdir = chdir
        os.environ["PWD"] = str(self.fetched(self._project))
        change_folder(os.environ["PWD"])

    def fetched(self, original: Path) -> Path:
        """The copy of a real file or folder."""
        with self._own_work():
            return self._scratch.fetch(self._scratch.copy_of(original))

    def fetch_project(self) -> None:
        with self._own_work():
            self._scratch.fetch_tree(self._scratch.copy_of(self._project))

    @contextmanager
    def _own_work(self) -> Iterator[bool]:
        """Copying uses files too. Gives whether this is the gate's own operation, and not one of those."""
        with self._lock:
            was_busy, self._is_busy = self._is_busy, True
            try:
                yield not was_busy
            finally:
                self._is_busy = was_busy

    def _fetching_first(self, function: Callable[..., Any]) -> Callable[..., Any]:
        @wraps(function)
        def fetch_and_call(path: Any, *arguments: Any, **options: Any) -> Any:
            with self._own_work() as is_gates:
                if is_gates:
                    self._read(path)
            return function(path, *arguments, **options)

        for group in (os.supports_fd, os.supports_dir_fd, os.supports_follow_symlinks, os.supports_effective_ids):
            if function in group:
                group.add(fetch_and_call)
        return fetch_and_call

    def _on_event(self, event: str, arguments: tuple[Any, ...]) -> None:
        # Modules are looked for among the real files, so the importer's listing of a folder needs no copies.
        if event not in _EVENTS or (event in _LISTING and "importlib" in sys._getframe(1).f_code.co_filename[:18]):
            return
        with self._own_work() as is_gates:
            if not is_gates:
                return
            if event in _COMMAND_PLACES:
                self._start(arguments[_COMMAND_PLACES[event]], arguments[2] if event == "subprocess.Popen" else None)
            elif event in _NETWORK:
                self.dependencies.is_complete = False
            else:
                self._use(event, arguments)

    def _use(self, event: str, arguments: tuple[Any, ...]) -> None:
        name = arguments[0]
        if event in _LISTING:
            if folder := _absolute("." if name is None else name):
                self._scratch.fetch_entries(folder)
                self.dependencies.listed.add(self._scratch.original_of(self._scratch.fetch(folder)))
        elif event == "open":
            if arguments[2] & (os.O_WRONLY | os.O_RDWR):
                self._change(name)
            if not arguments[2] & (os.O_WRONLY | os.O_TRUNC) and (path := self._read(name)) and path != _absolute(name):
                self.dependencies.opened.add(path)
        elif event == "sqlite3.connect":
            file = os.fsdecode(name).removeprefix("file:").partition("?")[0]
            self._change(file)
            self._read(file)
            self._read(f"{file}-wal")
        else:
            for changed in arguments[: 2 if event in (*_LINKING, "os.rename") else 1]:
                if (path := self._change(changed)) and event in _MOVING:
                    self._scratch.fetch_tree(path)

    def _read(self, name: object) -> Path | None:
        """Gives the real file's path."""
        if not isinstance(name, str | bytes | os.PathLike):
            return None
        if (key := (_folder(), os.fsdecode(name))) not in self._originals:
            path, scratch = Path(*key), self._scratch
            self._originals[key] = scratch.original_of(scratch.fetch(path)) if scratch.holds(path) else path
            if not scratch.folder.is_relative_to(path):  # The way to the copy is no part of the project.
                self.dependencies.read.add(self._originals[key])
        return self._originals[key]

    def _change(self, name: Any) -> Path | None:
        """Refuses the few relative paths that lead out of the copy, as by more `..` than there are folders."""
        if (path := _absolute(name)) is None:
            return None
        if self._scratch.holds(path):
            target = self._scratch.fetch(path)
            escapes = not self._scratch.holds(target) and not target.is_char_device() and not target.is_fifo()
        else:
            escapes = not Path(os.fsdecode(name)).is_absolute() and path.resolve().is_relative_to(self._project)
        if escapes:
            raise PermissionError(f"{os.fsdecode(name)} lies outside the copy of the project that mutants run in")
        return path

    def _start(self, command: Any, folder: object) -> None:
        """Another program cannot be watched, so it gets whatever its command names, and the project, beforehand."""
        self.dependencies.is_complete = False
        text = " ".join(map(os.fsdecode, command if isinstance(command, list | tuple) else [command]))
        base = _absolute(folder or ".") or Path()
        endings = ("", ".py") if "python" in text else ("",)  # `-m helper` names helper.py.
        for path in {base, *(base / f"{word}{ending}" for word in _WORD.findall(text[:4000]) for ending in endings)}:
            if self._scratch.holds(path):
                original = self._scratch.original_of(self._scratch.fetch(path))
                if os.path.isdir(original):  # noqa: PTH112  (Path's raises on a word that is too long for a name)
                    self._scratch.fetch_tree(path)
                elif original.suffix in _SCRIPTS and os.path.lexists(original):
                    self.dependencies.scripts.add(original)
        self.fetch_project()


def _folder() -> str:
    """The working folder, which a mutant may have deleted."""
    try:
        return os.getcwd()  # noqa: PTH109  (a Path costs too much on every file operation)
    except FileNotFoundError:
        return os.devnull


def _absolute(name: object) -> Path | None:
    """None for a file descriptor."""
    return Path(_folder(), os.fsdecode(name)) if isinstance(name, str | bytes | os.PathLike) else None
