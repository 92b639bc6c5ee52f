import json
import platform
from dataclasses import replace

import pytest

from contractiq_eval.core.report import Check, Figure, Report, Section, Status
from contractiq_eval.reports.files import write_reports
from tests.reports.samples import FAILING, saying


def written(report, folder, include_text=False):
    write_reports(report, folder, include_text=include_text)
    return {path.name: path.read_text(encoding="utf-8") for path in folder.iterdir()}


@pytest.mark.parametrize("command", ["harden", "fuzz", "mutate", "check"])
def test_the_commands_that_attack_a_gate_have_a_page(tmp_path, command):
    pages = written(replace(FAILING, command=command), tmp_path).keys() - {"report.json", "report.md", "junit.xml"}
    assert pages == (set() if command == "check" else {"report.html"})


def test_real_text_is_kept_only_on_request(tmp_path):
    def holders(include_text):
        return {name for name, text in written(FAILING, tmp_path, include_text).items() if "own words" in text}

    assert holders(False) == set()
    assert holders(True) == {"report.md", "junit.xml", "report.html"}


def test_json_has_the_verdict_the_provenance_and_every_stage(tmp_path):
    stored = json.loads(written(FAILING, tmp_path)["report.json"])
    assert (stored["formatVersion"], stored["command"], stored["passed"]) == (1, "harden", False)
    assert stored["provenance"].keys() == {"seed", "datasetSha256", "generatedAtUtc", "versions"}
    assert stored["provenance"]["versions"]["python"] == platform.python_version()
    assert stored["stages"]["fuzz"] == {"misses": 1}
    assert [section["status"] for section in stored["sections"]] == ["passed", "failed", "skipped"]
    assert stored["sections"][1]["figures"] == [{"name": "miss rate", "value": 0.25, "higherIsBetter": False}]


def test_a_lone_section_has_its_data_at_the_top_but_cannot_change_the_verdict(tmp_path):
    data, figures = {"mode": "offline", "passed": True}, [Figure("undefined", float("nan"), True)]
    section = Section("scenarios", "bad", [Check("acme", Status.FAILED)], figures=figures, data=data)
    stored = json.loads(written(Report("run", [section]), tmp_path)["report.json"])
    assert (stored["mode"], stored["passed"], stored["sections"][0]["figures"]) == ("offline", False, [])


def test_half_a_surrogate_pair_can_be_written(tmp_path):
    assert json.loads(written(saying("\ud800"), tmp_path)["report.json"])["sections"][0]["name"] == "\ud800"


@pytest.mark.parametrize(
    "broken", [Section("json", "", [], data={"value": object()}), Section("text", "", [Check(7, Status.FAILED)])]
)
def test_a_report_that_cannot_be_rendered_leaves_the_old_one_whole(tmp_path, broken):
    before = written(FAILING, tmp_path)
    with pytest.raises(TypeError):
        write_reports(Report("harden", [broken]), tmp_path, include_text=False)
    assert {path.name: path.read_text(encoding="utf-8") for path in tmp_path.iterdir()} == before
