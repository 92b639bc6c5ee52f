"""Writes a report in every format."""

from pathlib import Path

from contractiq_eval.core.report import Report
from contractiq_eval.files.writing import write_json


def write_reports(report: Report, folder: Path, *, include_text: bool) -> None:
    data = (
        report.sections[0].data if len(report.sections) == 1 else {"stages": {s.name: s.data for s in report.sections}}
    )
    write_json(folder / "report.json", {**data, "passed": report.passed, "provenance": report.provenance})
