"""How the time of `triage run` grows at ten times the recorded results."""

from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks._commands import measure
from contractiq_eval.evaluators.triage.dataset import BUNDLED_DATASET, SIMULATED_RESULTS, TriageDataset
from contractiq_eval.evaluators.triage.results import read_results, write_results
from contractiq_eval.files.reading import read_model
from contractiq_eval.files.writing import write_json


def main() -> None:
    dataset, results = read_model(BUNDLED_DATASET, TriageDataset), read_results(SIMULATED_RESULTS)
    seconds = []
    for copies in (25, 250):
        originals = {f"{case.id}-{copy}": case for copy in range(copies) for case in dataset.cases}
        cases = tuple(case.replace(id=name) for name, case in originals.items())
        with TemporaryDirectory() as folder:
            write_json(Path(folder, "dataset.json"), dataset.replace(cases=cases).to_json())
            write_results(Path(folder, "results.jsonl"), {name: results[case.id] for name, case in originals.items()})
            run = measure(
                "triage", "run", "--dataset", f"{folder}/dataset.json", "--results", f"{folder}/results.jsonl"
            )
        seconds.append(run.seconds)
        print(f"triage, {run.report['passedCases']:,} cases: {run.seconds:.1f} s, {run.peak_megabytes:.0f} MB")
    print(f"triage, ten times the cases: {seconds[1] / seconds[0]:.1f} times the time")


if __name__ == "__main__":
    main()
