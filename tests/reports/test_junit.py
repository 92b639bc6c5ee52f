from xml.etree.ElementTree import fromstring

import pytest
from hypothesis import given

from contractiq_eval.core.report import Report, Section
from contractiq_eval.reports.junit import render_junit
from contractiq_eval.reports.text import visible
from tests.reports.samples import FAILING, REPLAY, hostile_text, saying


def parsed(report):
    return fromstring(render_junit(report).encode())


def test_each_check_is_a_test_case_and_the_counts_agree():
    root = parsed(FAILING)
    fuzz = root.find("testsuite[@name='harden.fuzz']")
    assert {case.get("name"): [child.tag for child in case] for case in fuzz.iter("testcase")} == {
        "wrong_amount": ["failure"],
        "wrong_date": ["error"],
        "wrong_notice": ["skipped"],
        "wrong_party": [],
    }
    assert [fuzz.get(count) for count in ("tests", "failures", "errors", "skipped")] == ["4", "1", "1", "1"]
    assert [root.get(count) for count in ("tests", "failures", "errors")] == ["6", "1", "1"]
    assert fuzz.find("properties/property[@name='seed']").get("value") == "7"
    assert REPLAY in fuzz.findtext("system-out")


@pytest.mark.parametrize("sections", [[], [Section("fuzz", "none", [])], [Section.skipped("fuzz", "no attacks")]])
def test_a_run_that_checked_nothing_is_red(sections):
    assert parsed(Report("fuzz", sections)).get("failures") == "1"


@given(hostile_text)
def test_hostile_text_stays_text(text):
    root = parsed(saying(text))
    assert [element.tag for element in root.iter()] == [element.tag for element in parsed(saying("plain")).iter()]
    assert root.findtext(".//failure") == visible(text)
