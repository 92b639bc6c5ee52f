"""Finds the lines and the words in which two texts differ."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from itertools import groupby

from contractiq_eval.reports.text import clipped, visible

# An amount, a date, an operator such as `<=` and a character that has been spelt out are each one word.
_WORD = re.compile(r"<U\+[0-9A-F]+>|\d+(?:[.,/-]\d+)+|\w+|[<>=!]=|.", re.DOTALL)
_CONTEXT_LINES = 2
_CONTEXT_CHARACTERS = 300
_MAX_COMPARISONS = 250_000


@dataclass(frozen=True)
class DiffPart:
    text: str
    changed: bool = False


Line = Sequence[DiffPart]


@dataclass(frozen=True)
class Hunk:
    """Lines that stand opposite each other. Their text has been made visible."""

    before: Sequence[Line]
    after: Sequence[Line]
    changed: bool


def _shared_start(old: list[str], new: list[str]) -> int:
    shortest = min(len(old), len(new))
    return next((index for index in range(shortest) if old[index] != new[index]), shortest)


def _stretches(old: list[str], new: list[str]) -> Iterator[tuple[bool, list[str], list[str]]]:
    """Each stretch as (changed, old items, new items). Matching is quadratic, so a huge middle changes as a whole."""
    head = _shared_start(old, new)
    tail = _shared_start(old[head:][::-1], new[head:][::-1])
    old_middle, new_middle = old[head : len(old) - tail], new[head : len(new) - tail]
    if head:
        yield False, old[:head], new[:head]
    if len(old_middle) * len(new_middle) > _MAX_COMPARISONS:
        yield True, old_middle, new_middle
    else:
        for tag, old_start, old_end, new_start, new_end in SequenceMatcher(None, old_middle, new_middle).get_opcodes():
            yield tag != "equal", old_middle[old_start:old_end], new_middle[new_start:new_end]
    if tail:
        yield False, old[-tail:], new[-tail:]


def _lines(spans: list[DiffPart]) -> list[Line]:
    lines: list[list[DiffPart]] = [[]]
    for changed, neighbours in groupby(spans, key=lambda span: span.changed):
        first, *rest = "".join(span.text for span in neighbours).split("\n")
        lines[-1].append(DiffPart(first, changed))
        lines += [[DiffPart(text, changed)] for text in rest]
    return [[span for span in line if span.text] for line in lines]


def _changed_hunk(old: list[str], new: list[str]) -> Hunk:
    stretches = list(_stretches(_WORD.findall("\n".join(old)), _WORD.findall("\n".join(new))))
    before, after = [], []
    for index, (changed, old_words, new_words) in enumerate(stretches):
        # A lone space that two rewritten phrases happen to share would only chop the mark into pieces.
        is_marked = changed or (old_words == [" "] and 0 < index < len(stretches) - 1)
        before.append(DiffPart("".join(old_words), is_marked))
        after.append(DiffPart("".join(new_words), is_marked))
    return Hunk(_lines(before) if old else [], _lines(after) if new else [], changed=True)


def _context_hunk(lines: list[str]) -> Hunk:
    lines = [clipped(line, _CONTEXT_CHARACTERS) for line in lines]
    hidden = len(lines) - 2 * _CONTEXT_LINES
    if hidden > 1:
        lines = [*lines[:_CONTEXT_LINES], f"… {hidden} equal lines …", *lines[-_CONTEXT_LINES:]]
    shown = [[DiffPart(line)] for line in lines]
    return Hunk(shown, shown, changed=False)


def hunks(before: str, after: str) -> list[Hunk]:
    old, new = visible(before).split("\n"), visible(after).split("\n")
    if old[-1] == new[-1] == "" and min(len(old), len(new)) > 1:
        old, new = old[:-1], new[:-1]
    return [
        _changed_hunk(old_lines, new_lines) if changed else _context_hunk(old_lines)
        for changed, old_lines, new_lines in _stretches(old, new)
    ]
