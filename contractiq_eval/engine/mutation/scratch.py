"""A copy of the user's folder for their gate to run in, since a mutant may write where the gate never would."""

import shutil
from collections import deque
from collections.abc import Collection, Iterable
from contextlib import suppress
from pathlib import Path

_MOST_FILES = 3000
_MOST_BYTES = 50_000_000
_LEFT_OUT = ("__pycache__", "TestResults", ".git")


def _holds_tools(folder: Path) -> bool:
    return folder.name.startswith(".") or folder.name == "node_modules" or (folder / "pyvenv.cfg").exists()


class Scratch:
    """Mirrors absolute paths below `folder`, so that relative paths between the copied folders still hold."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder.resolve()
        self._files_left, self._bytes_left = _MOST_FILES, _MOST_BYTES

    def copy_of(self, path: Path) -> Path:
        return self.folder.joinpath(*path.resolve().parts[1:])

    def original_of(self, copy: Path) -> Path:
        return Path(self.folder.anchor, copy.relative_to(self.folder)) if copy.is_relative_to(self.folder) else copy

    def fill(self, folders: Iterable[Path], left_out: Collection[Path]) -> None:
        """Copies the nearest files first. Tools' folders, and whatever is past the limits, are linked to instead."""
        skipped = {self.folder, *(path.resolve() for path in left_out)}
        waiting = deque(dict.fromkeys(folder.resolve() for folder in folders))
        for folder in waiting:
            self.copy_of(folder).mkdir(parents=True, exist_ok=True)
        skipped.update(waiting)
        while waiting:
            folder = waiting.popleft()
            with suppress(OSError):
                for path in sorted(folder.iterdir()):
                    with suppress(OSError):  # What cannot be read here, the gate cannot read either.
                        if path.name not in _LEFT_OUT and path not in skipped and self._place(path):
                            waiting.append(path)

    def _place(self, path: Path) -> bool:
        """True for a folder whose content is still to be copied."""
        copy = self.copy_of(path.parent) / path.name
        self._files_left -= 1
        if path.is_dir() and (
            copy.exists() or (self._files_left > 0 and not path.is_symlink() and not _holds_tools(path))
        ):
            copy.mkdir(exist_ok=True)
            return True
        if path.is_file() and self._files_left > 0 and path.stat().st_size <= self._bytes_left:
            self._bytes_left -= path.stat().st_size
            shutil.copy(path, copy)
        else:
            copy.symlink_to(path)
        return False
