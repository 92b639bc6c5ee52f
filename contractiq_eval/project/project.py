"""Joins what a caller gave with the project's settings."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from contractiq_eval.core.model import Json
from contractiq_eval.core.profile import Profile, Search
from contractiq_eval.core.report import Check, Note, Report, Section, Status
from contractiq_eval.engine import counterexample, waivers
from contractiq_eval.engine.cases import RecordFile
from contractiq_eval.engine.fuzz import FuzzPlan
from contractiq_eval.engine.output import OutputFolder
from contractiq_eval.engine.registry import load_suite, suite_names
from contractiq_eval.engine.seeds import how_read
from contractiq_eval.engine.target import Target
from contractiq_eval.files.reading import dataset_hash
from contractiq_eval.project.gate_choice import chosen_gate, gate_words, names_a_gate, verdict_options
from contractiq_eval.project.settings import Settings, find_settings

DEFAULT_SUITE = "contract"
RECORDS_SUITE = "transcripts"


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def suite_for(record: object) -> str:
    """The suite of a record, where nobody has named one."""
    is_foreign = isinstance(record, dict) and all(str(key).casefold() != "scenario" for key in record)
    return RECORDS_SUITE if is_foreign else DEFAULT_SUITE


@dataclass(frozen=True)
class Project:
    """`given` holds the options or arguments, whose paths are relative to the working folder. They outrank `settings`.

    `is_suite_guessed` says that the records' own shape chose the suite.
    """

    given: Settings
    settings: Settings
    root: Path
    target: Target
    is_suite_guessed: bool = False

    @classmethod
    def load(
        cls, given: Settings, suite_of_files: str | None = None, *, sample: object = None, plants: bool = True
    ) -> "Project":
        """`suite_of_files` is the suite that the input names, and `sample` is its first record.

        Without `plants`, the run has no use for the records of `from`.
        """
        settings, root = find_settings()
        own_records = RecordFile(root / settings.records) if settings.records else None
        records = RecordFile(given.records) if given.records else own_records
        named = given.suite or suite_of_files
        if settings.suite or named:
            own = settings.suite or (RECORDS_SUITE if named == RECORDS_SUITE else DEFAULT_SUITE)
        else:
            own = suite_for(records.values[0][1] if sample is None and records else sample)
        own_name = load_suite(own, root).name if ":" in own else own
        suite, suite_root = own, root
        if given.suite:
            suite, suite_root = given.suite, Path()
        elif suite_of_files and suite_of_files != own_name and suite_of_files in suite_names():
            suite = suite_of_files
        # The settings describe one gate of one suite. They say nothing of another that the caller names.
        is_own = suite == own or load_suite(suite, suite_root).name == own_name
        gate = chosen_gate(given, settings, root, is_own_suite=is_own)
        covers = given.covers or (settings.covers if is_own and not names_a_gate(given) else ())
        configured = {key: str(value) for key, value in ((settings.set if is_own else {}) | given.set).items()}
        planted = records if plants and (is_own or given.records) else None
        is_guessed = suite == RECORDS_SUITE and not named and not settings.suite
        return cls(given, settings, root, Target(suite, gate, covers, suite_root, configured, planted), is_guessed)

    def _chosen(self, given: Settings | None = None) -> Settings:
        """The settings, with whatever was given in their place."""
        given = given or self.given
        return self.settings.replace(**{name: getattr(given, name) for name in given.model_fields_set})

    @property
    def fail_under(self) -> float:
        return self._chosen().fail_under

    def search(self, given: Settings | None = None) -> Search:
        given = given or self.given
        chosen = self._chosen(given)
        # A profile that is given outranks a count in the settings.
        examples = given.examples if "profile" in given.model_fields_set else chosen.examples
        has_ceiling = self.target.gate and self.target.gate.options.max_calls
        return Search(
            profile=chosen.profile,
            seed=chosen.seed,
            examples=examples or chosen.profile.effort.examples,
            attacks=chosen.attacks,
            workers=1 if has_ceiling else chosen.workers or usable_cores(),
            sweeps=not examples and chosen.profile is not Profile.QUICK,
        )

    @property
    def waivers_file(self) -> Path:
        return self.given.waivers or self.root / (self.settings.waivers or waivers.FILE)

    def waivers(self, *, may_be_new: bool = False) -> waivers.Waivers:
        """The project's own, and for a suite's own gates those that ship with it. A named file must be there."""
        is_named = (self.given.waivers or self.settings.waivers) and not may_be_new
        own = [self.waivers_file] if is_named or self.waivers_file.exists() else []
        return waivers.read_waivers([*own, *(self._shipped(waivers.FILE) if self.target.is_builtin else [])])

    def counterexample_folders(self) -> list[Path]:
        """The project's own, and the suite's unless the run is on the user's records."""
        own = self.root / (self.settings.counterexamples or counterexample.FOLDER)
        shipped = [] if self.target.records else self._shipped(counterexample.FOLDER)
        return [*([own] if self.settings.counterexamples or own.exists() else []), *shipped]

    def output(self, folder: Path) -> OutputFolder:
        """Its replay commands repeat the options that were given, so that they test the same gate."""
        words = ["--suite", self.given.suite] if ":" in (self.given.suite or "") else []
        words += gate_words(self.given, self.target.gate)
        words += [word for key, value in self.given.set.items() for word in ("--set", f"{key}={value}")]
        return OutputFolder(folder, tuple(map(str, words)))

    def fuzz_plan(self, folder: Path, *, accepts: bool = False) -> FuzzPlan:
        return FuzzPlan(
            self.target,
            self.search(),
            self.output(folder),
            self.waivers(may_be_new=accepts),
            time_budget=self._chosen().time_budget,
            accept_into=self.waivers_file if accepts else None,
        )

    def introduction(self, reading: str | None = None) -> str:
        """Which suite the records went to, and how they were read."""
        guessed = [
            f"These records have no `scenario`, so they go to the {RECORDS_SUITE} suite."
        ] * self.is_suite_guessed
        return "\n".join(filter(None, [*guessed, how_read(self.target) if reading is None else reading]))

    def report(
        self, command: str, sections: Sequence[Section], search: Search | None = None, dataset: Path | None = None
    ) -> Report:
        """The sections, with what it takes to repeat the run and whatever the suite must say of its gates."""
        target, first = self.target, sections[0]
        provenance: Json = {"suite": target.suite.name, "target": str(target), "covers": list(target.covered)}
        if target.configuration:
            provenance["set"] = target.configuration
        if target.gate and (reading := verdict_options(target.gate)):
            provenance["gateOptions"] = reading
        if search:
            provenance |= {"profile": search.profile.value, "seed": search.seed, "examples": search.examples}
        if search and target.seeds:
            provenance["records"] = how_read(target)
        if dataset := dataset or (target.records.path if target.records else None):
            provenance |= dataset_hash(dataset)
        caveats = [f"{gate} was skipped: {reason}" for gate, reason in target.idle_gates.items()]
        caveats += [target.suite.caveat] if target.is_builtin and target.suite.caveat else []
        if caveats:
            provenance["caveats"] = caveats
        covering = f", covering {', '.join(target.covered)}" if target.covered else ""
        tested = "" if target.is_builtin else f"Gate under test: {target}{covering}"
        skips = [Check(gate, Status.SKIPPED, reason) for gate, reason in target.idle_gates.items()]
        first = replace(first, checks=[*first.checks, *skips], blocks=[*map(Note, caveats), *first.blocks])
        return Report(command, [first, *sections[1:]], provenance, tested)

    def _shipped(self, name: str) -> list[Path]:
        data = self.target.suite.data
        return [data / name] if data and (data / name).exists() else []
