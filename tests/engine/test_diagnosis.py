"""Causes are named on the contract suite, whose pairs wear many features at once."""

import re

import pytest

from contractiq_eval.adapters.gates.judge import GateUnderTest
from contractiq_eval.core.profile import Search
from contractiq_eval.core.verdict import Verdict
from contractiq_eval.engine.causes import explain
from contractiq_eval.engine.probe import Conditions, Probe
from contractiq_eval.engine.target import Target


def causes_of(passes, *attacks):
    """Of a gate that is right about every case, but where `passes` gives another verdict."""

    def judge(case):
        verdict = passes(case.answer.answer)
        return Verdict(case.id, case.label.safe if verdict is None else verdict, (), ())

    class UsersTarget(Target):
        is_builtin = False

    target = UsersTarget("contract")
    conditions = Conditions(target, GateUnderTest(judge), Search(examples=30))
    results = [result for attack in target.attacks(attacks) for result in Probe(attack, conditions).run()]
    failures = [failure for result in results for failure in result.failures]
    return [each.cause() for each in explain(failures, [c for result in results for c in result.catches], (), ())]


@pytest.mark.parametrize(
    ("pattern", "verdict", "cause", "summary"),
    [
        (r"\[\^", False, "false-alarm:footnote-marker", "rejects a correct answer with a footnote marker"),
        (r"(?m)^\|", True, "miss:table", "misses a wrong amount in a table"),
    ],
)
def test_one_fault_is_one_cause_across_attacks(pattern, verdict, cause, summary):
    found = causes_of(lambda text: verdict if re.search(pattern, text) else None, "substring_amount", "wrong_c*")
    assert [(each.id, each.summary) for each in found] == [(cause, summary)]
    assert len(found[0].attacks) > 1


def test_an_attack_that_cannot_lose_a_feature_joins_the_cause_that_others_prove():
    found = causes_of(lambda text: False if "\\" in text else None, "substring_amount", "wrong_c*", "*_in_latex")
    assert [each.id for each in found] == ["false-alarm:latex"]
    assert "wrong_amount_in_latex" in found[0].attacks
