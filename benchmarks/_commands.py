"""Runs the command line as a user would, and measures it."""

import json
import os
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from contractiq_eval.core.model import Json

COMMAND = [sys.executable, "-m", "contractiq_eval"]
CHECKOUT = Path(__file__).parent.parent


@dataclass(frozen=True)
class Measured:
    seconds: float
    peak_megabytes: float
    report: Json


def measure(*arguments: object, output: Path | None = None) -> Measured:
    """One run, start-up included, by default into an empty folder. The peak is that of its largest process."""
    with TemporaryDirectory() as empty:
        output = output or Path(empty)
        started = time.perf_counter()
        words = [*COMMAND, *map(str, arguments), "--output", str(output)]
        process = subprocess.Popen(words, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        _, _, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - started
        return Measured(seconds, usage.ru_maxrss / 1024, json.loads(Path(output, "report.json").read_text()))
