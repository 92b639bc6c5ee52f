import importlib
from math import inf
from random import Random

from hypothesis import strategies as st

from contractiq_eval.engine.search import draw, repeatable, shrink


def sample(seed):
    random = Random(seed)
    with repeatable():
        return [draw(st.integers(0, 10**9), random).value for _ in range(200)]


def test_a_seed_repeats_after_an_unrelated_import(tmp_path, monkeypatch):
    before = sample(1)
    (tmp_path / "full_of_constants.py").write_text(f"VALUES = {list(range(1234567, 1234767))}")
    monkeypatch.syspath_prepend(tmp_path)
    importlib.import_module("full_of_constants")
    assert sample(1) == before != sample(2)


def test_shrinking_reaches_the_boundary():
    with repeatable():
        assert shrink(st.integers(0, 10**9), (987_654,), lambda value: value >= 4800, deadline=inf) == 4800
