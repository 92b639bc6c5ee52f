"""junit.xml: a test suite for each section, and a test case for each check."""

from collections.abc import Sequence
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from contractiq_eval.core.report import Check, Report, Section, Status
from contractiq_eval.reports.layout import block_lines
from contractiq_eval.reports.provenance import facts
from contractiq_eval.reports.summary import headline
from contractiq_eval.reports.text import clipped, one_line, visible

_TAGS = {Status.FAILED: "failure", Status.ERROR: "error", Status.SKIPPED: "skipped", Status.WAIVED: "skipped"}
# libxml2, which many CI servers read with, refuses a text node of ten million bytes.
_TEXT_CHARACTERS = 200_000
_MESSAGE_CHARACTERS = 1_000


def _counts(checks: Sequence[Check]) -> dict[str, str]:
    tags = [_TAGS.get(check.status) for check in checks]
    return {"tests": str(len(tags)), "failures": str(tags.count("failure")), "errors": str(tags.count("error"))}


def _add_case(suite: Element, check: Check) -> None:
    case = SubElement(suite, "testcase", classname=suite.attrib["name"], name=one_line(check.name), time="0")
    if tag := _TAGS.get(check.status):
        message = one_line(clipped(check.message, _MESSAGE_CHARACTERS)) or check.status.value
        outcome = SubElement(case, tag, type=check.status.value, message=message)
        outcome.text = visible(clipped(check.message, _TEXT_CHARACTERS))


def _suite(report: Report, section: Section) -> Element:
    name = report.command if section.name == report.command else f"{report.command}.{section.name}"
    skipped = sum(_TAGS.get(check.status) == "skipped" for check in section.checks)
    suite = Element("testsuite", _counts(section.checks), name=one_line(name), skipped=str(skipped), time="0")
    properties = SubElement(suite, "properties")
    for key, words in facts(report.provenance).items():
        SubElement(properties, "property", name=one_line(key), value=one_line(words))
    for check in section.checks:
        _add_case(suite, check)
    blocks = ("\n".join(line.plain for line in block_lines(block)) for block in [*section.causes, *section.blocks])
    output = "\n\n".join(filter(None, [visible(section.summary), *blocks]))
    SubElement(suite, "system-out").text = clipped(output, _TEXT_CHARACTERS)
    return suite


def render_junit(report: Report) -> str:
    sections = list(report.sections)
    if not report.passed and not any(check.status.is_bad for section in sections for check in section.checks):
        # A CI server would show an empty or wholly skipped run as green.
        reason = headline(report)
        sections.append(Section("verdict", reason, [Check("something was checked", Status.FAILED, reason)]))
    root = Element("testsuites", _counts([c for section in sections for c in section.checks]), name="contractiq-eval")
    root.extend([_suite(report, section) for section in sections])
    indent(root)
    return f'<?xml version="1.0" encoding="utf-8"?>\n{tostring(root, encoding="unicode")}\n'
