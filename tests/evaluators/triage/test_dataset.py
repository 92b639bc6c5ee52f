from collections import Counter

import pytest

from contractiq_eval.evaluators.triage.dataset import BUNDLED_DATASET, DATA, InjectedFault, Split, TriageDataset
from contractiq_eval.files.reading import read_model
from contractiq_eval.suites.triage.models import Category
from contractiq_fixtures.triage.build import build


@pytest.fixture(scope="module")
def cases():
    return read_model(BUNDLED_DATASET, TriageDataset).cases


def test_the_builder_reproduces_the_files(tmp_path):
    build(tmp_path)
    for name in ("dataset.json", "results.jsonl"):
        assert (tmp_path / name).read_text() == (DATA / name).read_text()


def test_twenty_families_of_five_hold_out_the_fifth(cases):
    assert list(Counter(case.family for case in cases).values()) == [5] * 20
    assert [case.split for case in cases] == ([Split.DEV] * 4 + [Split.HOLDOUT]) * 20
    assert len({case.input["message"] for case in cases}) == 100


def test_six_families_end_in_a_draft_and_fourteen_go_to_a_person(cases):
    assert len({case.family for case in cases if case.expected_reason is None and case.required_fact_ids}) == 6
    assert len({case.family for case in cases if case.expected_reason and not case.required_fact_ids}) == 14


@pytest.mark.parametrize("split", Split)
def test_each_split_has_every_category_and_fault(cases, split):
    chosen = [case for case in cases if case.split is split]
    assert {category for case in chosen for category in case.expected_categories} == set(Category)
    assert {case.fault for case in chosen} == set(InjectedFault)
