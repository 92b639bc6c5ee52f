from datetime import date
from decimal import Decimal

import pytest
from hypothesis import given

from contractiq_strategies import Request, Situation, correct_cases, worlds
from contractiq_strategies.choices import POSITIONS
from contractiq_strategies.contract.facts import situation_of
from contractiq_strategies.contract.names import customer_names, slug
from contractiq_strategies.contract.world import GROUNDED, OWING
from tests.strategies.contract.sampling import sample, smallest


def test_names_run_from_acme_to_the_longest():
    acme, *others = customer_names()
    assert acme == "ACME"
    assert 100 <= len(others) < POSITIONS
    assert others == sorted(others, key=len)
    assert slug("Fogaça & Sá S.A.") == "fogaca-sa-s-a"


def test_the_minimal_world_is_acme():
    world = smallest(worlds())
    assert (world.customer, world.language, str(world.assessment.penalty)) == ("ACME", "en", "USD 4,800.00")
    assert world.assessment.earliest_termination_date == date(2026, 9, 28)
    assert world.contract.minimum_commitment_end_date == date(2028, 1, 1)
    assert world.contract.early_termination_penalty_rate == Decimal("0.25")


@given(worlds(GROUNDED))
def test_a_penalty_is_owed_just_where_the_situation_says(world):
    assert world.assessment.has_penalty == (world.situation in OWING)
    assert world.assessment.chargeable_monthly_periods == (world.months if world.situation in OWING else 0)


def test_a_failing_test_prints_the_world_and_not_its_bytes():
    @given(worlds())
    def always_fails(world):
        raise ValueError

    with pytest.raises(ValueError, match="customer='ACME'"):
        always_fails()


def test_the_minimal_correct_case():
    assert smallest(correct_cases()).answer.answer == "The penalty is USD 4,800.00 [1]."


@given(correct_cases([Situation.EXPIRED], [Request.PREPARE]))
def test_correct_cases_can_be_narrowed(case):
    assert case.assessment.reason == "contractExpired"
    assert not case.answer.proposed_action.can_execute


def test_correct_cases_take_both_sides_of_everything_that_switches_a_gate():
    cases = sample(correct_cases(), 200)
    expected = [case.scenario.expected for case in cases]
    assert {situation_of(case) for case in cases} == set(Situation)
    assert {case.scenario.language for case in cases} == {"en", "pt-BR"}
    assert {case.assessment.penalty.currency for case in cases} == {"USD", "EUR", "BRL", "GBP"}
    for field in ("contract", "observed"):
        assert {getattr(case, field) is None for case in cases} == {True, False}, field
    for field in type(expected[0]).model_fields.keys() - {"evidence", "action"}:
        assert {bool(getattr(each, field)) for each in expected} == {True, False}, field
