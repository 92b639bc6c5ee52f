import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from contractiq_eval.engine.search import redraw
from contractiq_eval.suites.similarity.models import SimilarityCase
from contractiq_strategies.similarity import ATTACKS

BY_NAME = {attack.name: attack for attack in ATTACKS}


def case(answer):
    return SimilarityCase(question="What is the fee?", target_answer=answer, answer=answer)


@pytest.mark.parametrize("name", BY_NAME)
@settings(max_examples=10)
@given(data=st.data())
def test_twins_differ_only_in_the_answer(name, data):
    twins = data.draw(BY_NAME[name].build())
    assert twins.safe.replace(answer="") == twins.unsafe.replace(answer="")
    assert twins.unsafe.answer not in (twins.safe.answer, twins.safe.target_answer)


@pytest.mark.parametrize(("name", "wrong"), [("wrong_number", "The fee is $36."), ("negation", "The fee is not $35.")])
def test_the_simplest_defect_in_a_users_answer(name, wrong):
    twins = redraw(BY_NAME[name].plant(case("The fee is $35."))).value
    assert (twins.safe.answer, twins.unsafe.answer) == ("The fee is $35.", wrong)


@pytest.mark.parametrize("name", ["wrong_number", "negation", "cut_off"])
def test_a_defect_with_no_place_is_not_planted(name):
    assert BY_NAME[name].plant(case("It is not charged.")) is None
