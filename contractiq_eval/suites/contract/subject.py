"""What the contract gates receive."""

from contractiq_eval.suites.contract.models import ContractCase


class Subject:
    """A case, laid out for the rules."""

    def __init__(self, case: ContractCase) -> None:
        self.scenario = case.scenario
        self.expected = case.scenario.expected
        self.assessment = case.assessment
        self.answer = case.answer
        self.contract = case.contract
        self.observed = case.observed
