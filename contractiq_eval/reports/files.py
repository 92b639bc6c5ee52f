"""Writes a report in every format."""

from dataclasses import replace
from pathlib import Path

from contractiq_eval.core.report import Note, Report, Section
from contractiq_eval.files.writing import write_json, write_text
from contractiq_eval.reports.junit import render_junit
from contractiq_eval.reports.markdown import render_markdown
from contractiq_eval.reports.page import render_page
from contractiq_eval.reports.provenance import stamped
from contractiq_eval.reports.stored import FILE, report_json

_LEFT_OUT = Note("Details that quote real questions or answers are left out. --include-text keeps them.")


def _without_private_blocks(section: Section) -> Section:
    public = [block for block in section.blocks if not block.private]
    return section if len(public) == len(section.blocks) else replace(section, blocks=[*public, _LEFT_OUT])


def write_reports(report: Report, folder: Path, *, include_text: bool) -> None:
    """Nothing is written until every format has rendered, so that a fault cannot leave reports of two runs."""
    sections = report.sections if include_text else [*map(_without_private_blocks, report.sections)]
    report = replace(report, sections=sections, provenance=stamped(report.provenance))
    pages = {"report.md": render_markdown(report), "junit.xml": render_junit(report)}
    if report.command == "harden":
        pages["report.html"] = render_page(report)
    # First, because it renders as it writes.
    write_json(folder / FILE, report_json(report))
    for name, text in pages.items():
        write_text(folder / name, text)
