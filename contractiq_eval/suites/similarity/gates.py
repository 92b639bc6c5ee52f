"""The similarity gate's name and messages."""

from contractiq_eval.core.gate import Gate, Rule
from contractiq_eval.suites.similarity import rules
from contractiq_eval.suites.similarity.models import SIMILARITY
from contractiq_eval.suites.similarity.subject import SimilaritySubject

LIMIT = (
    "Similarity measures how alike two texts are, not whether one is true: a wrong number, a negation or swapped "
    "roles can pass any threshold that a correct paraphrase passes."
)


def _wanted(subject: SimilaritySubject) -> str:
    if rules.is_blank(subject):
        return "an answer"
    return f"at least {rules.threshold(subject)}, but it scored {rules.cosine(*subject.vectors):.4f}"


GATE: Gate[SimilaritySubject] = Gate(
    SIMILARITY,
    "The cosine of the answer's and the target's embeddings reaches the threshold.",
    [Rule(rules.falls_short, "The answer is blank, or scores below the threshold.", _wanted)],
)
