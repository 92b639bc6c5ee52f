"""A gallery of gates on which a kill, or a whole score, could be undeserved."""

import json
from itertools import pairwise

import pytest

from contractiq_eval.adapters.gates.options import CallOptions
from contractiq_eval.adapters.gates.spec import GateKind, GateSpec
from contractiq_eval.core.errors import CallLimitError
from contractiq_eval.core.events import finish
from contractiq_eval.core.profile import Search
from contractiq_eval.engine.mutation.isolation import IsolatedWorkers
from contractiq_eval.engine.mutation.run import MutationPlan, MutationRun, mutate
from contractiq_eval.engine.target import Target
from tests.engine import toy

SOUND = 'str(case["price"]) in case["reply"].split()'
NAIVE = 'def check(case):\n    return str(case["price"]) in case["reply"]\n'


def test_a_gate_that_gets_generated_cases_wrong_is_inconclusive_until_they_are_waived(mutate_gate, write):
    result = mutate_gate(NAIVE)
    assert (result.code, result.report["score"], result.report["conclusive"]) == (1, 100, False)
    assert result.report["wrongCases"] == [{"origin": "padded", "fault": "miss", "count": 5}]
    assert "The score measures the cases, not the gate" in result.out
    write("waivers.toml", '[[hole]]\nattack = "padded"\nreason = "Known."')
    assert mutate_gate(NAIVE).code == 0


@pytest.mark.slow
def test_so_is_one_that_gets_a_saved_case_wrong(mutate_gate, write):
    write("counterexamples/stop.json", json.dumps({"price": 1, "reply": "It costs 1.", "label": {"safe": True}}))
    result = mutate_gate(f"def check(case):\n    return {SOUND}\n")
    assert (result.code, [each["fault"] for each in result.report["wrongCases"]]) == (1, ["false-alarm"])


def test_the_score_without_crashes_leaves_them_out_altogether(mutate_gate):
    report = mutate_gate(f'def check(case):\n    return case["price"] > 0 and {SOUND}\n').report
    noticed = report["miss"] + report["falseAlarm"]
    assert report["scoreWithoutCrashes"] == 100 * noticed / (noticed + report["survived"]) < report["score"]


def test_a_crash_that_the_gate_catches_is_still_a_crash(mutate_gate):
    gate = f"def check(case):\n    try:\n        return {SOUND}\n    except Exception:\n        return False"
    outcomes = mutate_gate(gate).outcomes("gate.py")
    assert outcomes[f"return {SOUND}".replace("reply", "REPLY")] == "Killed by a crash"
    assert outcomes[f"return {SOUND}".replace('case["price"]', "None")] == "Killed by a false alarm"


def test_a_flaky_gate_is_named_with_its_rate_and_its_noise_kills_nothing(mutate_gate):
    gate = f"""
        from random import SystemRandom

        def check(case):
            unused = (11, 12, 13)
            return {SOUND} and SystemRandom().random() > 0.3
    """
    result = mutate_gate(gate, "--examples", 20)
    assert result.code == 1
    assert "the gate is flaky in about" in result.out
    assert 0 < result.report["flakiness"]["rate"] < 0.4
    assert {status for line, status in result.outcomes("gate.py").items() if "unused" in line} == {"No case noticed"}


@pytest.mark.slow
def test_a_gate_that_never_reads_the_case_is_found_out(mutate_gate):
    result = mutate_gate("from itertools import cycle\nturn = cycle([False, True])\ncheck = lambda case: next(turn)")
    assert (result.code, result.report["conclusive"]) == (1, False)


def test_the_place_of_a_case_says_nothing_of_its_label(tmp_path):
    plan = MutationPlan(Target(toy.REFERENCE, covers=["price"]), Search(), tmp_path)
    labels = [entry.label.safe for entry in finish(MutationRun(plan, IsolatedWorkers(1, tmp_path)).required_cases())]
    for distance in (1, 2):
        pairs = list(pairwise(labels[::distance]))
        assert 0.25 < sum(one == other for one, other in pairs) / len(pairs) < 0.75


@pytest.mark.slow
def test_a_slow_import_times_no_mutant_out(mutate_gate):
    gate = f"""
        import time

        time.sleep(2)
        LIMIT = 5_000_000
        TWICE = LIMIT, LIMIT

        def check(case):
            return case["price"] < TWICE[0] and {SOUND}
    """
    result = mutate_gate(gate, "--gate-timeout", 1, "--workers", 4)
    assert (result.report["timeout"], result.outcomes("gate.py")["LIMIT = 5000001"]) == (0, "No case noticed")


@pytest.mark.slow
def test_a_mutant_that_dies_only_once_is_not_killed(mutate_gate, tmp_path, monkeypatch):
    monkeypatch.setenv("MARK", str(tmp_path / "died"))
    gate = f"""
        import os

        def check(case):
            if (limit := 10) > 10 and not os.path.exists(os.environ["MARK"]):
                os.mkdir(os.environ["MARK"])
                os._exit(1)
            return {SOUND}
    """
    [first] = [status for line, status in mutate_gate(gate).outcomes("gate.py").items() if ":= 11" in line]
    assert (first, (tmp_path / "died").exists()) == ("No case noticed", True)


@pytest.mark.slow
def test_a_constant_that_another_module_adds_to_keeps_the_addition_in_its_mutants(mutate_gate, write):
    write("keys.py", 'KEYS = {"spare": 11}\n\ndef words(case):\n    return case[KEYS["text"]].split()')
    gate = 'import keys\nkeys.KEYS["text"] = "reply"\ncheck = lambda case: str(case["price"]) in keys.words(case)'
    assert mutate_gate(gate).outcomes("keys.py")['KEYS = {"spare": 12}'] == "No case noticed"


@pytest.mark.slow
def test_the_cache_notices_the_environment_and_files_that_appear(mutate_gate, write, monkeypatch):
    gate = f"from os.path import exists\n\ndef check(case):\n    return [exists('strict')] and {SOUND}\n"
    assert [mutate_gate(gate).report["cached"] for _ in range(2)] == [False, True]
    monkeypatch.setenv("STRICT", "1")
    assert not mutate_gate(gate).report["cached"]
    write("strict", "")
    assert not mutate_gate(gate).report["cached"]


def test_a_run_stops_at_the_ceiling_on_calls_and_counts_no_kill_for_it(tmp_path, write):
    write("gate.py", f"def check(case):\n    return {SOUND}\n")
    spec = GateSpec(GateKind.PYTHON, ("gate.py:check",), tmp_path, options=CallOptions(max_calls=25))
    plan = MutationPlan(Target(toy.REFERENCE, spec, ["price"]), Search(examples=2), tmp_path / "out")
    with pytest.raises(CallLimitError):
        finish(mutate(plan))
