"""What the contract gates receive."""

from functools import cached_property

from contractiq_eval.suites.contract.grammar.names import names_in
from contractiq_eval.suites.contract.grammar.reading import AnswerReading
from contractiq_eval.suites.contract.models import ContractCase


class ContractSubject:
    """A case, laid out for the rules."""

    def __init__(self, case: ContractCase) -> None:
        self.scenario = case.scenario
        self.expected = case.scenario.expected
        self.assessment = case.assessment
        self.answer = case.answer
        self.contract = case.contract
        self.observed = case.observed

    @cached_property
    def prose(self) -> AnswerReading:
        """The answer's text, read when a gate first asks and shared by the rest."""
        names = names_in(self.scenario.question, (citation.title for citation in self.answer.citations))
        required = " ".join(self.expected.required_answer_phrases).lower()
        masked = [name for name in names if name.lower() not in required]
        return AnswerReading(self.answer.answer, self.scenario.language.value, masked)
