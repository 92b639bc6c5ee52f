"""The harness against plain `mutmut run`: the same mutants, the same cases, the same cores.

The contract gates give the speed. Gates of a user's, which have survivors, show that the two agree on what lives too.
mutmut runs on a copy in a scratch folder, with relative paths. It gets the layout that suits it best: fixed cases,
loaded before it forks, in few tests. Give `contract` or `survivors` to run one half.
"""

import ast
import json
import os
import pickle
import shutil
import subprocess
import sys
from collections.abc import Iterator, Sequence
from dataclasses import astuple, dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

import contractiq_eval
from contractiq_eval.adapters.gates.binding import with_id
from contractiq_eval.adapters.gates.spec import GateKind, GateSpec
from contractiq_eval.core.events import Run, finish
from contractiq_eval.core.profile import Search
from contractiq_eval.engine.mutation import bank
from contractiq_eval.engine.mutation.bank import BankCase
from contractiq_eval.engine.mutation.checked_case import CheckedCase, fault_of
from contractiq_eval.engine.mutation.isolation import IsolatedWorkers
from contractiq_eval.engine.mutation.mutant import Mutant
from contractiq_eval.engine.mutation.run import MutationPlan, MutationRun
from contractiq_eval.engine.mutation.source import edited
from contractiq_eval.engine.target import Target

WORKERS = 2
RULES = "contractiq_eval/suites/contract/rules"
GATES = Path(__file__).with_name("_gates_with_survivors.py")
COVERS = {"cites_in_scope": "citation_scope", "states_the_penalty": "critical_fact_presence"}
MUTMUT_SURVIVED = (0, 5, 33)
"""Its exit codes for a mutant that passed every test, or that no test reaches."""

SETTINGS = """
[tool.mutmut]
source_paths = ["{package}"]
only_mutate = ["{folder}/*"]
pytest_add_cli_args = ["-p", "no:cacheprovider"]
"""
TESTS = """
import pickle
from pathlib import Path

import pytest

from {module} import {name} as TESTED

CASES = pickle.loads(Path(__file__).with_name("cases.pickle").read_bytes())
TESTS = 50


@pytest.mark.parametrize("share", range(TESTS))
def test_cases(share):
    for case, is_safe, rejected_by in CASES[share::TESTS]:
        if callable(TESTED):
            assert TESTED(case) is is_safe
        else:
            verdict = TESTED.judge(case)
            assert verdict.error is None
            assert verdict.passed if is_safe else {{f.metric for f in verdict.failures}} >= set(rejected_by)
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


def _stock_verdicts(mutants: Path, folder: str) -> dict[Key, bool]:
    """Whether mutmut killed each of its mutants."""
    verdicts = {}
    for results in (mutants / folder).glob("*.py.meta"):
        file = results.with_suffix("")
        functions = {function.name: function for function in _functions(file.read_text(encoding="utf-8"))}
        for name, code in json.loads(results.read_text())["exit_code_by_key"].items():
            mangled = name.rpartition(".")[2]
            original = mangled.removeprefix("x_").rpartition("__mutmut_")[0]
            verdicts[_key(f"{folder}/{file.name}", original, functions[mangled])] = code not in MUTMUT_SURVIVED
    return verdicts


@dataclass(frozen=True)
class Cost:
    """Seconds on the clock, and on the processor with all child processes."""

    clock: float
    processor: float

    @classmethod
    def since(cls, start: os.times_result) -> "Cost":
        now = os.times()
        return cls(now.elapsed - start.elapsed, sum(now[:4]) - sum(start[:4]))


class SameCasesRun(MutationRun):
    """A run with no named weakening and no fresh case, since mutmut has neither."""

    def __init__(self, plan: MutationPlan, workers: IsolatedWorkers) -> None:
        super().__init__(plan, workers)
        self._program.weakenings = ()

    def _draw_fresh(self) -> Run[Sequence[BankCase]]:
        yield from ()
        return ()


def _right_cases(target: Target, required: Sequence[BankCase]) -> Iterator[tuple[object, bool, tuple[str, ...]]]:
    """Every case of the bank that the unmutated gate gets right, in the form that mutmut's tests take."""
    judge = target.gate.in_process() if target.gate else target.suite.judge
    gates = [] if target.gate else target.suite.gate_names
    for entry in bank.mixed([required, list(bank.corpus_cases(target, bank.corpus_files(target), required))]):
        verdict = judge(entry.case)
        failures = [finding.metric for finding in verdict.failures] or ([] if verdict.passed else ["gate"])
        if verdict.error is None and fault_of(failures, entry.label, gates) is None:
            case = with_id(entry.case.unlabelled()) if target.gate else entry.case
            yield case, entry.label.safe, CheckedCase.of(entry, failures, gates).rejected_by


