"""Mistakes that people really make in a similarity gate. The attacks must notice each."""

from contractiq_eval.core.weakening import Weakening
from contractiq_eval.suites.similarity import rules, subject
from contractiq_eval.suites.similarity.models import SIMILARITY

WEAKENINGS = (
    Weakening(
        "dot_product_for_cosine", SIMILARITY, rules.__name__, "_dot(first, second) / lengths", "_dot(first, second)"
    ),
    Weakening("threshold_halved", SIMILARITY, rules.__name__, ">= threshold(subject)", ">= threshold(subject) / 2"),
    Weakening("blank_answer_skipped", SIMILARITY, rules.__name__, "is_blank(subject) or", "not is_blank(subject) and"),
    Weakening(
        "compared_with_the_question", SIMILARITY, subject.__name__, "self.case.target_answer", "self.case.question"
    ),
)
