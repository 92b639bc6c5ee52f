"""How the time of `fields run` grows at ten times the cases. The models are scripted, so the time is all ours."""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks._commands import measure
from contractiq_eval.evaluators.fields.folder import BUNDLED_TASK, read_folder
from contractiq_eval.files.writing import json_line, write_json


def _write_copies(folder: Path, copies: int) -> None:
    task = read_folder(BUNDLED_TASK)
    originals = {f"{example.id}-{copy}": example for copy in range(copies) for example in task.examples}
    shutil.copy(BUNDLED_TASK / "task.json", folder)
    (folder / "cases").mkdir()
    for name, example in originals.items():
        (folder / "cases" / f"{name}.json").write_text(json_line(example.replace(id=name).to_json()))
    replies = {
        model: {name: script[example.id] for name, example in originals.items()}
        for model, script in task.scripts.items()
    }
    write_json(folder / "scripted.json", {"replies": replies})


def main() -> None:
    seconds = []
    for copies in (100, 1000):
        with TemporaryDirectory() as folder:
            _write_copies(Path(folder), copies)
            run = measure("fields", "run", folder)
        seconds.append(run.seconds)
        replies = sum(model["scoredCases"] for model in run.report["models"])
        print(f"fields, {replies:,} replies: {run.seconds:.1f} s, {run.peak_megabytes:.0f} MB")
    print(f"fields, ten times the cases: {seconds[1] / seconds[0]:.1f} times the time")


if __name__ == "__main__":
    main()
