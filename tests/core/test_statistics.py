"""Our few statistics, against the libraries that everyone trusts."""

from collections import Counter

import numpy as np
import pytest
from hypothesis import assume, example, given
from hypothesis import strategies as st
from scipy.stats import binomtest
from sklearn.metrics import cohen_kappa_score, f1_score

from contractiq_eval.core.statistics import Rate, cohen_kappa, macro_f1, percentile

CLASSES = "abcdef"


@given(st.lists(st.tuples(st.booleans(), st.booleans()), min_size=2, max_size=60))
@example([(True, False), (False, True)])
@example([(True, False), (True, False)])
def test_kappa_agrees_with_scikit_learn(pairs):
    assume(len({value for pair in pairs for value in pair}) == 2)
    assert cohen_kappa(Counter(pairs)) == pytest.approx(cohen_kappa_score(*zip(*pairs, strict=True)), abs=1e-12)


@pytest.mark.parametrize("confusion", [{}, {(True, True): 5}, {(False, False): 1}])
def test_kappa_is_undefined_where_chance_would_agree_on_every_case(confusion):
    assert cohen_kappa(confusion) is None


@given(st.lists(st.tuples(st.sets(st.sampled_from(CLASSES)), st.sets(st.sampled_from(CLASSES + "x"))), min_size=1))
def test_macro_f1_agrees_with_scikit_learn(pairs):
    expected, predicted = ([[name in side for name in CLASSES] for side in sides] for sides in zip(*pairs, strict=True))
    reference = f1_score(np.array(expected), np.array(predicted), average="macro", zero_division=0)
    assert macro_f1(pairs, CLASSES) == pytest.approx(reference)


@given(st.lists(st.floats(0, 1e6), min_size=1), st.sampled_from([0, 50, 95, 100]) | st.floats(0, 100))
def test_percentiles_agree_with_numpy(values, percent):
    assert percentile(values, percent) == pytest.approx(np.percentile(values, percent), abs=1e-6)


def test_no_values_have_no_percentile():
    assert percentile([], 95) is None


@given(st.integers(0, 5000), st.integers(0, 5000))
@example(0, 1)
@example(1, 0)
def test_the_interval_agrees_with_scipy(hits, misses):
    assume(hits + misses)
    reference = binomtest(hits, hits + misses).proportion_ci(method="wilson")
    assert Rate(hits, hits + misses).interval == pytest.approx((reference.low, reference.high), abs=1e-12)


def test_no_trials_say_nothing():
    assert (Rate(0, 0).value, Rate(0, 0).interval, str(Rate(0, 0))) == (None, (0, 1), "0/0")
