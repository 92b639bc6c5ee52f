"""The harness against plain `mutmut run`: the same mutants of the contract gates, the same cases, the same cores.

mutmut runs on a copy in a scratch folder, with relative paths. It gets the layout that suits it best: fixed cases,
loaded before it forks, in few tests.
"""

import ast
import json
import os
import pickle
import re
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory, gettempdir

import contractiq_eval
from contractiq_eval.core.events import finish
from contractiq_eval.engine.mutation.bank import BankCase, drawn_cases, mixed, stored_cases
from contractiq_eval.engine.mutation.checked_case import CheckedCase
from contractiq_eval.engine.mutation.generation import generate
from contractiq_eval.engine.mutation.isolation import IsolatedWorkers
from contractiq_eval.engine.mutation.mutant import Mutant, MutantStatus
from contractiq_eval.engine.mutation.run import BANK_PAIRS
from contractiq_eval.engine.mutation.runner import MutantRunner
from contractiq_eval.engine.mutation.scheduler import Scheduler
from contractiq_eval.engine.mutation.source import edited
from contractiq_eval.engine.mutation.suite_program import SuiteProgram
from contractiq_eval.engine.mutation.unmutated import survey
from contractiq_eval.engine.target import Target

WORKERS = IsolatedWorkers(2, Path(gettempdir(), "contractiq-eval-benchmark"))
GATE_TIMEOUT_SECONDS = 5.0
RULES = "contractiq_eval/suites/contract/rules"
MUTMUT_SURVIVED = (0, 5, 33)
"""Its exit codes for a mutant that passed every test, or that no test reaches."""

SETTINGS = f"""
[tool.mutmut]
source_paths = ["contractiq_eval"]
only_mutate = ["{RULES}/*"]
pytest_add_cli_args = ["-p", "no:cacheprovider"]
"""
TESTS = """
import pickle
from pathlib import Path

import pytest

from contractiq_eval.builtin.contract import SUITE

CASES = pickle.loads(Path(__file__).with_name("cases.pickle").read_bytes())
TESTS = 50


@pytest.mark.parametrize("share", range(TESTS))
def test_cases(share):
    for case, rejected_by in CASES[share::TESTS]:
        verdict = SUITE.judge(case)
        assert verdict.error is None
        assert verdict.passed if case.label.safe else {f.metric for f in verdict.failures} >= set(rejected_by)
"""

Key = tuple[str, str, str]
"""A mutant as both tools can name it: its file, its function, and that function's mutated syntax tree."""


def _key(file: str, name: str, function: ast.FunctionDef) -> Key:
    return file, name, "".join(map(ast.dump, [function.args, *function.body]))


def _functions(text: str) -> Iterator[ast.FunctionDef]:
    return (statement for statement in ast.parse(text).body if isinstance(statement, ast.FunctionDef))


def _key_of(mutant: Mutant) -> Key | None:
    name = getattr(mutant.statements[0], "name", None)
    mutated = (f for f in _functions(edited(mutant.source.text, [mutant.edit])) if f.name == name)
    return next((_key(mutant.source.name, function.name, function) for function in mutated), None)


def _stock_verdicts(mutants: Path) -> dict[Key, bool]:
    """Whether mutmut killed each of its mutants."""
    verdicts = {}
    for results in (mutants / RULES).glob("*.py.meta"):
        file = results.with_suffix("")
        functions = {function.name: function for function in _functions(file.read_text(encoding="utf-8"))}
        for name, code in json.loads(results.read_text())["exit_code_by_key"].items():
            mangled = name.rpartition(".")[2]
            original = mangled.removeprefix("x_").rpartition("__mutmut_")[0]
            verdicts[_key(f"{RULES}/{file.name}", original, functions[mangled])] = code not in MUTMUT_SURVIVED
    return verdicts


def _run_stock(folder: Path, checked_cases: Sequence[CheckedCase]) -> tuple[float, float]:
    """The seconds of the whole run, and mutmut's own figure for the mutants a second."""
    package = Path(contractiq_eval.__file__).parent
    shutil.copytree(package, folder / package.name, ignore=shutil.ignore_patterns("__pycache__"))
    (folder / "pyproject.toml").write_text(SETTINGS)
    (folder / "tests").mkdir()
    (folder / "tests/test_cases.py").write_text(TESTS)
    (folder / "tests/cases.pickle").write_bytes(pickle.dumps([(w.entry.case, w.rejected_by) for w in checked_cases]))
    command = [sys.executable, "-P", "-m", "mutmut", "run", "--max-children", str(WORKERS.count)]
    environment = os.environ | {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    started = time.monotonic()
    run = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True, check=False)
    if run.returncode:
        sys.exit(f"mutmut run failed:\n{run.stdout[-2000:]}{run.stderr[-2000:]}")
    return time.monotonic() - started, float(re.findall(r"([\d.]+) mutations/second", run.stdout)[-1])


def _bank(target: Target) -> list[BankCase]:
    drawn = finish(drawn_cases(target.attacks(), BANK_PAIRS, 0, WORKERS))
    return mixed([*stored_cases(target, []), *drawn])


def main() -> None:
    target = Target("contract")
    entries = _bank(target)
    with TemporaryDirectory() as scratch:
        started = time.monotonic()
        program = SuiteProgram(target, Path(scratch), deep=False)
        program.prepare(entries)
        bank = finish(survey(program, entries, program.rules, GATE_TIMEOUT_SECONDS, WORKERS))
        made = finish(generate(program.rules, [], WORKERS))
        set_up = time.monotonic() - started

        stock_seconds, stock_rate = _run_stock(Path(scratch), bank.checked_cases)
        stock = _stock_verdicts(Path(scratch, "mutants"))
        ours = {key: mutant for mutant in made if (key := _key_of(mutant)) in stock}

        started = time.monotonic()
        scheduler = Scheduler(list(ours.values()), MutantRunner(program, bank, {}, GATE_TIMEOUT_SECONDS), bank, WORKERS)
        finish(scheduler.try_each())
        finish(scheduler.sift(scheduler.with_status(MutantStatus.SURVIVED), bank.checked_cases, "Sifting"))
        seconds = time.monotonic() - started

    agreed = sum(scheduler.outcomes[mutant].status.is_kill == stock[key] for key, mutant in ours.items())
    print(
        f"{len(stock)} mutants, {sum(stock.values())} killed; {len(bank.checked_cases)} cases; {WORKERS.count} workers"
    )
    print(f"same verdict: {agreed} of {len(stock)}")
    rates = {
        "trying the mutants": (len(ours) / seconds, stock_rate),
        "with set-up": (len(ours) / (set_up + seconds), len(stock) / stock_seconds),
    }
    for name, (rate, other) in rates.items():
        print(f"{name}: {rate:.1f} mutants/s against mutmut run's {other:.2f}, {rate / other:.1f} times as many")
    if agreed != len(stock):
        sys.exit("The verdicts differ.")


if __name__ == "__main__":
    main()
