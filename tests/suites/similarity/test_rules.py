import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.metrics.pairwise import cosine_similarity

from contractiq_eval.builtin.similarity import similarity_suite
from contractiq_eval.core.events import finish
from contractiq_eval.evaluators.similarity.scoring import UnscoredAnswer, score_all
from contractiq_eval.suites.similarity.measures import SimilarityMeasure
from contractiq_eval.suites.similarity.models import Benchmark
from contractiq_eval.suites.similarity.rules import cosine

VECTORS = st.lists(st.integers(-1000, 1000).map(lambda value: value / 100), min_size=4, max_size=4)


@given(VECTORS, VECTORS)
def test_cosine_agrees_with_scikit_learn(first, second):
    assert cosine(first, second) == pytest.approx(cosine_similarity([first], [second])[0, 0])


def test_an_embedding_that_is_not_a_number_neither_passes_nor_scores():
    broken = SimilarityMeasure("broken", lambda texts: [[float("nan")] for _ in texts])
    benchmark = Benchmark(question="Why?", target_answer="Because.")
    assert not similarity_suite(broken, threshold=-1).judge(benchmark.case("So.")).passed
    [result] = finish(score_all([benchmark], ["So."], broken, threshold=None))
    assert isinstance(result, UnscoredAnswer)
