from dataclasses import replace

from contractiq_eval.engine.drills import run_drill
from tests.engine.toy import CONFIGURABLE


def drill(limit):
    [only] = CONFIGURABLE.configure({"limit": limit}).drills()
    return only


def test_a_sound_component_plays_every_plan():
    result = run_drill("toy", drill(100), seed=0, plans=30)
    assert (result.plans, result.counterexample) == (30, None)


def test_a_breach_is_shrunk():
    result = run_drill("toy", drill(7), seed=0, plans=30)
    assert (result.counterexample.plan, result.problems) == ({"requests": 8}, ("It fell over.",))


def test_a_crash_is_a_breach():
    result = run_drill("toy", replace(drill(100), play=lambda plan: 1 / 0), seed=0, plans=30)
    assert "ZeroDivisionError" in result.problems[0]
