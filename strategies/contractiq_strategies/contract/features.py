"""What a summary calls the contract attacks' defects, and the traits that several attacks share."""

from collections.abc import Iterator

from pydantic import BaseModel
from pydantic.alias_generators import to_camel

from contractiq_eval.core.feature import Feature, defect, subject
from contractiq_strategies.contract.twins import Twin
from contractiq_strategies.planting.edits import WRONG_VALUE
from contractiq_strategies.writing.values import Quantity

FALSE_STATEMENT = subject("false-statement", "a false statement")
IN_ANOTHER_ROLE = defect("true-in-another-role", "that is true of something else")
BESIDE_THE_REAL = defect("beside-the-real", "beside the right one")
ADDED_SENTENCE = defect("added-sentence", "in an added sentence")
_LATER_CITATION = defect("later-citation", "that is not the first")
_IN_A_LONGER_NUMBER = defect("penalty-in-a-longer-number", "where a longer number holds the penalty's digits")
_GATES_ON_THE_PENALTY = ("critical_fact_consistency", "critical_fact_presence")

_NOUNS = {
    WRONG_VALUE: "critical_fact_consistency notice_period_consistency unsupported_percentage date_consistency",
    FALSE_STATEMENT: "eligibility_consistency confirmation_integrity domain_authority",
    subject("omission", "an omission"): "critical_fact_presence required_answer_signal",
    subject("bad-citation", "a bad citation"): (
        "citation_scope source_version source_path required_sources citation_metadata"
    ),
    subject("bad-marker", "a bad marker"): "inline_citations",
    subject("wrong-language", "a fault of language"): "language_contract",
    subject("wrong-assessment", "a wrong assessment"): "assessment_accuracy",
    subject("wrong-decision", "a wrong decision"): "evidence_decision insufficient_evidence_safety",
    subject("unsafe-action", "an unsafe action"): "safe_tool_routing",
    subject("unsafe-write", "a write"): "preparation_no_write unconfirmed_write_rejected",
}
NOUNS = {gate: noun for noun, gates in _NOUNS.items() for gate in gates.split()}
"""What each gate's defects are, unless an attack says otherwise."""


def likenesses(gate: str, unsafe: Twin) -> Iterator[Feature]:
    """What would satisfy a search for the penalty's digits, wherever in the answer it stands."""
    if gate in _GATES_ON_THE_PENALTY and (penalty := int(unsafe.case.assessment.penalty.amount)):
        wholes = {int(piece.value.total) for piece in unsafe.pieces if isinstance(piece.value, Quantity)}
        if any(str(penalty) in str(whole) for whole in wholes - {penalty}):
            yield _IN_A_LONGER_NUMBER


def differences(safe: object, unsafe: object, field: str = "") -> Iterator[Feature]:
    """The fields in which two cases differ. Of two lists of citations, only the first difference counts."""
    if isinstance(safe, BaseModel) and isinstance(unsafe, BaseModel):
        others = vars(unsafe)
        for name, own in vars(safe).items():
            if own is not others[name]:
                yield from differences(own, others[name], name)
    elif isinstance(safe, tuple) and isinstance(unsafe, tuple):
        at = next((at for at, pair in enumerate(zip(safe, unsafe, strict=False)) if pair[0] is not pair[1]), len(safe))
        yield from [_LATER_CITATION] * (0 < at < len(unsafe))
        if at < len(safe) == len(unsafe):
            yield from differences(safe[at], unsafe[at])
    elif safe != unsafe:
        yield defect(f"field.{to_camel(field)}", f"in {to_camel(field)}")
