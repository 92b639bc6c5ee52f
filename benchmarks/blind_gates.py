"""The share of gates with one bug each that the default profile exposes, and how soon.

A bug is exposed when a counterexample of the run is one that the same gate without the bug judges rightly. Each such
finding is counted as the bug's.
"""

import json
import os
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from importlib import import_module
from pathlib import Path
from statistics import mean, median
from tempfile import TemporaryDirectory

from benchmarks._commands import CHECKOUT, measure
from contractiq_eval.core.statistics import Rate
from contractiq_eval.project.project import usable_cores

TEAMS = Path(__file__).parent / "blind"
_GATE = """
from pathlib import Path
from benchmarks.blind.{team} import build

buggy, right, calls, log = build({gate!r}, {bug!r}), build({gate!r}), [], Path({log!r})

def check(record):
    calls.append(verdict := buggy(record))
    if not log.exists() and verdict != right(record):
        log.write_text(str(len(calls)))
    return verdict
"""


@dataclass(frozen=True)
class Trial:
    """`calls` is how many cases the gate had judged when its bug first changed a verdict."""

    findings: int
    calls: int | None

    @property
    def is_exposed(self) -> bool:
        return self.findings > 0


def trial(team: str, name: str, seed: int) -> Trial:
    package = import_module(f"benchmarks.blind.{team}")
    bug = package.BUGS[name]
    with TemporaryDirectory() as folder:
        gate, log = Path(folder, "gate.py"), Path(folder, "log")
        gate.write_text(_GATE.format(team=team, gate=bug.gate, bug=name, log=str(log)))
        options = "--from", TEAMS / team / bug.file, "--gate", f"{gate}:check", "--covers", bug.gate, "--seed", seed
        measure("fuzz", *options, "--workers", 1, output=Path(folder))
        saved = [json.loads(file.read_text()) for file in Path(folder).glob("counterexamples/*.json")]
        findings = sum(package.build(bug.gate)(case["record"]) == case["label"]["safe"] for case in saved)
        return Trial(findings, int(log.read_text()) if log.exists() else None)


def main() -> None:
    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, [str(CHECKOUT), os.environ.get("PYTHONPATH")]))
    for team in sys.argv[1:2] or sorted(folder.name for folder in TEAMS.iterdir() if folder.name.isalpha()):
        names = sys.argv[2:] or list(import_module(f"benchmarks.blind.{team}").BUGS)
        with ThreadPoolExecutor(usable_cores()) as pool:
            trials = dict(zip(names, pool.map(partial(trial, team, seed=0), names), strict=True))
        findings = [each.findings for each in trials.values() if each.is_exposed] or [0]
        calls = [each.calls for each in trials.values() if each.is_exposed and each.calls]
        print(f"{team}: exposed {Rate.of([each.is_exposed for each in trials.values()])}")
        print(f"  cases before the bug showed: median {median(calls or [0]):.0f}, at most {max(calls, default=0)}")
        print(f"  findings for each exposed bug: mean {mean(findings):.2f}, at most {max(findings)}")
        for name, each in trials.items():
            if not each.is_exposed:
                print(f"  not exposed: {name} ({'it showed, unreported' if each.calls else 'no case met it'})")


if __name__ == "__main__":
    main()
