"""The files of the similarity suite, and the case that its gate judges."""

from typing import Annotated

from pydantic import AfterValidator, Field

from contractiq_eval.core.case import Case
from contractiq_eval.core.digest import digest
from contractiq_eval.core.model import FormatVersion, SnakeModel, refusing_misspelt

SIMILARITY = "similarity"


def _not_blank(text: str) -> str:
    if not text.strip():
        raise ValueError("is blank. Fill it in.")
    return text


Text = Annotated[str, AfterValidator(_not_blank)]
Threshold = Annotated[float, Field(ge=-1, le=1)]


class Benchmark(SnakeModel):
    """`threshold` overrides the run's, for this question alone."""

    question: Text
    target_answer: Text
    threshold: Threshold | None = None

    _spelling = refusing_misspelt("threshold")

    @property
    def name(self) -> str:
        """Holds none of the text, and stays the same when the benchmarks are reordered."""
        return f"question-{digest([self.question, self.target_answer])[:8]}"

    def case(self, answer: str) -> "SimilarityCase":
        return SimilarityCase(id=self.name, answer=answer, **dict(self))


class SimilarityCase(Benchmark, Case):
    answer: str


class RecordedAnswer(SnakeModel):
    """`answer` is None where the model refused."""

    format_version: FormatVersion = 1
    question: Text
    answer: str | None
