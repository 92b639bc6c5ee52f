"""The bundled suites' declarations. Their full mutation runs are a stage of `harden`."""

from collections import Counter

import pytest

from contractiq_eval.engine.mutation.suite_program import SuiteProgram
from contractiq_eval.engine.registry import suite_names
from contractiq_eval.engine.target import Target
from contractiq_eval.suites.contract.models import ContractCase
from contractiq_eval.suites.contract.unexercised import unexercised_entries
from tests.suites.contract.cases import corpus_lines


@pytest.mark.parametrize("suite", suite_names())
def test_the_weakenings_fit_the_code_and_every_gate_has_two(suite):
    program = SuiteProgram(Target(suite), deep=False)
    counts = Counter(mutant.gate for mutant in program.weakenings)
    assert [gate for gate in program.gates if counts[gate] < 2] == []


def test_an_entry_is_unexercised_until_a_case_holds_it():
    case = ContractCase.model_validate_json(corpus_lines()[0])

    def unexercised(text):
        return unexercised_entries([case.replace(answer=case.answer.replace(answer=text))])

    before, after = unexercised("Hello."), unexercised("The penalty is waived for two business days.")
    assert "waived" in set(before["en: words"]) - set(after["en: words"])
    assert "business days" in set(before["en: numbers, money and dates"]) - set(after["en: numbers, money and dates"])
    assert after["pt-BR: words"] == before["pt-BR: words"]


def test_what_serves_only_the_nli_model_is_listed_as_left_out():
    reasons = {source.path.stem: why for source, why in SuiteProgram(Target("replies"), deep=True).left_out.items()}
    assert "NLI model" in reasons["claims"]
    assert reasons["faithfulness"] == reasons["claims"]
