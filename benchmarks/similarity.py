"""How the time of `similarity run` grows at ten times the questions. The stand-in scores, so it is our time alone."""

from pathlib import Path
from tempfile import TemporaryDirectory

import yaml

from benchmarks._commands import measure
from contractiq_eval.evaluators.similarity.files import (
    BUNDLED_BENCHMARKS,
    SIMULATED_ANSWERS,
    read_answers,
    read_benchmarks,
)
from contractiq_eval.files.writing import write_records, write_text


def main() -> None:
    benchmarks = read_benchmarks(BUNDLED_BENCHMARKS)
    answers = read_answers(SIMULATED_ANSWERS, benchmarks)
    seconds = []
    for copies in (125, 1250):
        rows = [
            {
                "question": f"{copy}. {benchmark.question}",
                "target_answer": f"{copy}. {benchmark.target_answer}",
                "answer": f"{copy}. {answers[benchmark.question]}",
            }
            for copy in range(copies)
            for benchmark in benchmarks
        ]
        with TemporaryDirectory() as folder:
            file, recorded = Path(folder, "benchmarks.yaml"), Path(folder, "answers.jsonl")
            write_text(file, yaml.safe_dump(rows))
            write_records(recorded, rows)
            run = measure("similarity", "run", file, "--answers", recorded, "--embedding-model", "word-counts")
        seconds.append(run.seconds)
        print(f"similarity, {run.report['scored']:,} questions: {run.seconds:.1f} s, {run.peak_megabytes:.0f} MB")
    print(f"similarity, ten times the questions: {seconds[1] / seconds[0]:.1f} times the time")


if __name__ == "__main__":
    main()
