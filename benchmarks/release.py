"""This checkout beside the first release, on the same work in one run. It needs the git history.

The two take turns, and each is given its best of three runs, since a shared machine's speed drifts.
"""

import os
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks._commands import CHECKOUT, Measured, measure
from contractiq_eval.core.model import Json

RELEASE = "544186d"
_CORPUS = "fixtures/contractiq_fixtures/contract/cases/corpus.jsonl"
_COPIES = 40
_ROUNDS = 3


def install(source: Path, folder: Path) -> Path:
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--no-deps", "--target"]
    subprocess.run([*pip, folder, source], check=True)
    return folder


def install_release(scratch: Path) -> tuple[Path, Path]:
    """Its source, and the folder that it is installed in."""
    source = scratch / "source"
    subprocess.run(["git", "clone", "--quiet", "--no-checkout", CHECKOUT, source], check=True)
    subprocess.run(["git", "checkout", "--quiet", RELEASE], cwd=source, check=True)
    return source, install(source, scratch / "installed")


def installed_size(folder: Path) -> str:
    sizes = {path: path.stat().st_size / 1e6 for path in folder.rglob("*") if path.is_file()}
    bytecode = sum(size for path, size in sizes.items() if path.suffix == ".pyc")
    return f"{sum(sizes.values()) - bytecode:.1f} MB, and {bytecode:.1f} MB of bytecode"


def harden_size(report: Json) -> str:
    fuzz, mutation = report["stages"]["fuzz"], report["stages"]["mutation"]
    cases = mutation["cases"]["safe"] + mutation["cases"]["unsafe"]
    return f"{fuzz['cases']:,} cases fuzzed; {mutation['killed']} of {mutation['mutants']} mutants killed on {cases:,}"


def per_second(run: Measured) -> str:
    return f"{run.report['cases'] / run.seconds:,.0f} cases a second, {run.peak_megabytes:.0f} MB"


def main() -> None:
    with TemporaryDirectory() as scratch:
        source, installed = install_release(Path(scratch))
        versions = {RELEASE: installed, "this checkout": install(CHECKOUT, Path(scratch, "checkout"))}
        for name, path in versions.items():
            print(f"installed, {name}: {installed_size(path)}")
        cases, gate = Path(scratch, "cases.jsonl"), source / "examples" / "naive_gate.py"
        cases.write_bytes((source / _CORPUS).read_bytes() * _COPIES)
        work: list[tuple[tuple[object, ...], Callable[[Measured], str]]] = [
            (("fuzz", "--gate", f"{gate}:check", "--workers", 1), per_second),
            (("check", cases), per_second),
            (("harden",), lambda run: harden_size(run.report)),
        ]
        for arguments, describe in work:
            runs: dict[str, list[Measured]] = {name: [] for name in versions}
            for name, path in [*versions.items()] * _ROUNDS:
                environment = os.environ | {"PYTHONPATH": str(path)}
                runs[name].append(measure(*arguments, cwd=Path(scratch), environment=environment))
            for name, own in runs.items():
                own.sort(key=lambda run: run.seconds)
                print(f"{arguments[0]}, {name}: {describe(own[0])} ({own[0].seconds:.1f} to {own[-1].seconds:.1f} s)")


if __name__ == "__main__":
    main()
