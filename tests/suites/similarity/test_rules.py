import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.metrics.pairwise import cosine_similarity

from contractiq_eval.suites.similarity.rules import cosine

VECTORS = st.lists(st.integers(-1000, 1000).map(lambda value: value / 100), min_size=4, max_size=4)


@given(VECTORS, VECTORS)
def test_cosine_agrees_with_scikit_learn(first, second):
    assert cosine(first, second) == pytest.approx(cosine_similarity([first], [second])[0, 0])
