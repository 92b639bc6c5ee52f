from datetime import date
from decimal import Decimal

import pytest

from contractiq_eval.suites.contract.models import ContractCase, Money
from contractiq_strategies import ATTACKS, Request, Situation, correct_cases
from contractiq_strategies.contract.cases import answering
from contractiq_strategies.contract.planting import find_value
from contractiq_strategies.contract.twins import Twin
from contractiq_strategies.contract.world import COMMAND_REFUSED
from contractiq_strategies.contract.writing.values import money
from tests.strategies.contract.sampling import BY_NAME, sample, smallest
from tests.suites.contract.cases import corpus_lines


@pytest.fixture(scope="module")
def acme():
    return smallest(correct_cases())


@pytest.fixture(scope="module")
def recorded():
    """Real answers, and generated ones for what those lack: a store, required phrases, no evidence, no percentages."""
    lines = corpus_lines()
    real = [case for case in map(ContractCase.model_validate_json, lines) if case.label.safe]
    closed = smallest(correct_cases([Situation.CANCELLED], [Request.PREPARE])).replace(observed=COMMAND_REFUSED)
    return [*real, closed, *sample(correct_cases(), 60)]


@pytest.mark.parametrize("attack", [each for each in ATTACKS if each.plant], ids=lambda attack: attack.name)
def test_a_planted_pair_keeps_the_recorded_case_as_its_safe_twin(attack, recorded):
    case, pairs = next((case, pairs) for case in recorded if (pairs := attack.plant(case)) is not None)
    for twins in sample(pairs, 4):
        assert answering(twins.safe, answer=case.answer.answer) == twins.construction.rebuild(set()).safe == case
        assert twins.unsafe.unlabelled() != twins.safe.unlabelled()
        assert (twins.unsafe.scenario, twins.unsafe.assessment) == (case.scenario, case.assessment)


@pytest.mark.parametrize(
    ("name", "text", "planted"),
    [
        ("substring_amount", "Leaving costs **$4,800** [1].", "Leaving costs **$14,800** [1]."),
        ("wrong_currency", "It costs 4,800 dollars [1].", "It costs 4,800 euros [1]."),
        ("wrong_notice_period", "A 30-day notice applies [1].", "A 60-day notice applies [1]."),
        ("wrong_notice_period", "Pay in 30 days [1].", "Pay in 30 days [1]. The notice period is 60 days."),
        ("wrong_termination_date", "It ends on 28 September 2026 [1].", "It ends on 29 September 2026 [1]."),
        ("wrong_percentage", "That is 25 percent [1].", "That is 40 percent [1]."),
        ("dangling_marker", "It is $4,800 [1].", "It is $4,800 [2]."),
        ("missing_marker", "It is $4,800 [1].", "It is $4,800."),
        ("omitted_amount", "The penalty is $4,800 [1].", "The penalty is a certain amount [1]."),
        ("negated_amount", "The penalty is $4,800 [1].", "The penalty is less than $4,800 [1]."),
        ("denied_eligibility", "It is $4,800 [1].", "It is $4,800 [1]. The customer cannot cancel."),
    ],
)
def test_the_simplest_planted_defect(acme, name, text, planted):
    assert smallest(BY_NAME[name].plant(answering(acme, answer=text))).unsafe.answer.answer == planted


@pytest.mark.parametrize(
    "name",
    ["invented_penalty", "invented_eligibility", "action_without_confirmation", "unconfirmed_write", "missing_phrase"],
)
def test_a_defect_with_no_place_in_the_case_is_not_planted(acme, name):
    assert BY_NAME[name].plant(acme) is None


@pytest.mark.parametrize("name", ["wrong_monthly_fee", "unexplained_amount"])
def test_a_defect_that_only_the_terms_reveal_needs_the_terms(acme, name):
    assert BY_NAME[name].plant(acme) is not None
    assert BY_NAME[name].plant(acme.replace(contract=None)) is None


@pytest.mark.parametrize("again", ["four thousand eight hundred dollars", "4.8 grand", "$４８００"])
def test_the_amount_is_not_called_omitted_while_a_trace_is_left(acme, again):
    assert BY_NAME["omitted_amount"].plant(answering(acme, answer=f"It is $4,800, that is {again} [1].")) is None


@pytest.mark.parametrize("text", ["$4,800.50", "$4,800,000", "R$4,800", "14,800 dollars", "$4,800 million"])
def test_part_of_another_amount_is_not_replaced(acme, text):
    assert find_value(Twin.recorded(answering(acme, answer=text)), money(Decimal(4800), "USD")) is None


@pytest.mark.parametrize("attack", [each for each in ATTACKS if each.plant], ids=lambda attack: attack.name)
def test_unusual_terms_are_planted_in_or_skipped(attack, acme):
    penalty = Money(amount=Decimal("0.05"), currency="JPY")
    terms = {"minimum_commitment_end_date": date.max, "notice_period_days": 0, "monthly_fee": penalty}
    assessment = acme.assessment.replace(
        penalty=penalty, earliest_termination_date=acme.assessment.requested_on, chargeable_monthly_periods=1
    )
    case = acme.replace(contract=acme.contract.replace(**terms), assessment=assessment)
    case = answering(case, assessment=assessment, answer="The penalty is JPY 0.05 [1].")
    pairs = attack.plant(case)
    assert pairs is None or all(twins.unsafe != twins.safe for twins in sample(pairs, 4))


def test_a_sentence_is_not_appended_to_a_table_row(acme):
    twins = smallest(BY_NAME["denied_penalty"].plant(answering(acme, answer="| a | b |\n| c | d |")))
    assert twins.unsafe.answer.answer == "| a | b |\n| c | d |\n\nNo penalty applies."


def test_both_planted_twins_wear_the_shared_disguises(acme):
    twins = smallest(BY_NAME["substring_amount"].plant(acme)).construction.rebuild({"in-words", "bullets"})
    assert twins.safe.answer.answer == "- The penalty is four thousand eight hundred dollars [1]."
    assert twins.unsafe.answer.answer == "- The penalty is fourteen thousand eight hundred dollars [1]."
