"""A worker's private copy of the user's files, since a mutant may write where the gate never would.

The copy mirrors the whole file system, so every relative path holds, and it is filled as paths are asked for.
No link in it leads to a real file or folder.
"""

import os
import shutil
from collections import deque
from contextlib import suppress
from pathlib import Path

_MOST_FILES = 3000
_MOST_BYTES = 50_000_000
_NEVER_IN_BULK = ("__pycache__", "TestResults", ".git")


class Scratch:
    """The mirror of the file system below `folder`. `scale` multiplies the limits on what is copied in bulk."""

    def __init__(self, folder: Path, scale: int = 1) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self.folder = folder.resolve()
        self._files_left, self._bytes_left = _MOST_FILES * scale, _MOST_BYTES * scale
        self._placed: set[Path] = set()
        self._placeholders: set[Path] = set()
        self._resolved: dict[Path, Path] = {}
        self._listed: set[Path] = set()
        self._filled: set[Path] = set()

    def holds(self, path: Path) -> bool:
        return path.is_relative_to(self.folder)

    def copy_of(self, path: Path) -> Path:
        """The place of an absolute path in the mirror."""
        return path if self.holds(path) else self.folder.joinpath(*path.parts[1:])

    def original_of(self, copy: Path) -> Path:
        return Path(self.folder.anchor, copy.relative_to(self.folder)) if self.holds(copy) else copy

    def fetch(self, path: Path) -> Path:
        """Copy the file at an absolute path, and make each folder and link on the way. Gives where the path leads."""
        if path not in self._resolved:
            if path != path.parent:
                path_here = self.fetch(path.parent) / path.name
                self._resolved[path] = path_here  # A loop of links ends here.
                if path.name != ".." and self.holds(path_here):
                    self._place(path_here)
                    if os.path.islink(path_here):  # noqa: PTH114  (Path's raises on a name that is too long)
                        self.fetch(path_here.parent / path_here.readlink())
            self._resolved[path] = Path(os.path.realpath(path))
        return self._resolved[path]

    def fetch_entries(self, path: Path) -> None:
        """Make all that a folder lists. A file past the limits is an empty placeholder until it is fetched."""
        folder = self.fetch(path)
        if folder not in self._listed and self.holds(folder):
            self._listed.add(folder)
            for original in _entries(self.original_of(folder)):
                self._place(folder / original.name, in_bulk=True)

    def fetch_tree(self, path: Path) -> None:
        """Copy what lies below a folder as far as the limits allow: the nearest first, and tools' folders last."""
        waiting, tools = deque([path]), deque[Path]()
        while (queue := waiting or tools) and self._files_left > 0:
            folder = self.fetch(queue.popleft())
            if folder in self._filled or not self.holds(folder) or self.folder.parent == self.original_of(folder):
                continue
            self._filled.add(folder)
            self.fetch_entries(folder)
            for original in _entries(self.original_of(folder)):
                if original.name not in _NEVER_IN_BULK and (original.is_symlink() or original.is_dir()):
                    is_for_tools = original.name == "node_modules" or os.path.lexists(original / "pyvenv.cfg")
                    (tools if is_for_tools else queue).append(folder / original.name)

    def _place(self, copy: Path, *, in_bulk: bool = False) -> None:
        """Each path is placed once, so that what the gate deletes or rewrites stays so."""
        original = self.original_of(copy)
        with suppress(OSError):  # What cannot be read here, the gate cannot read either.
            if copy in self._placeholders and not in_bulk:
                self._placeholders.remove(copy)
                shutil.copy2(original, copy)
            if copy in self._placed:
                return
            self._placed.add(copy)
            self._files_left -= in_bulk
            if os.path.lexists(copy):
                return
            if original.is_symlink():
                copy.symlink_to(self.copy_of(Path(os.path.realpath(original))))
            elif original.is_dir():
                copy.mkdir()
            elif original.is_file():
                self._place_file(original, copy, in_bulk=in_bulk)
            elif original.exists():  # A device, pipe or socket has no content to harm.
                copy.symlink_to(original)

    def _place_file(self, original: Path, copy: Path, *, in_bulk: bool) -> None:
        size = original.stat().st_size
        if in_bulk and (size > self._bytes_left or self._files_left < 0):
            with copy.open("wb") as placeholder:
                placeholder.truncate(size)
            self._placeholders.add(copy)
        else:
            self._bytes_left -= size * in_bulk
            shutil.copy2(original, copy)


def _entries(folder: Path) -> list[Path]:
    try:
        return sorted(folder.iterdir())
    except OSError:
        return []
