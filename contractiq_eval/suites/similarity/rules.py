"""What breaks the similarity gate. This is the code that gets mutated, so it holds no message text."""

from math import fsum, sqrt
from operator import mul

from contractiq_eval.suites.similarity.measures import Vector
from contractiq_eval.suites.similarity.subject import SimilaritySubject


def _dot(first: Vector, second: Vector) -> float:
    return fsum(map(mul, first, second))


def cosine(first: Vector, second: Vector) -> float:
    """0 where either has no direction."""
    lengths = sqrt(_dot(first, first) * _dot(second, second))
    return lengths and _dot(first, second) / lengths


def threshold(subject: SimilaritySubject) -> float:
    return subject.default_threshold if subject.case.threshold is None else subject.case.threshold


def is_blank(subject: SimilaritySubject) -> bool:
    return not subject.case.answer.strip()


def falls_short(subject: SimilaritySubject) -> bool:
    """A model gives even an empty text some score, and an endpoint refuses it. NaN reaches no threshold."""
    return is_blank(subject) or not cosine(*subject.vectors) >= threshold(subject)
