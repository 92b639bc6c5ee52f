"""Turns a gate into pytest tests."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack
from functools import cached_property
from pathlib import Path
from typing import Any

import pytest

from contractiq_eval.adapters.gates.judge import GateUnderTest
from contractiq_eval.adapters.gates.naming import references_of
from contractiq_eval.core.attack import Attack
from contractiq_eval.core.events import finish
from contractiq_eval.core.profile import Profile, Search
from contractiq_eval.core.report import Section, Status
from contractiq_eval.engine.causes import UNCHANGED
from contractiq_eval.engine.counterexample import SavedFile, read_saved
from contractiq_eval.engine.fuzz_result import Observations, conclude
from contractiq_eval.engine.pairs import Pairs
from contractiq_eval.engine.probe import Conditions, Probe
from contractiq_eval.engine.replay import ReplayResult, replay_one, why_not_for
from contractiq_eval.engine.search import repeatable
from contractiq_eval.engine.seeds import Screening, screen
from contractiq_eval.engine.unchanged import with_screening
from contractiq_eval.project.project import Project
from contractiq_eval.project.settings import Settings
from contractiq_eval.reports.layout import block_lines
from contractiq_eval.reports.sections.fuzz import fuzz_section
from contractiq_eval.reports.sections.replay import replay_section
from contractiq_eval.reports.text import visible

_OUTPUT = Path("TestResults", "pytest")


def _conclude(section: Section) -> None:
    """Ends a test as the section's checks have it."""
    by_status = {check.status: check.message for check in section.checks}
    if bad := [check.message for check in section.checks if check.status.is_bad]:
        blocks = section.causes or [block for block in section.blocks if block.terminal]
        lines = [line for block in blocks for line in ("", *(each.plain for each in block_lines(block)))]
        pytest.fail("\n".join([*map(visible, bad), *lines]), pytrace=False)
    if Status.WAIVED in by_status:
        pytest.xfail(by_status[Status.WAIVED])
    if Status.SKIPPED in by_status:
        pytest.skip(by_status[Status.SKIPPED])


class _Trials:
    """What the tests of one gate share. `gates` are the objects that its references stand for."""

    def __init__(self, project: Project, gates: Sequence[object]) -> None:
        self._project, self._target, self._gates = project, project.target, gates
        self._output, self.opened = project.output(_OUTPUT), ExitStack()

    @cached_property
    def _judge(self) -> GateUnderTest:
        """One for all the tests, since a gate may take seconds to import."""
        gate = self._target.gate
        return self.opened.enter_context(gate.open(self._gates) if gate else self._target.open())

    @cached_property
    def _screening(self) -> Screening | None:
        return finish(screen(self._target, self._judge)) if self._target.seeds else None

    def saved(self, file: SavedFile) -> Section:
        replayed = replay_one(file, self._target, self._judge, self._project.waivers())
        return replay_section(ReplayResult([replayed], str(self._target)), self._output)

    def attack(self, attack: Attack[Any], search: Search) -> Section:
        seen = self._nothing_seen([attack])
        conditions = Conditions(self._target, self._judge, search, self._screening, seen.waivers.turned_off)
        results = tuple(Probe(attack, conditions).run())
        return fuzz_section(conclude(seen.replace(results=results), self._output), self._output)

    def records(self, attacks: Sequence[Attack[Any]], search: Search) -> Section:
        """The records as they are. It also fails if they leave nothing to test, which skipped tests would hide."""
        screening, judge = self._screening, self._judge
        assert screening, "this test exists only where there are records"
        with repeatable():
            seen = with_screening(self._nothing_seen(attacks), screening, self._target, judge, search.seed)
            tested = {a.gate for a in attacks if any(Pairs(a, screening.accepted, judge).draw(search.seed, 1))}
        wanted = [gate for gate in self._target.covered if any(attack.gate == gate for attack in attacks)]
        untested = [gate for gate in wanted if gate not in tested] if tested else wanted or [attacks[0].gate]
        return fuzz_section(conclude(seen, self._output).replace(untested_gates=tuple(untested)), self._output)

    def _nothing_seen(self, attacks: Sequence[Attack[Any]]) -> Observations:
        planned = {attack.name: attack.gate for attack in attacks}
        return Observations(planned=planned, covers=None, waivers=self._project.waivers())


def gate_tests(
    gate: object = None,
    *,
    covers: Sequence[str] = (),
    attacks: Sequence[str] = (),
    suite: str | None = None,
    examples: int | None = None,
    seed: int | None = None,
    records: str | Path | None = None,
    settings: Mapping[str, str] | None = None,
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
    `records` is the file that `--from` would name, and `settings` holds what `--set` would.
    """
    gates = [] if gate is None else list(gate) if isinstance(gate, list | tuple) else [gate]
    given = Settings.given(
        suite=suite,
        gate=references_of(gates),
        covers=tuple(covers) or None,
        records=records and Path(records),
        set=settings and dict(settings),
        threshold=threshold,
        rejects_by_raising=rejects_by_raising.__name__ if isinstance(rejects_by_raising, type) else rejects_by_raising,
        samples=samples,
        max_calls=max_calls,
        concurrency=concurrency,
    )
    project = Project.load(given)
    target, runner = project.target, _Trials(project, gates)
    saved = [file for file in read_saved(project.counterexample_folders()) if not why_not_for(file, target)]
    chosen = target.attacks(attacks or project.settings.attacks)
    trials = [pytest.param(file, id=f"saved-{file.path.stem}") for file in saved]
    trials += [pytest.param(None, id=UNCHANGED)] if target.seeds else []
    trials += [pytest.param(attack, id=attack.name) for attack in chosen]

    def test(trial: SavedFile | Attack[Any] | None, pytestconfig: pytest.Config) -> None:
        pytestconfig.add_cleanup(runner.opened.close)
        profile = pytestconfig.getoption("--contractiq-profile", None)
        seed_option = pytestconfig.getoption("--contractiq-seed", None)
        effort = Settings.given(
            profile=Profile(profile) if profile else None,
            seed=seed if seed_option is None else seed_option,
            examples=None if profile else examples,
        )
        if isinstance(trial, SavedFile):
            _conclude(runner.saved(trial))
        else:
            search = project.search(effort)
            _conclude(runner.attack(trial, search) if trial else runner.records(chosen, search))

    parametrized: Callable[..., None] = pytest.mark.parametrize("trial", trials)(test)
    return parametrized
