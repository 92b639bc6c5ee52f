"""report.json, which holds no blocks and so none of the users' text."""

from math import isfinite
from pathlib import Path

from contractiq_eval.core.errors import InputError
from contractiq_eval.core.model import FormatVersion, Json, Model
from contractiq_eval.core.report import Report, Section, Status
from contractiq_eval.files.parsing import validate
from contractiq_eval.files.reading import read_json

FILE = "report.json"


class StoredCheck(Model):
    name: str
    status: Status
    message: str = ""


class StoredFigure(Model):
    name: str
    value: float
    higher_is_better: bool


class StoredSection(Model):
    name: str
    status: Status
    summary: str
    checks: tuple[StoredCheck, ...]
    figures: tuple[StoredFigure, ...]


class StoredCause(Model):
    id: str
    summary: str
    waiver: str | None = None


class StoredReport(Model):
    """The part of report.json that is the same for every command."""

    format_version: FormatVersion
    command: str
    passed: bool
    provenance: Json
    sections: tuple[StoredSection, ...]
    causes: tuple[StoredCause, ...] | None = None
    """None where the command or the release names none."""


def read_report(path: Path) -> StoredReport:
    document = read_json(path)
    if not isinstance(document, dict) or not any(key.casefold() == "formatversion" for key in document):
        raise InputError(f"{path}: not a report of contractiq-eval. Give the {FILE} that one of its commands wrote.")
    return validate(document, StoredReport, str(path))


def _section_json(section: Section) -> Json:
    return {
        "name": section.name,
        "status": section.status,
        "summary": section.summary,
        "checks": [{"name": c.name, "status": c.status, "message": c.message} for c in section.checks],
        "figures": [
            {"name": f.name, "value": f.value, "higherIsBetter": f.higher_is_better}
            for f in section.figures
            if isfinite(f.value)
        ],
    }


def report_json(report: Report) -> Json:
    sections = report.sections
    head = {"formatVersion": 1, "command": report.command, "passed": report.passed, "provenance": report.provenance}
    data = sections[0].data if len(sections) == 1 else {"stages": {section.name: section.data for section in sections}}
    if named := [section.data["causes"] for section in sections if "causes" in section.data]:
        data = data | {"causes": named[0]}
    # `head` comes twice: first for the order of the keys, and last so that no section's data can alter the verdict.
    return head | data | head | {"sections": [*map(_section_json, sections)]}
