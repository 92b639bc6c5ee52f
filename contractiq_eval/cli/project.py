"""Joins the command line's options with the project's settings."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from contractiq_eval.cli.gate_choice import chosen_gate, gate_words, names_a_gate, verdict_options
from contractiq_eval.cli.options import GateOptions, SearchOptions, split_commas
from contractiq_eval.cli.settings import Settings, find_settings
from contractiq_eval.core.errors import InputError
from contractiq_eval.core.model import Json
from contractiq_eval.core.profile import Search
from contractiq_eval.core.report import Check, Note, Report, Section, Status
from contractiq_eval.engine import counterexample, waivers
from contractiq_eval.engine.registry import load_suite, suite_names
from contractiq_eval.engine.shelf import Shelf
from contractiq_eval.engine.target import Target
from contractiq_eval.files.reading import dataset_hash

DEFAULT_SUITE = "contract"


def _key_and_value(assignment: str) -> tuple[str, str]:
    key, equals, value = assignment.partition("=")
    if not equals:
        raise InputError(f"--set: {assignment!r} has no value. Write it as KEY=VALUE.")
    return key, value


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@dataclass(frozen=True)
class Project:
    options: GateOptions
    settings: Settings
    root: Path
    target: Target

    @classmethod
    def load(cls, options: GateOptions, suite_of_files: str | None = None) -> "Project":
        """`suite_of_files` is the suite that the input names, which stands in for --suite where it is registered."""
        settings, root = find_settings()
        own = settings.suite or DEFAULT_SUITE
        own_name = load_suite(own, root).name if ":" in own else own
        suite, suite_root = own, root
        if options.suite:
            suite, suite_root = options.suite, Path()
        elif suite_of_files and suite_of_files != own_name and suite_of_files in suite_names():
            suite = suite_of_files
        # The settings describe one gate of one suite. They say nothing of another that the command line names.
        is_own = suite == own or load_suite(suite, suite_root).name == own_name
        gate, covers = chosen_gate(options, settings, root, is_own_suite=is_own), split_commas(options.covers)
        if is_own and not names_a_gate(options):
            covers = covers or settings.covers
        configured = {key: str(value) for key, value in settings.set.items() if is_own}
        configured |= dict(map(_key_and_value, options.set or ()))
        return cls(options, settings, root, Target(suite, gate, covers, suite_root, configured))

    def search(self, options: SearchOptions) -> Search:
        profile = options.profile or self.settings.profile
        # A profile on the command line outranks a count in the settings.
        examples = options.examples or (None if options.profile else self.settings.examples)
        has_ceiling = self.target.gate and self.target.gate.options.max_calls
        return Search(
            profile=profile,
            seed=self.settings.seed if options.seed is None else options.seed,
            examples=examples or profile.effort.examples,
            attacks=split_commas(options.attacks) or self.settings.attacks,
            workers=1 if has_ceiling else options.workers or self.settings.workers or _cores(),
        )

    def waivers(self) -> waivers.Waivers:
        """The project's own, and for a suite's own gates those that ship with it."""
        own = [self.options.waivers] if self.options.waivers else self._own(self.settings.waivers, waivers.FILE)
        return waivers.read_waivers([*own, *(self._shipped(waivers.FILE) if self.target.is_builtin else [])])

    def counterexample_folders(self) -> list[Path]:
        return [*self._own(self.settings.counterexamples, counterexample.FOLDER), *self._shipped(counterexample.FOLDER)]

    def shelf(self, output: Path) -> Shelf:
        """Its replay commands repeat the options that were given, so that they test the same gate."""
        words = ["--suite", self.options.suite] if ":" in (self.options.suite or "") else []
        words += gate_words(self.options, self.target.gate)
        words += [word for assignment in self.options.set or () for word in ("--set", assignment)]
        return Shelf(output, tuple(map(str, words)))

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
        if dataset:
            provenance |= dataset_hash(dataset)
        caveats = [f"{gate} was skipped: {reason}" for gate, reason in target.idle_gates.items()]
        caveats += [target.suite.caveat] if target.is_builtin and target.suite.caveat else []
        if caveats:
            provenance["caveats"] = caveats
        covering = f", covering {', '.join(target.covered)}" if target.covered else ""
        tested = [] if target.is_builtin else [f"Gate under test: {target}{covering}"]
        skips = [Check(gate, Status.SKIPPED, reason) for gate, reason in target.idle_gates.items()]
        first = replace(first, checks=[*first.checks, *skips], blocks=[*map(Note, tested + caveats), *first.blocks])
        return Report(command, [first, *sections[1:]], provenance)

    def _own(self, setting: Path | None, default: str) -> list[Path]:
        """A path that the settings name must be there. The default need not be."""
        path = self.root / (setting or default)
        return [path] if setting or path.exists() else []

    def _shipped(self, name: str) -> list[Path]:
        data = self.target.suite.data
        return [data / name] if data and (data / name).exists() else []
