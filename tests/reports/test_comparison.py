import json

import pytest

from contractiq_eval.core.report import Check, Figure, Report, Section, Status
from contractiq_eval.reports.files import write_reports


def stage(name="fuzz", figures=(), **statuses):
    checks = [Check(check, Status(status)) for check, status in statuses.items() if status]
    return Section(name, "", [Check("steady", Status.PASSED), *checks], figures=figures)


@pytest.fixture
def compare(cli, tmp_path):
    def run(before, after, *options):
        for seed, (name, sections) in enumerate({"before": before, "after": after}.items()):
            write_reports(Report("fuzz", sections, {"seed": seed}), tmp_path / name, include_text=False)
        result = cli("compare", "before", "after/report.json", *options)
        if result.code != 2:
            changes = json.loads((tmp_path / "TestResults/compare/report.json").read_text())["changes"]
            result.directions = {change["name"]: change["direction"] for change in changes}
        return result

    return run


@pytest.mark.parametrize(
    ("before", "after", "direction"),
    [
        ("passed", "failed", "worse"),
        ("passed", "skipped", "worse"),
        ("passed", "waived", "worse"),
        ("waived", "error", "worse"),
        (None, "failed", "worse"),
        ("failed", "passed", "better"),
        ("failed", None, "better"),
        (None, "passed", "new"),
        ("passed", None, "gone"),
        ("failed", "waived", "changed"),
        ("failed", "error", "changed"),
        ("failed", "failed", None),
    ],
)
def test_a_check_moves(compare, before, after, direction):
    result = compare([stage(amount=before)], [stage(amount=after)])
    assert result.directions.get("amount") == direction
    assert result.code == (1 if direction == "worse" else 0)
    assert ("amount" in result.out) == bool(direction)


@pytest.mark.parametrize(
    ("before", "after", "higher_is_better", "tolerance", "direction"),
    [
        (90, 80, True, 0, "worse"),
        (90, 80, False, 0, "better"),
        (0.3, 0.1 + 0.2, False, 0, None),
        (100, 109, False, 10, None),
        (100, 111, False, 10, "worse"),
        (0, 0.01, False, 10, "worse"),
    ],
)
def test_a_figure_moves(compare, before, after, higher_is_better, tolerance, direction):
    old, new = ([stage(figures=[Figure("score", value, higher_is_better)])] for value in (before, after))
    assert compare(old, new, "--tolerance", tolerance).directions.get("score") == direction


@pytest.mark.parametrize("after", [[], [Section.skipped("mutation", "not Python")], [Section("mutation", "", [])]])
def test_a_failure_is_not_mended_by_leaving_its_stage_out(compare, after):
    result = compare([stage(), stage("mutation", survivor="failed")], [stage(), *after])
    assert result.directions
    assert "better" not in result.directions.values()


def test_a_failure_is_not_mended_by_running_fewer_checks(compare):
    result = compare([stage(amount="failed", date="passed")], [stage()])
    assert result.directions["amount"] == "gone"


def test_it_says_when_the_runs_differ_in_set_up_or_still_fail(compare):
    out = compare([stage(amount="failed")], [stage(amount="failed")]).out
    assert "seed" in out
    assert "no change (the newer run itself failed)" in out


def test_reports_with_nothing_in_common_are_refused(compare):
    result = compare([stage("fuzz")], [stage("check")])
    assert (result.code, "share no stage" in result.err) == (2, True)


def test_it_never_writes_over_its_input(compare, tmp_path):
    assert compare([stage()], [stage()], "--output", "after").code == 2
    assert json.loads((tmp_path / "after/report.json").read_text())["command"] == "fuzz"


@pytest.mark.parametrize(("content", "advice"), [("[]", "not a report"), ('{"formatVersion": 2}', "Upgrade")])
def test_another_kind_of_file_is_refused(cli, tmp_path, content, advice):
    (tmp_path / "other.json").write_text(content)
    result = cli("compare", "other.json", "other.json")
    assert (result.code, advice in result.err) == (2, True)
