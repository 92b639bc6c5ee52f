"""The contract suite, as the engine finds it."""

from contractiq_eval.core.suite import Suite
from contractiq_eval.core.weakening import MutationScope
from contractiq_eval.suites.contract.gates.structured import STRUCTURED_GATES
from contractiq_eval.suites.contract.models import ContractCase
from contractiq_eval.suites.contract.subject import Subject
from contractiq_fixtures import ROOT

SUITE = Suite(
    name="contract",
    case_model=ContractCase,
    gates=STRUCTURED_GATES,
    subject=Subject,
    text=lambda case: case.answer.answer,
    language=lambda case: case.scenario.language,
    data=ROOT / "contract",
    mutation=MutationScope(rules=["contractiq_eval.suites.contract.rules"], readers=["contractiq_eval.prose"]),
)
