"""What the similarity gate receives."""

from collections.abc import Sequence
from functools import cached_property

from contractiq_eval.suites.similarity.measures import Embed, Vector
from contractiq_eval.suites.similarity.models import SimilarityCase


class SimilaritySubject:
    """This is a case with the run's threshold, and the embeddings of its answer and its target."""

    def __init__(self, case: SimilarityCase, embed: Embed, threshold: float) -> None:
        self.case, self.default_threshold, self._embed = case, threshold, embed

    @cached_property
    def vectors(self) -> Sequence[Vector]:
        """The answer's and the target's."""
        return self._embed([self.case.answer, self.case.target_answer])
