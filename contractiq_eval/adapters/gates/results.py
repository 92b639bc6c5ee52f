"""Turns whatever a Python gate returns or raises into JSON. Imports nothing heavy: the gate host runs it."""

import json
import numbers
import traceback
from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Any

PASS_KEYS = ("passed", "Passed", "pass", "pass_", "success")
SCORE_KEYS = ("score", "Score")
REASON_KEYS = ("reason", "explanation", "message")
_LONGEST_TEXT = 2000
_LONGEST_LIST = 200


def _plain(value: Any) -> object:
    """For what `json` cannot write."""
    if getattr(value, "shape", None) == () and hasattr(value, "item"):  # A scalar of NumPy's or PyTorch's.
        return value.item()
    if isinstance(value, numbers.Number) and not isinstance(value, complex):
        return float(value)  # type: ignore[arg-type]
    if isinstance(value, Mapping):
        return dict(value)
    return _fields(value) or repr(value)[:_LONGEST_TEXT]


def _fields(value: Any) -> dict[str, object]:
    if hasattr(value, "to_json") and isinstance(verdict := value.to_json(), dict):  # As our own Verdict has.
        return verdict
    found = {key: getattr(value, key) for key in (*PASS_KEYS, *SCORE_KEYS) if hasattr(value, key)}
    reasons = (getattr(value, key, None) for key in REASON_KEYS)
    return found and found | {"reason": next(filter(None, reasons), "")}


def _shortened(value: object) -> object:
    """A gate may return a whole document, and a reply must fit in a line and in the cache."""
    if isinstance(value, dict):
        return {key: _shortened(item) for key, item in value.items()}
    if isinstance(value, list):
        return [*map(_shortened, value[:_LONGEST_LIST])]
    return value[:_LONGEST_TEXT] if isinstance(value, str) else value


def as_json(result: object) -> object:
    if result is None or isinstance(result, bool):
        return result
    try:
        if isinstance(result, tuple) and hasattr(result, "_fields"):
            result = _fields(result) or result
        return _shortened(json.loads(json.dumps(result, default=_plain, skipkeys=True)))
    except (TypeError, ValueError, RecursionError):  # It is no verdict, but the gate did return.
        return f"a {type(result).__name__}"


def is_named(error: BaseException, names: Collection[str]) -> bool:
    """Whether the error's class, or a base of it, has one of these names, with or without its module."""
    return any(kind.__name__ == name.rpartition(".")[2] for kind in type(error).__mro__ for name in names)


def raised(error: BaseException, rejections: Collection[str]) -> dict[str, Any]:
    message = str(error)[:_LONGEST_TEXT]
    if is_named(error, rejections):
        return {"rejected": message}
    *_, (frame, line) = traceback.walk_tb(error.__traceback__)
    site = f"{type(error).__name__} at {Path(frame.f_code.co_filename).name}:{line}"
    return {"raised": site, "message": message, "isAssertion": isinstance(error, AssertionError)}
