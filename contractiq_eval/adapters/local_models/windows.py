"""Splits a text that is longer than a model's window, so that none of it is cut off."""

import re
from collections.abc import Callable

_BOUNDARIES = (re.compile(r"\n"), re.compile(r"[.!?]\s"), re.compile(r"\s"))


def windows(text: str, fits: Callable[[str], bool]) -> list[str]:
    """Pieces that each fit, and that join up to `text`."""
    if len(text) < 2 or fits(text):
        return [text]
    cut = _best_cut(text)
    return windows(text[:cut], fits) + windows(text[cut:], fits)


def _best_cut(text: str) -> int:
    """Between lines if it can, then sentences, then words. Keeping near the middle keeps the recursion shallow."""
    middle, margin = len(text) // 2, len(text) // 8 + 1
    for boundary in _BOUNDARIES:
        if cuts := [match.end() for match in boundary.finditer(text, margin, len(text) - margin)]:
            return min(cuts, key=lambda cut: abs(cut - middle))
    return middle
