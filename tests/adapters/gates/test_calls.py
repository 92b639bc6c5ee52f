"""How often a gate is called, and how many calls are under way at once."""

import asyncio
import os
import shlex
import sys
import threading
from dataclasses import replace
from itertools import cycle
from multiprocessing import get_context

import pytest

from contractiq_eval import InputError
from contractiq_eval.adapters.gates import child, memory
from contractiq_eval.adapters.gates.options import CallOptions
from contractiq_eval.adapters.gates.pipes import PolledPipes, ThreadedPipes
from contractiq_eval.adapters.gates.spec import GateKind, GateSpec
from contractiq_eval.core.errors import CallLimitError
from tests.adapters.gates.records import judging, outcome, record, written
from tests.adapters.http.loopback import reply, serving


def answers(*texts):
    return [record(answer=str(text)) for text in texts]


def test_what_is_shown_alike_is_judged_once_until_asked_again():
    turns = cycle([True, False])
    with judging(lambda answer: next(turns)) as judge:
        judge.prefetch([record(), record()])
        assert [judge(record(question="How much?")).passed, judge.calls] == [True, 1]
        assert [judge.again(record()).passed, judge(record()).passed, judge.calls] == [False, True, 2]


def test_the_cache_is_bounded(monkeypatch):
    monkeypatch.setattr(memory, "MOST_REPLIES", 2)
    with judging(lambda answer: True) as judge:
        assert all(judge(case).passed for case in answers(1, 2, 1, 3, 1, 2))
    assert judge.calls == 4


def test_one_ceiling_holds_for_every_stage_and_forked_worker():
    gate, called = GateSpec(GateKind.PYTHON, ("gate",), options=CallOptions(max_calls=4)), []
    objects = [lambda answer: called.append(answer) or True]
    with gate.open(objects) as judge:
        judge(record(answer="1"))
        if (worker := os.fork()) == 0:
            os._exit(not judge(record(answer="in a worker")).passed)
        assert os.waitpid(worker, 0)[1] == 0
    with gate.open(objects) as judge:
        judge.prefetch(answers(1, 2, 3, 4))
        assert all(judge(case).passed for case in answers(1, 2, 3))
        for ask in (lambda: judge(record(answer="4")), lambda: judge.again(record(answer="1"))):
            with pytest.raises(CallLimitError):
                ask()
    assert called == ["1", "2", "3"]


def test_forked_workers_judge_each_case_once_between_them(tmp_path):
    def notes(answer):
        with (tmp_path / "calls").open("a") as calls:
            calls.write(f"{answer}\n")
        return int(answer) % 2 == 0, answer

    def is_right():
        with gate.open([notes]) as judge:
            judge.prefetch(cases[:100])
            return [judge(case).passed for case in cases] == [True, False] * 100

    gate, cases, workers = GateSpec(GateKind.PYTHON, ("gate",)), answers(*range(200)), []
    for _ in range(3):
        workers.append(get_context("fork").Process(target=lambda: sys.exit(not is_right())))
        workers[-1].start()
    assert [worker.join() or worker.exitcode for worker in workers] == [0, 0, 0]
    assert is_right()
    assert sorted(map(int, (tmp_path / "calls").read_text().split())) == list(range(200))


def test_samples_give_the_majority_and_an_error_in_one_is_an_error():
    turns = iter([False, True, True, False, True, False, True, True, "maybe"])
    with judging(lambda answer: next(turns), samples=3, max_calls=11) as judge:
        assert [outcome(judge(case)) for case in answers(1, 2, 3, 1)] == [True, False, "error", True]
        with pytest.raises(CallLimitError):
            judge(record(answer="4"))


@pytest.mark.parametrize(
    "options",
    [{"samples": 2}, {"max_calls": 0}, {"concurrency": 0}, {"threshold": float("nan")}, {"rejects_by_raising": ""}],
)
def test_an_option_out_of_range_is_named(options):
    with pytest.raises(InputError, match=f"--{next(iter(options)).replace('_', '-')}: "):
        CallOptions(**options)


def test_functions_and_urls_are_asked_side_by_side():
    """No call can end until four are under way."""
    threads, tasks = threading.Barrier(4, timeout=60), asyncio.Barrier(4)

    def waits(answer):
        return threads.wait() >= 0 and int(answer) % 2 == 0

    async def awaits(answer):
        return await asyncio.wait_for(tasks.wait(), 60) >= 0 and int(answer) % 2 == 0

    cases, four = answers(*range(8)), CallOptions(concurrency=4)
    with serving(lambda request: reply({"id": request.body["id"], "pass": waits(request.body["answer"])})) as server:
        url = GateSpec(GateKind.URL, (server.url,), timeout=60, options=four)
        for opened in (judging(waits, concurrency=4), judging(awaits, concurrency=4), url.open()):
            with opened as judge:
                judge.prefetch(cases)
                assert [outcome(judge(case)) for case in cases] == [True, False] * 4


def test_a_command_runs_once_for_each_case_under_way_and_gets_the_record_s_own_id(tmp_path):
    source = """
        import json, os, sys, time
        open(f"{os.getpid()}.pid", "w").close()
        for case in map(json.loads, sys.stdin):
            while len(os.listdir()) < 4:
                time.sleep(0.01)
            print(json.dumps({"id": case["id"], "passed": case["answer"] == repr(case["id"])}), flush=True)
    """
    gate = written(tmp_path, source, concurrency=3)
    command = replace(gate, kind=GateKind.COMMAND, references=(shlex.join([sys.executable, "-S", "guards.py"]),))
    cases = [record(id=7, answer=str(number)) for number in range(5, 11)]
    with command.open() as judge:
        judge.prefetch(cases)
        assert [outcome(judge(case)) for case in cases] == [False, False, True, False, False, False]


MISBEHAVES = """
    import os, time
    def check(answer):
        if answer == "exit":
            os._exit(1)
        time.sleep(600 if answer == "hang" else 0)
        return len(answer) < 9, "x" * 20_000
"""


@pytest.mark.parametrize(("concurrency", "pipes"), [(1, PolledPipes), (1, ThreadedPipes), (3, PolledPipes)])
def test_in_a_batch_larger_than_a_pipe_an_exit_costs_its_own_case(tmp_path, monkeypatch, concurrency, pipes):
    monkeypatch.setattr(child, "_PIPES", pipes)
    cases = answers(1, "exit", *(str(number) * 50_000 for number in range(6)), 2)
    with written(tmp_path, MISBEHAVES, "check", concurrency=concurrency).open() as judge:
        judge.prefetch(cases)
        assert [outcome(judge(case)) for case in cases] == [True, "error", *[False] * 6, True]


@pytest.mark.slow
@pytest.mark.parametrize("concurrency", [1, 3])
def test_in_a_batch_a_hang_costs_its_own_case(tmp_path, concurrency):
    cases = answers(1, "hang", 2, 3, 4)
    with written(tmp_path, MISBEHAVES, "check", timeout=3, concurrency=concurrency).open() as judge:
        judge.prefetch(cases)
        assert [outcome(judge(case)) for case in cases] == [True, "error", True, True, True]
        assert judge.calls == 5
