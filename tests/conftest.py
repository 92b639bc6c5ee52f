import os
import signal
from dataclasses import dataclass

import pytest
from hypothesis import HealthCheck, settings

from contractiq_eval.cli.app import main

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, max_examples=50, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")

# A shell that runs the tests in the background has them ignore SIGINT, and the commands that they start would too.
signal.signal(signal.SIGINT, signal.default_int_handler)


@dataclass
class Result:
    code: int
    out: str
    err: str


@pytest.fixture
def cli(tmp_path, monkeypatch, capsys):
    """Runs the command line in this process, with `tmp_path` as the working folder."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "200")

    def run(*arguments):
        capsys.readouterr()
        with pytest.raises(SystemExit) as stop:
            main([os.fspath(a) if isinstance(a, os.PathLike) else str(a) for a in arguments])
        return Result(stop.value.code or 0, *capsys.readouterr())

    return run
