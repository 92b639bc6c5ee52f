"""Rewrites headings, lists and tables as plain sentences, so that a value always follows its label and a colon."""

from collections.abc import Container, Iterator
from itertools import groupby, pairwise

FULL_STOP = -1
COLON = -2

_LONGEST_LABEL = 16
_ENDINGS = frozenset(".!?:")

_Cell = list[int]


def reading_order(words: list[str], quantities: Container[int]) -> list[int]:
    """Places in `words`, with FULL_STOP and COLON put in. `quantities` holds the place where each one starts."""
    starts = [place for place, word in enumerate(words) if word[0] == "\n"]
    lines = [range(start + 1, stop) for start, stop in pairwise([*starts, len(words)]) if stop > start + 1]
    order = [FULL_STOP]
    for is_table, group in groupby(lines, key=lambda line: "|" in words[line.start : line.stop]):
        if is_table:
            order += _table([_cells(words, line) for line in group], words, quantities)
        else:
            for line in group:
                order += line
                order += _line_end(words, line)
    return [*order, FULL_STOP]


def _line_end(words: list[str], line: range) -> list[int]:
    """A line with no closing mark is a heading, and labels the next, unless it is a list item or has its own label."""
    if words[line[-1]] in _ENDINGS:
        return []
    mark = words[line.start - 1].strip()
    is_heading = "#" in mark or not (mark or ":" in words[line.start : line.stop])
    return [COLON if is_heading else FULL_STOP]


def _cells(words: list[str], line: range) -> list[_Cell]:
    bars = [line.start - 1, *(place for place in line if words[place] == "|"), line.stop]
    cells = [list(range(bar + 1, stop)) for bar, stop in pairwise(bars)]
    return cells[not cells[0] : len(cells) - (not cells[-1])]


def _table(rows: list[list[_Cell]], words: list[str], quantities: Container[int]) -> Iterator[int]:
    has_header = len(rows) > 1 and all(words[place] in ":-" for cell in rows[1] for place in cell)
    header, body = (rows[0], rows[2:]) if has_header else ([], rows)
    yield FULL_STOP
    for row in body:
        # One row under many headings has no label of its own, and nor has a row that starts with a value.
        is_labelled = (len(body) > 1 or len(row) == 2 or not header) and not _is_a_value(row, quantities)
        is_a_pair = is_labelled and len(row) == 2 and len(body) > 1
        for column, cell in enumerate(row):
            if column == 0 and is_labelled and len(row) > 1:
                continue
            yield from row[0][:_LONGEST_LABEL] if is_labelled and column else ()
            yield from header[column][:_LONGEST_LABEL] if column < len(header) and not is_a_pair else ()
            yield from (COLON, *cell, FULL_STOP)
        # A lone row of two cells may still be a label and its answer, under headings that say nothing.
        if header and is_labelled and len(body) == 1 and not any(place in quantities for place in row[1]):
            yield from (*row[0][:_LONGEST_LABEL], COLON, *row[1], FULL_STOP)
    for cell in header:
        if any(place in quantities for place in cell):
            yield from (*cell, FULL_STOP)


def _is_a_value(row: list[_Cell], quantities: Container[int]) -> bool:
    return any(place in quantities for cell in row[:1] for place in cell[:1])
