"""The two suites' attacks and weakenings, put through the engine."""

import pytest

from contractiq_eval.builtin.fields import SUITE as FIELDS
from contractiq_eval.builtin.triage import SUITE as TRIAGE
from contractiq_strategies import fields, triage


@pytest.mark.parametrize(("suite", "attacks"), [(TRIAGE, triage.ATTACKS), (FIELDS, fields.ATTACKS)])
def test_every_gate_has_an_attack_and_two_weakenings(suite, attacks):
    weakened = [weakening.gate for weakening in suite.mutation.weakenings]
    assert {attack.gate for attack in attacks} == set(suite.gate_names)
    assert [gate for gate in suite.gate_names if weakened.count(gate) < 2] == []


@pytest.mark.slow
@pytest.mark.parametrize(("name", "stand_in"), [("triage", "simulated"), ("fields", "scripted")])
def test_the_gates_hold_under_attack_and_no_mutant_survives(cli, name, stand_in):
    outcome = cli("harden", "--suite", name, "--profile", "quick", "--workers", 1, "--fail-under", 100)
    assert outcome.code == 0, outcome.out
    assert stand_in in outcome.out
