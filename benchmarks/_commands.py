"""Runs the command line as a user would, and measures it."""

import json
import os
import signal
import subprocess
import sys
import time
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from contractiq_eval.core.model import Json

COMMAND = [sys.executable, "-m", "contractiq_eval"]
CHECKOUT = Path(__file__).parent.parent
CORPUS = CHECKOUT / "tests/suites/contract/batches/corpus.jsonl"


@dataclass(frozen=True)
class Measured:
    seconds: float
    peak_megabytes: float
    report: Json


def measure(
    *arguments: object,
    output: Path | None = None,
    cwd: Path | None = None,
    environment: Mapping[str, str] | None = None,
) -> Measured:
    """One run, start-up included, by default into an empty folder. The peak is that of its largest process."""
    with TemporaryDirectory() as empty:
        output = output or Path(empty)
        started = time.perf_counter()
        words = [*COMMAND, *map(str, arguments), "--output", str(output)]
        process = subprocess.Popen(
            words, cwd=cwd, env=environment, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
        )
        _, _, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - started
        return Measured(seconds, usage.ru_maxrss / 1024, json.loads(Path(output, "report.json").read_text()))


def seconds_to_first_counterexample(*arguments: object) -> float:
    with TemporaryDirectory() as output:
        started = time.perf_counter()
        words = [*COMMAND, *map(str, arguments), "--output", output]
        with subprocess.Popen(words, cwd=CHECKOUT, stdout=subprocess.PIPE, text=True) as process:
            assert process.stdout is not None
            next(line for line in process.stdout if "contractiq-eval replay" in line)
            seconds = time.perf_counter() - started
            process.send_signal(signal.SIGINT)
            process.communicate()
    return seconds
