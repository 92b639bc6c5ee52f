"""Lays blocks out as lines of fixed-width text, which read the same with their colours dropped."""

import re
from collections.abc import Iterator
from itertools import zip_longest

from rich.cells import cell_len
from rich.text import Text

from contractiq_eval.core.report import Block, Diff, Note, Table
from contractiq_eval.reports.diffing import Line, hunks
from contractiq_eval.reports.text import one_line, visible

PAGE_WIDTH = 120
"""For a log or a file, whose reader's window is unknown."""

_INDENT = "  "
# Not red and green: the added words are usually the defect, and green would commend them.
_BEFORE, _AFTER = "cyan", "yellow"
_WIDEST_PADDED_CELL = 48
_NUMBER = re.compile(r"[~$+-]*\d[\d.,]*( ?(%|ms|s))?|[–-]?")


def numeric_columns(table: Table) -> set[int]:
    """The columns that hold only figures, which line up on the right."""
    with_words = {index for row in table.rows for index, cell in enumerate(row) if not _NUMBER.fullmatch(cell)}
    return set(range(len(table.columns))) - with_words


def _aligned(table: Table) -> list[str]:
    """The heading and the rows. A very long cell pushes its own row along, and widens no other."""
    columns = [[*map(one_line, cells)] for cells in zip_longest(table.columns, *table.rows, fillvalue="")]
    numeric = numeric_columns(table)
    for number, cells in enumerate(columns):
        width = max((size for size in map(cell_len, cells) if size <= _WIDEST_PADDED_CELL), default=0)
        for index, cell in enumerate(cells):
            padding = " " * (width - cell_len(cell))
            cells[index] = padding + cell if number in numeric else cell + padding
    return [(_INDENT + "  ".join(row)).rstrip() for row in zip(*columns, strict=True)]


def _table_lines(table: Table) -> Iterator[Text]:
    yield Text(one_line(table.title), "bold")
    for index, line in enumerate(_aligned(table)):
        yield Text(line, "" if index else "dim")


def _changed_lines(sign: str, colour: str, line: Line, width: int) -> Iterator[Text]:
    """The line, never broken, and beneath it carets; or, where wrapping would displace them, the words themselves."""
    text = Text.assemble((f"{sign} ", colour), *((s.text, f"bold {colour}" if s.changed else "") for s in line))
    yield text
    if len({span.changed for span in line}) < 2:
        return
    if text.cell_len <= width:
        marks = "".join(("^" if span.changed else " ") * cell_len(span.text) for span in line).rstrip()
    else:
        marks = "^ " + ", ".join(f'"{span.text}"' for span in line if span.changed)
    yield Text(f"  {marks}", colour)


def diff_lines(diff: Diff, width: int) -> Iterator[Text]:
    """The two texts in the manner of a unified diff."""
    if not (diff.before or diff.after or any(diff.labels)):
        return
    if diff.labels[0]:
        yield Text(f"--- {one_line(diff.labels[0])}", _BEFORE)
    yield Text(f"+++ {one_line(diff.labels[1])}", _AFTER)
    for hunk in hunks(diff.before, diff.after):
        if not hunk.changed:
            yield from (Text("| " + "".join(span.text for span in line)) for line in hunk.before)
            continue
        for sign, colour, lines in (("-", _BEFORE, hunk.before), ("+", _AFTER, hunk.after)):
            for line in lines:
                yield from _changed_lines(sign, colour, line, width)


def block_lines(block: Block, width: int = PAGE_WIDTH) -> Iterator[Text]:
    match block:
        case Note():
            yield Text(visible(block.text))
        case Table():
            yield from _table_lines(block)
        case Diff():
            yield Text(one_line(block.title), "bold")
            yield from (Text(_INDENT) + line for line in diff_lines(block, width - len(_INDENT)))
            yield from (Text(_INDENT + line) for note in block.notes for line in visible(note).split("\n"))
            if block.command:
                yield Text(_INDENT + one_line(block.command), "bold")
