"""How long the main job takes from cold, how soon --help answers, and what the deep profile finds."""

import subprocess
import time
from statistics import median

from benchmarks._commands import COMMAND, measure


def help_seconds() -> float:
    started = time.perf_counter()
    subprocess.run([*COMMAND, "--help"], check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - started


def main() -> None:
    print(f"--help: {median(help_seconds() for _ in range(11)):.2f} s, the median of 11")
    default = measure("harden")
    print(f"harden: {default.seconds:.0f} s, passed: {default.report['passed']}")
    deep = measure("fuzz", "--profile", "deep")
    found = len(deep.report["counterexamples"])
    print(f"deep fuzz: {deep.report['cases']:,} cases in {deep.seconds:.0f} s, {found} counterexamples")


if __name__ == "__main__":
    main()
