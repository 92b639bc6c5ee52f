"""The benchmark's bugs are real, and none shows on the records as they are."""

import json
from importlib import import_module

import pytest

from benchmarks.blind_gates import TEAMS


def rows(team, name):
    return [json.loads(line) for line in (TEAMS / team / name).read_text(encoding="utf-8").splitlines()]


@pytest.mark.slow
@pytest.mark.parametrize("team", ["telecom", "rentals"])
def test_each_bug_shows_on_its_witness_and_on_no_record(team):
    package = import_module(f"benchmarks.blind.{team}")
    witnesses = {row["bug"]: row["record"] for row in rows(team, "witnesses.jsonl")}
    assert len(package.BUGS) >= 30
    for name, bug in package.BUGS.items():
        right, buggy = package.build(bug.gate), package.build(bug.gate, name)
        assert right(witnesses[name]) != buggy(witnesses[name]), name
        assert all(right(record) and buggy(record) for record in rows(team, bug.file)), name
