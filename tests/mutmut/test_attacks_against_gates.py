"""The tests that plain `mutmut run` uses: each attack's twins, against the contract gates."""

from functools import cache

import pytest

from contractiq_eval.builtin.contract import SUITE
from contractiq_eval.engine.generate import generate
from contractiq_eval.engine.target import fault_in
from contractiq_strategies.contract import ATTACKS

CASES_OF_EACH_ATTACK = 16


@cache
def cases_of(attack):
    """Drawn once, before mutmut forks. No gate has a part in it, so the cache can hide no mutant."""
    return list(generate([attack], seeds=None, seed=0, total=CASES_OF_EACH_ATTACK))


@pytest.mark.parametrize("attack", ATTACKS, ids=lambda attack: attack.name)
def test_its_own_gate_rejects_each_unsafe_case_and_every_gate_passes_the_twin(attack):
    for case in cases_of(attack):
        assert fault_in(SUITE.judge(case), case.label, by_own_gate=True) is None, case.id
