"""The two gates of tier 1: their names and messages."""

from contractiq_eval.core.gate import Gate, Rule
from contractiq_eval.suites.grounding.gates import grounding_gate
from contractiq_eval.suites.replies.faithfulness import Faithfulness, Strictness
from contractiq_eval.suites.replies.models import FACT, FAITHFULNESS
from contractiq_eval.suites.replies.subject import ReplySubject

FACT_GATE = grounding_gate(FACT, "the context")


def faithfulness_gate(check: Faithfulness | None) -> Gate[ReplySubject]:
    """With no model it applies to nothing, and so is reported as skipped."""
    description = "An NLI model finds every claim of the reply supported by the context."
    if check is None:
        return Gate(FAITHFULNESS, description, [], applies=lambda _: False)
    is_lenient = check.strictness is Strictness.LENIENT
    message = "The context contradicts a claim." if is_lenient else "The context does not support a claim."
    return Gate(
        FAITHFULNESS,
        "An NLI model finds no claim of the reply contradicted by the context." if is_lenient else description,
        [Rule(lambda subject: check.failing_claims(subject.case), message)],
        applies=lambda subject: subject.case.gate_applicable,
    )
