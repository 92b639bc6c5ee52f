import os
from contextlib import closing
from dataclasses import replace

import pytest

from contractiq_eval.core.profile import Profile, Search
from contractiq_eval.engine.drills import DrillRuns, run_drill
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


@pytest.mark.parametrize("workers", [1, 2])
def test_a_head_start_gives_the_results_of_a_run_in_this_process(workers):
    here = os.getpid()
    dies_in_a_worker = replace(
        drill(7), name="dies", play=lambda plan: ["Here."] if os.getpid() == here else os._exit(1)
    )
    drills = [replace(drill(7), name="breaks"), drill(100), dies_in_a_worker, replace(drill(7), name="after")]
    search = Search(profile=Profile.QUICK, workers=workers)

    with closing(DrillRuns("toy", drills, search)) as runs:
        runs.start()
        results = [runs.result(each) for each in drills]

    assert results == [run_drill("toy", each, search.seed, search.profile.effort.plans) for each in drills]


def test_a_drill_that_held_in_the_worker_is_not_run_again():
    played = []
    sound = replace(drill(100), play=lambda plan: played.append(plan) or [])

    with closing(DrillRuns("toy", [sound], Search(workers=2))) as runs:
        assert (runs.result(sound).plans > 0, played) == (True, [])
