"""The stages of `harden`, in order."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from contractiq_eval.cli.mutation_stage import mutation_stage
from contractiq_eval.cli.project import Project
from contractiq_eval.core.drill import Drill
from contractiq_eval.core.events import Notice, Progress, Run
from contractiq_eval.core.profile import Search
from contractiq_eval.core.report import Check, Note, Section, Status
from contractiq_eval.engine.counterexample import read_saved
from contractiq_eval.engine.drills import run_drill
from contractiq_eval.engine.fuzz import FuzzPlan, fuzz
from contractiq_eval.engine.replay import replay
from contractiq_eval.engine.shelf import Shelf
from contractiq_eval.reports.sections.drill import drill_section
from contractiq_eval.reports.sections.fuzz import fuzz_section
from contractiq_eval.reports.sections.replay import replay_section


@dataclass(frozen=True)
class Hardening:
    project: Project
    search: Search
    shelf: Shelf
    fail_under: float
    time_budget: float | None

    def run(self) -> Run[list[Section]]:
        """Every stage runs, whatever the ones before it found. Ctrl-C keeps those that finished."""
        self.project.target.attacks(self.search.attacks)  # A misspelt name should not wait for the third stage.
        sections = []
        try:
            for stage in self._stages():
                section = yield from stage
                sections.append(section)
                if section.data.get("interrupted"):
                    raise KeyboardInterrupt
                yield Notice(Note(f"Finished {section.name}: {section.status}."))
        except KeyboardInterrupt:
            reason = "Interrupted before every stage had run."
            sections.append(Section("interruption", reason, [Check("whole run", Status.ERROR, reason)]))
        return sections

    def _stages(self) -> Iterator[Run[Section]]:
        yield self._counterexamples()
        yield self._scenarios()
        yield self._fuzz()
        yield mutation_stage(self.project, self.search, self.fail_under, self.shelf.output)
        if self.project.target.is_builtin:
            yield from map(self._drill, self.project.target.suite.drills())

    def _counterexamples(self) -> Run[Section]:
        files = read_saved(self.project.counterexample_folders())
        if not files:
            return Section.skipped("counterexamples", "none are saved")
        return replay_section((yield from replay(files, self.project.target, self.project.waivers())), self.shelf)

    def _scenarios(self) -> Run[Section]:
        target = self.project.target
        if target.suite.scenarios is None:
            return Section.skipped("scenarios", "this suite has none")
        with target.open() as judge:
            return (yield from target.suite.scenarios(judge))

    def _fuzz(self) -> Run[Section]:
        plan = FuzzPlan(self.project.target, self.search, time_budget=self.time_budget)
        return fuzz_section((yield from fuzz(plan, self.project.waivers(), self.shelf)), self.shelf)

    def _drill(self, drill: Drill[Any]) -> Run[Section]:
        yield Progress(f"Drilling {drill.name}", 0)
        result = run_drill(self.project.target.suite.name, drill, self.search.seed, self.search.profile.effort.plans)
        if result.counterexample:
            self.shelf.save(result.counterexample)
        return drill_section(result, self.shelf)
