"""Arranges finished sentences as a paragraph, a list, sections or a table."""

from collections.abc import Sequence
from dataclasses import dataclass

from contractiq_strategies.contract.writing.style import Layout, MarkerForm


@dataclass(frozen=True)
class Item:
    """A sentence and its label. A terse one, such as "30 days", means nothing without the label."""

    label: str
    text: str
    marker: str
    terse: bool

    @property
    def cell(self) -> str:
        return f"{self.text} {self.marker}".rstrip()

    @property
    def stopped(self) -> str:
        return self.cell if self.text.endswith("?") or self.cell.endswith(".") else f"{self.cell}."

    @property
    def sentence(self) -> str:
        return f"{self.label}: {self.stopped}" if self.terse else self.stopped


_ROWS = {
    Layout.PARAGRAPH: ("{item.sentence}", " "),
    Layout.PARAGRAPHS: ("{item.sentence}", "\n\n"),
    Layout.BULLETS: ("- {item.sentence}", "\n"),
    Layout.NUMBERED: ("{number}. {item.sentence}", "\n"),
    Layout.LABELLED: ("- **{item.label}:** {item.stopped}", "\n"),
    Layout.HEADINGS: ("### {item.label}\n{item.stopped}", "\n\n"),
    Layout.TABLE: ("| {item.label} | {item.cell} |", "\n"),
    Layout.TASKS: ("- [{box}] {item.sentence}", "\n"),
}
_MARKERS = {
    MarkerForm.SINGLE: "[{last}]",
    MarkerForm.ADJACENT: "[{first}][{last}]",
    MarkerForm.LIST: "[{first}, {last}]",
    MarkerForm.RANGE: "[{first}-{last}]",
    MarkerForm.FOOTNOTE: "[^{last}]",
    MarkerForm.LENTICULAR: "【{last}】",
}


def arrange(items: Sequence[Item], layout: Layout, table_header: str) -> str:
    row, separator = _ROWS[layout]
    rows = [row.format(item=item, number=number, box=" x"[number % 2]) for number, item in enumerate(items, start=1)]
    return separator.join([table_header, "| --- | --- |", *rows] if layout is Layout.TABLE else rows)


def marker(form: MarkerForm, first: int, last: int) -> str:
    """A marker that names `last` and, where the form holds two numbers, `first` as well."""
    if first == last and form in (MarkerForm.ADJACENT, MarkerForm.LIST, MarkerForm.RANGE):
        form = MarkerForm.SINGLE
    return _MARKERS[form].format(first=first, last=last)
