"""Picks out the names that an answer may repeat, so that "May, Day and Price Ltd" is never read as prose."""

from collections.abc import Iterable
from itertools import groupby

from contractiq_eval.prose.folding import fold

_PUNCTUATION = ".,?!:;\"'“”()"
_MOST_NAMES = 20


def names_in(question: str, titles: Iterable[str]) -> list[str]:
    """Each title, and each run of its words that the question shares, folded and the longest first."""
    asked = {word.strip(_PUNCTUATION) for word in fold(question).split()}
    names = set()
    for title in map(fold, set(titles)):
        runs = groupby(title.split(), key=lambda word: word.strip(_PUNCTUATION) in asked)
        names |= {title, *(" ".join(run) for is_shared, run in runs if is_shared)}
    proper = {name.strip(" .") for name in names if not name.islower()}
    return sorted(filter(None, proper), key=lambda name: (-len(name), name))[:_MOST_NAMES]
