"""A path leads to one value inside a record, so that an edit can leave all the others as they were."""

import re
from typing import Any

Path = tuple[str | int, ...]


def parse_path(text: str) -> Path:
    """The path that `result.text` or `choices[0].message.content` names."""
    return tuple(int(step) if re.fullmatch(r"-?[0-9]+", step) else step for step in re.findall(r"[^.\[\]]+", text))


def format_path(path: Path) -> str:
    return "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in path).removeprefix(".")


def value_at(value: Any, path: Path) -> Any:
    """The value there, or None where the path leads nowhere."""
    for step in path:
        if isinstance(value, dict):
            value = value.get(step)
        elif isinstance(value, list) and isinstance(step, int) and -len(value) <= step < len(value):
            value = value[step]
        else:
            return None
    return value


def with_value(value: Any, path: Path, new: object) -> Any:
    """A copy with `new` at the path. It shares all that is off the path with the original."""
    if not path:
        return new
    copy = value.copy()
    copy[path[0]] = with_value(value_at(value, path[:1]), path[1:], new)
    return copy
