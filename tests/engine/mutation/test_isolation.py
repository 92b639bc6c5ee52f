import os
import re
import subprocess
import time

from contractiq_eval.engine.mutation.isolation import IsolatedWorkers, WorkerFailure
from contractiq_eval.engine.mutation.timing import Seconds, Watchdog


def act(batch):
    for action in batch:
        with Watchdog(Seconds(0.05, 0.2 if action is sleep else 30)):
            result = action()
        yield result


def backtrack():
    return re.match(r"(a+)+$", "a" * 64 + "b")


def sleep():
    time.sleep(60)


def test_a_runaway_costs_its_own_item_and_the_rest_of_the_batch_goes_on(tmp_path):
    batch = [lambda: 1, backtrack, sleep, lambda: os._exit(3), lambda: 1 / 0, lambda: 2]
    first, runaway, sleeper, quitter, raiser, last = (
        result for _, result in IsolatedWorkers(2, tmp_path).run(act, [batch])
    )
    assert (first, last) == (1, 2)
    assert (runaway.timed_out, sleeper.timed_out) == (True, True)
    assert (quitter, raiser) == (WorkerFailure("exit status 3"), WorkerFailure("ZeroDivisionError: division by zero"))


def test_a_worker_prints_nothing(capfd, tmp_path):
    IsolatedWorkers(1, tmp_path).call(lambda: (print("noise"), os.write(2, b"noise")))
    assert capfd.readouterr() == ("", "")


def test_leaving_early_ends_the_workers_and_all_that_they_started(tmp_path):
    ours, theirs = os.pipe()

    def linger(_batch):
        yield subprocess.Popen(["sleep", "60"], stdout=theirs).pid
        sleep()

    run = IsolatedWorkers(1, tmp_path).run(linger, [[1, 2]])
    next(run)
    os.close(theirs)
    run.close()
    with os.fdopen(ours) as pipe:
        assert pipe.read() == ""  # It would block while any of them held the other end.
