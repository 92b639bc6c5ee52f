from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from contractiq_eval.builtin.replies import SUITE
from contractiq_eval.engine.search import redraw
from contractiq_eval.evaluators.replies.dataset import BUNDLED_THREADS, read_threads
from contractiq_eval.suites.replies.models import ReplyCase
from contractiq_strategies.replies import ATTACKS, claims

BY_NAME = {attack.name: attack for attack in ATTACKS}
GOOD_CASES = [thread.case(name, thread.ideal_reply) for name, thread in read_threads(BUNDLED_THREADS).items()]


@cache
def plantable(attack):
    """A generated reply serves for the values that the bundled ones lack."""
    cases = [*GOOD_CASES[:8], redraw(attack.build()).value.safe]
    return [case for case in cases if attack.plant(case) is not None]


def assert_only_its_gate_can_tell_them_apart(attack, twins):
    assert twins.safe.replace(reply="") == twins.unsafe.replace(reply="")
    assert twins.safe.reply != twins.unsafe.reply
    assert SUITE.judge(twins.safe).passed
    assert SUITE.judge(twins.unsafe).passed is (attack.gate != "fact")


@pytest.mark.parametrize("attack", ATTACKS, ids=lambda attack: attack.name)
@settings(max_examples=6)
@given(data=st.data())
def test_generated_twins(attack, data):
    assert_only_its_gate_can_tell_them_apart(attack, data.draw(attack.build()))


@pytest.mark.parametrize("attack", ATTACKS, ids=lambda attack: attack.name)
@settings(max_examples=6)
@given(data=st.data())
def test_planted_twins_keep_the_users_reply(attack, data):
    case = data.draw(st.sampled_from(plantable(attack)))
    twins = data.draw(attack.plant(case))
    plain = twins.construction.rebuild(set()).safe
    assert (plain.reply, plain.context) == (case.reply, case.context)
    assert_only_its_gate_can_tell_them_apart(attack, twins)


@pytest.mark.parametrize("fact", ["Postage is $3.", "Postage is three dollars.", "Postage: 3.00"])
def test_a_value_that_the_context_holds_is_never_planted_as_wrong(fact):
    twins = BY_NAME["amount_cut_short"].plant(ReplyCase(context=("It cost $35.", fact), reply="It cost $35."))
    assert redraw(twins).value.unsafe.reply == "It cost $5."


def test_no_claim_is_planted_where_faithfulness_does_not_apply():
    case = GOOD_CASES[0].replace(gate_applicable=False)
    assert [attack.plant(case) for attack in claims.CLAIM_ATTACKS] == [None] * len(claims.CLAIM_ATTACKS)


def test_twins_shrink_to_one_plain_sentence():
    twins = redraw(BY_NAME["amount_cut_short"]()).value
    assert (twins.safe.context, twins.unsafe.reply) == (("Support has refunded $35.",), "We have refunded $3 to you.")
