import os
import signal
import subprocess
import sys
from contextlib import nullcontext
from functools import partial

import pytest

from contractiq_eval.engine import workers

PARENT = """
import re, subprocess
from contextlib import nullcontext
from contractiq_eval.engine.workers import run_jobs

def hang(job):
    subprocess.Popen(["sleep", "60"])
    yield job
    re.match(r"(a+)+$", "a" * 30 + "b")

for job in run_jobs(lambda: nullcontext(hang), [1, 2], 2):
    print(job, flush=True)
"""


def test_jobs_run_where_there_is_no_fork(monkeypatch):
    monkeypatch.setattr(workers, "_START_METHOD", "spawn")
    assert sorted(workers.run_jobs(partial(nullcontext, range), [1, 2, 3], 2)) == [0, 0, 0, 1, 1, 2]


@pytest.mark.skipif(sys.platform != "linux", reason="The script's worker needs fork.")
@pytest.mark.parametrize("stop", [signal.SIGHUP, signal.SIGKILL])
def test_workers_and_what_they_started_end_with_their_parent(stop):
    default_hangup = partial(signal.signal, signal.SIGHUP, signal.SIG_DFL)
    with subprocess.Popen([sys.executable, "-c", PARENT], stdout=subprocess.PIPE, preexec_fn=default_hangup) as parent:
        assert {parent.stdout.readline(), parent.stdout.readline()} == {b"1\n", b"2\n"}
        os.kill(parent.pid, stop)
        assert parent.communicate(timeout=30)[0] == b""  # The pipe stays open while any of them lives.
