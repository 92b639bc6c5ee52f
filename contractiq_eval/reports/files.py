"""Writes a report in every format."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from contractiq_eval.core.errors import InputError
from contractiq_eval.core.report import Block, Diff, Note, Report, Section
from contractiq_eval.files.writing import write_json, write_text
from contractiq_eval.reports.junit import render_junit
from contractiq_eval.reports.markdown import render_markdown
from contractiq_eval.reports.page import render_page
from contractiq_eval.reports.provenance import stamped
from contractiq_eval.reports.stored import FILE, read_report, report_json

_LEFT_OUT = Note("Details that quote real questions or answers are left out. --include-text keeps them.")


def _without_text(cause: Block) -> Block:
    """A cause keeps its line and its command. Its last note is ours, and the others may quote the gate."""
    if isinstance(cause, Diff) and cause.private:
        return Diff(cause.title, "", "", ("", ""), cause.notes[-1:], cause.command)
    return cause


def _for_files(section: Section, *, include_text: bool) -> Section:
    causes, blocks = (
        [block for block in own if not block.only_in_terminal] for own in (section.causes, section.blocks)
    )
    if include_text or not any(block.private for block in [*causes, *blocks]):
        return replace(section, causes=causes, blocks=blocks)
    public = [block for block in blocks if not block.private]
    return replace(section, causes=[*map(_without_text, causes)], blocks=[*public, _LEFT_OUT])


def remove_reports(folder: Path) -> None:
    """Run first, so that a run which dies cannot leave an earlier one's verdict in its place."""
    with suppress(InputError):  # Files of those names that are not ours stay.
        read_report(folder / FILE)
        for name in ("report.md", "report.html", "junit.xml", "mutation.json", FILE):
            (folder / name).unlink(missing_ok=True)


def write_reports(report: Report, folder: Path, *, include_text: bool) -> None:
    """Nothing is written until every format has rendered, so that a fault cannot leave reports of two runs."""
    sections = [_for_files(section, include_text=include_text) for section in report.sections]
    report = replace(report, sections=sections, provenance=stamped(report.provenance))
    pages = {"report.md": render_markdown(report), "junit.xml": render_junit(report)}
    if report.command in ("harden", "fuzz", "mutate"):
        pages["report.html"] = render_page(report)
    # First, because it renders as it writes.
    write_json(folder / FILE, report_json(report))
    for name, text in pages.items():
        write_text(folder / name, text)
