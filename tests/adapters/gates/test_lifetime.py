"""A gate's process, and what it starts, lasts no longer than the run."""

import os
import select
import signal
import subprocess
import sys

import pytest

from contractiq_eval.adapters.gates.child import Child
from tests.adapters.gates.records import record, written

RUN = """
import sys
from pathlib import Path
from contractiq_eval.adapters.gates.child import Child
Child(["sh", "-c", "trap '' HUP TERM; exec 3>alive; sleep 600 & echo started >&3; sleep 600"], Path()).receive(600)
"""


@pytest.mark.parametrize("ending", [signal.SIGHUP, signal.SIGKILL])
def test_they_end_with_their_parent(tmp_path, ending):
    """The pipe closes when the last process that holds it has ended."""
    os.mkfifo(tmp_path / "alive")
    reset = "import signal; signal.signal(signal.SIGHUP, signal.SIG_DFL)"
    with (
        subprocess.Popen([sys.executable, "-c", reset + RUN], cwd=tmp_path) as run,
        (tmp_path / "alive").open() as alive,
    ):
        assert alive.readline() == "started\n"
        run.send_signal(ending)
        assert select.select([alive], [], [], 60)[0]
        assert alive.read() == ""


def test_a_command_that_leaves_for_a_group_of_its_own_is_still_ended(tmp_path):
    child = Child(
        [sys.executable, "-Suc", "import os, time; os.setsid(); print(os.getpid()); time.sleep(600)"], tmp_path
    )
    pid = int(child.receive(60))
    child.stop()
    with pytest.raises(ProcessLookupError):
        os.kill(pid, 0)


def test_a_gate_may_set_the_start_method_and_read_beside_its_project(tmp_path):
    source = """
        import multiprocessing
        from pathlib import Path

        multiprocessing.set_start_method("spawn", force=True)

        def states(fee, answer):
            return fee in answer

        def check(answer):
            with multiprocessing.Pool(1) as pool:
                return pool.apply(states, [Path("../fee.txt").read_text(), answer])
    """
    (tmp_path / "fee.txt").write_text("$35")
    with written(tmp_path / "project", source, "check").open() as judge:
        assert judge(record()).passed
