import json

import pytest

from tests.engine.toy import REFERENCE

# Written out by hand: files like this one are in users' repositories, and must open in every later release.
VERSION_1 = {
    "formatVersion": 1,
    "suite": "toy",
    "found": {"attack": "padded", "fault": "miss", "seed": 0, "realText": False},
    "id": "padded-miss-0",
    "label": {"safe": False, "gates": ["price"]},
    "price": 10,
    "reply": "It costs 110 dollars.",
    "twin": {"id": "padded-miss-0-twin", "label": {"safe": True}, "price": 10, "reply": "It costs 10 dollars."},
}
DRILL_VERSION_1 = {
    "formatVersion": 1,
    "id": "load-0",
    "suite": "toy",
    "drill": "load",
    "seed": 0,
    "plan": {"requests": 8},
}


@pytest.fixture
def replay(cli, tmp_path):
    def run(content, *options):
        (tmp_path / "saved.json").write_text(json.dumps(content))
        return cli("replay", "saved.json", "--suite", REFERENCE, *options)

    return run


def test_a_version_1_file_replays(replay):
    assert replay(VERSION_1).code == 0
    assert replay(VERSION_1, "--suite", "tests.engine.toy:COVERED_UP").code == 1


def test_a_version_1_drill_replays(replay):
    options = "--suite", "tests.engine.toy:CONFIGURABLE", "--set"
    assert replay(DRILL_VERSION_1, *options, "limit=7").code == 1
    assert replay(DRILL_VERSION_1, *options, "limit=8").code == 0


def test_a_bare_labelled_case_replays(replay):
    assert replay({"price": 10, "reply": "It costs 11 dollars.", "label": {"safe": True}}).code == 1


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"formatVersion": 2}, "Upgrade contractiq-eval"),
        ({"label": None}, "has no label"),
        ({"label": {"safe": False, "gates": ["prize"]}}, "Did you mean 'price'"),
        ({"suite": "triage"}, "nothing was replayed"),
        ({"twin": {"price": 1}}, "twin: reply is missing"),
    ],
)
def test_a_file_that_cannot_be_replayed_is_bad_input(replay, changes, message):
    result = replay(VERSION_1 | changes)
    assert (result.code, "saved.json" in result.err, message in result.err) == (2, True, True)


def test_an_empty_folder_is_not_a_pass(cli, tmp_path):
    (tmp_path / "empty").mkdir()
    assert cli("replay", "empty").code == 2