def _run_stock(root: Path, folder: str, tested: str, cases: Sequence[object]) -> tuple[dict[Key, bool], Cost]:
    module, _, name = tested.partition(":")
    (root / "pyproject.toml").write_text(SETTINGS.format(package=folder.partition("/")[0], folder=folder))
    (root / "tests").mkdir()
    (root / "tests/test_cases.py").write_text(TESTS.format(module=module, name=name))
    (root / "tests/cases.pickle").write_bytes(pickle.dumps(cases))
    command = [sys.executable, "-P", "-m", "mutmut", "run", "--max-children", str(WORKERS)]
    environment, start = os.environ | {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}, os.times()
    run = subprocess.run(command, cwd=root, env=environment, capture_output=True, text=True, check=False)
    if run.returncode:
        sys.exit(f"mutmut run failed:\n{run.stdout[-2000:]}{run.stderr[-2000:]}")
    return _stock_verdicts(root / "mutants", folder), Cost.since(start)


def compare(target: Target, root: Path, folder: str, tested: str) -> bool:
    """Prints the figures, and gives whether every verdict agrees. Drawing the cases is timed for neither tool."""
    plan = MutationPlan(target, Search(workers=WORKERS), root / "output")
    workers = IsolatedWorkers(WORKERS, root / "workers")
    required = finish(MutationRun(plan, workers).required_cases())
    start = os.times()
    result = finish(SameCasesRun(plan, workers).result(required))
    cost = Cost.since(start)

    cases = list(_right_cases(target, required))
    stock, stock_cost = _run_stock(root, folder, tested, cases)
    ours = {_key_of(tried.mutant): tried.is_killed for tried in result.mutants}
    ignored = set(map(_key_of, result.selection.ignored))
    shared = {key: is_killed for key, is_killed in stock.items() if key not in ignored}
    differing = [key for key, is_killed in shared.items() if ours.get(key) is not is_killed]
    wrongly_ignored = [key for key in stock.keys() - shared.keys() if stock[key] and key not in ours]
    alive = len(shared) - sum(shared.values())
    print(f"{tested}: {len(shared)} mutants, {alive} of them alive; {len(cases):,} cases; {WORKERS} workers")
    print(f"  same verdict: {len(shared) - len(differing)} of {len(shared)}")
    print(f"  ignored here: {len(stock) - len(shared)}, of which mutmut kills {len(wrongly_ignored)}")
    for name, seconds, other in zip(("clock", "processor"), astuple(cost), astuple(stock_cost), strict=True):
        print(f"  {name}, with set-up: {seconds:.1f} s against mutmut run's {other:.1f} s, {other / seconds:.1f} times")
    return not differing


def contract(root: Path) -> Iterator[bool]:
    package = Path(contractiq_eval.__file__).parent
    shutil.copytree(package, root / package.name, ignore=shutil.ignore_patterns("__pycache__"))
    yield compare(Target("contract"), root, RULES, "contractiq_eval.builtin.contract:SUITE")


def survivors(root: Path) -> Iterator[bool]:
    for name, covers in COVERS.items():
        (root / name / name).mkdir(parents=True)
        (root / name / name / "__init__.py").touch()
        shutil.copy(GATES, root / name / name / "gates.py")
        gate = GateSpec(GateKind.PYTHON, (f"{name}.gates:{name}",), root / name)
        yield compare(Target("contract", gate, [covers]), root / name, name, gate.references[0])


def main() -> None:
    agreed: list[bool] = []
    for half in (contract, survivors):
        if half.__name__ in (sys.argv[1:] or [half.__name__]):
            with TemporaryDirectory() as scratch:
                agreed += half(Path(scratch).resolve())
    if not agreed or not all(agreed):
        sys.exit("The verdicts differ." if agreed else "Give `contract`, `survivors` or nothing.")


if __name__ == "__main__":
    main()
