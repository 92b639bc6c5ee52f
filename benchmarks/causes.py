"""Whether `fuzz` gives one finding for each fault of a gate. Its arguments, such as `--profile quick`, go to `fuzz`."""

import json
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks import _contract_faults, _transcripts_faults
from benchmarks._commands import CHECKOUT, COMMAND
from benchmarks._faults import InjectedFault

SUITES = {"contract": _contract_faults, "transcripts": _transcripts_faults}
"""Each module has `FAULTS`, and a gate for each of its keys."""


def measure_gate(suite: str, gate: str, faults: Sequence[InjectedFault], options: Sequence[str]) -> None:
    with TemporaryDirectory() as output:
        words = [*COMMAND, "fuzz", "--suite", suite, "--gate", gate, "--output", output, *options]
        terminal = subprocess.run(words, cwd=CHECKOUT, capture_output=True, text=True, check=False)
        if terminal.returncode != 1:
            raise SystemExit(f"fuzz exited with {terminal.returncode}: {terminal.stderr}")
        report = json.loads(Path(output, "report.json").read_text(encoding="utf-8"))
        examples = {path.stem: json.loads(path.read_bytes()) for path in Path(output, "counterexamples").iterdir()}
    causes, tallies = report["causes"], report["attacks"]
    shown = {
        fault.name: [cause for cause in causes if fault.is_shown_by(examples[cause["counterexample"]])]
        for fault in faults
    }
    unproven = sum(tally["unproven"] for tally in tallies) / sum(tally["pairs"] for tally in tallies)
    print(
        f"{suite}, {len(faults)} faults: {sum(map(bool, shown.values()))} named; {len(causes)} findings, "
        f"{len(causes) / len(faults):.2f} for each; {unproven:.1%} of pairs prove nothing; "
        f"{len(terminal.stdout.splitlines())} lines"
    )
    shown["no fault"] = [cause for cause in causes if not any(cause in own for own in shown.values())]
    for name, own in shown.items():
        print("".join(f"  {name}: {cause['summary']} ({cause['id']})\n" for cause in own), end="")


def main() -> None:
    for suite, module in SUITES.items():
        for name, faults in module.FAULTS.items():
            measure_gate(suite, f"{module.__name__}:{name}", faults, sys.argv[1:])


if __name__ == "__main__":
    main()
