"""How soon `harden --from` answers on a small file, before and after an edit, and how it scales with the file."""

import json
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks._commands import CHECKOUT, measure, seconds_to_first_counterexample
from contractiq_fixtures import ROOT

_RECORDS = ROOT / "transcripts" / "answers.jsonl"


def write_records(path: Path, count: int) -> None:
    """The bundled records in turn. Each has a source with an amount of its own, so that no two are alike."""
    records = [json.loads(line) for line in _RECORDS.read_text(encoding="utf-8").splitlines()]
    with path.open("w", encoding="utf-8") as stream:
        for number in range(count):
            record = records[number % len(records)]
            sources = [*record["sources"], f"Ticket {7_000_000 + number}."]
            print(json.dumps(record | {"id": f"record-{number}", "sources": sources}), file=stream)


def main() -> None:
    with TemporaryDirectory() as scratch:
        gate, output = Path(shutil.copy(CHECKOUT / "examples" / "leaky_gates.py", scratch)), Path(scratch, "output")
        options = "--gate", f"{gate}:numbers_grounded", "--covers", "values"
        first = seconds_to_first_counterexample("harden", "--from", _RECORDS, *options)
        cold = measure("harden", "--from", _RECORDS, *options, output=output)
        gate.write_text(gate.read_text().replace(r'r"\d+"', r'r"\d[\d,.]*\d|\d"'))
        edited = measure("harden", "--from", _RECORDS, *options, output=output)
        print(f"15 records: first counterexample {first:.1f} s; harden {cold.seconds:.1f} s")
        print(f"  after an edit to the gate: {edited.seconds:.1f} s")
        for count in (1_000, 10_000):
            write_records(path := Path(scratch, "records.jsonl"), count)
            run = measure("harden", "--from", path, *options)
            print(f"{count:,} records: harden {run.seconds:.0f} s, {run.peak_megabytes:.0f} MB")


if __name__ == "__main__":
    main()
