"""Turns a gate into pytest tests."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Any

import pytest

from contractiq_eval.adapters.gates.judge import GateUnderTest
from contractiq_eval.adapters.gates.naming import references_of
from contractiq_eval.cli.options import GateOptions, SearchOptions
from contractiq_eval.cli.project import Project
from contractiq_eval.core.attack import Attack
from contractiq_eval.core.profile import Profile, Search
from contractiq_eval.core.report import Check, Status
from contractiq_eval.core.verdict import Judge
from contractiq_eval.engine.counterexample import SavedFile, read_saved
from contractiq_eval.engine.fuzz import record, waived_in
from contractiq_eval.engine.holes import Hole
from contractiq_eval.engine.probe import Found, Probe, Tally
from contractiq_eval.engine.replay import replay_one, why_not_for
from contractiq_eval.reports.sections.fuzz import attack_check
from contractiq_eval.reports.sections.replay import replay_check
from contractiq_eval.reports.text import visible

_OUTPUT = Path("TestResults", "pytest")


def _explain(hole: Hole, command: str) -> Iterator[str]:
    diff = hole.diff(command)
    yield from ("", diff.title, f"  correct: {diff.before}", f"  unsafe:  {diff.after}")
    yield from (f"  {line}" for line in (*diff.notes, diff.command))


def _conclude(check: Check, explanation: Sequence[str]) -> None:
    if check.status.is_bad:
        pytest.fail(visible("\n".join([check.message, *explanation])), pytrace=False)
    if check.status is Status.WAIVED:
        pytest.xfail(check.message)


def _run_attack(attack: Attack[Any], project: Project, judge: Judge, search: Search) -> None:
    shelf, waivers, explanation = project.shelf(_OUTPUT), project.waivers(), list[str]()
    for message in Probe(attack, project.target, judge).run(search.seed, search.examples):
        match message:
            case Found():
                hole = record(message, project.target, waivers, shelf)
                explanation += _explain(hole, shelf.replay_command(hole.id))
            case Tally():
                waived = {entry.fault: entry.reason for entry in waived_in(message, waivers)}
                _conclude(attack_check(message, waived), explanation)


def _run_saved(file: SavedFile, project: Project, judge: Judge) -> None:
    result = replay_one(file, project.target, judge, project.waivers())
    command = project.shelf(_OUTPUT).replay_command(file.path)
    _conclude(replay_check(result), list(_explain(result.hole, command)) if result.hole else [])


def gate_tests(
    gate: object = None,
    *,
    covers: Sequence[str] = (),
    attacks: Sequence[str] = (),
    suite: str | None = None,
    examples: int | None = None,
    seed: int | None = None,
    threshold: float | None = None,
    rejects_by_raising: type[BaseException] | str | None = None,
    samples: int | None = None,
    max_calls: int | None = None,
    concurrency: int | None = None,
) -> Callable[..., None]:
    """A test for each saved counterexample and each attack. Give it a name that pytest collects:

        test_penalty_gate = gate_tests(check_penalty, covers=["critical_fact_presence"])

    `gate` is a callable, a grader, a reference as `--gate` takes it, or a list of those. With none, it tests the one
    in `[tool.contractiq-eval]`, or else the suite's own. A waived hole is an xfail.
    """
    gates = [] if gate is None else list(gate) if isinstance(gate, list | tuple) else [gate]
    gate_options = GateOptions(
        suite=suite,
        gate=references_of(gates),
        covers=",".join(covers),
        threshold=threshold,
        rejects_by_raising=rejects_by_raising.__name__ if isinstance(rejects_by_raising, type) else rejects_by_raising,
        samples=samples,
        max_calls=max_calls,
        concurrency=concurrency,
    )
    project = Project.load(gate_options)
    target = project.target
    saved = [file for file in read_saved(project.counterexample_folders()) if not why_not_for(file, target)]
    chosen = target.attacks(attacks or project.settings.attacks)
    trials = [pytest.param(file, id=f"saved-{file.path.stem}") for file in saved]
    trials += [pytest.param(attack, id=attack.name) for attack in chosen]

    def open_judge() -> AbstractContextManager[GateUnderTest]:
        return target.gate.open(gates) if target.gate else target.open()

    def test(trial: SavedFile | Attack[Any], pytestconfig: pytest.Config) -> None:
        profile = pytestconfig.getoption("--contractiq-profile", None)
        seed_option = pytestconfig.getoption("--contractiq-seed", None)
        options = SearchOptions(
            profile=Profile(profile) if profile else None,
            seed=seed if seed_option is None else seed_option,
            examples=None if profile else examples,
        )
        with open_judge() as judge:
            if isinstance(trial, SavedFile):
                _run_saved(trial, project, judge)
            else:
                _run_attack(trial, project, judge, project.search(options))

    parametrized: Callable[..., None] = pytest.mark.parametrize("trial", trials)(test)
    return parametrized
