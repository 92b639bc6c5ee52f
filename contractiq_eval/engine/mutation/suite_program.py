"""A suite's own gates, as a program to mutate."""

import os
import pkgutil
import sys
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from importlib import import_module
from pathlib import Path
from typing import Any

from contractiq_eval.core.errors import InputError
from contractiq_eval.core.suite import Suite
from contractiq_eval.core.verdict import Finding
from contractiq_eval.engine.mutation.bank import BankCase
from contractiq_eval.engine.mutation.modules import Modules, is_library, path_in_package, python_file
from contractiq_eval.engine.mutation.program import Evaluate, Focus, Program
from contractiq_eval.engine.mutation.source import SourceFile
from contractiq_eval.engine.mutation.weakenings import switched_off, weakening_mutant
from contractiq_eval.engine.target import Target

_OWN_PACKAGES = ("contractiq_eval", "contractiq_strategies")


def _modules_in(names: Iterable[str]) -> list[str]:
    """Each module, and for a package every module below it, all imported."""
    found = []
    for name in names:
        try:
            folders = getattr(import_module(name), "__path__", [])
        except ImportError as error:
            raise InputError(f"the suite's MutationScope names {name}: {error}. Mend the name.") from None
        below = [module.name for module in pkgutil.iter_modules(folders, f"{name}.") if "__main__" not in module.name]
        found += [name, *_modules_in(below)]
    return found


def _home(suite: Suite[Any], *, is_configured: bool) -> tuple[str, str]:
    """The module that defines the suite, and its name there."""

    def is_it(value: object) -> bool:
        if is_configured:  # Then `suite` is a copy.
            return isinstance(value, Suite) and value.name == suite.name and value.configure is not None
        return value is suite

    for module_name, module in list(sys.modules.items()):
        for name, value in vars(module).items() if python_file(module) else ():
            if is_it(value):
                return module_name, name
    raise InputError(f"the {suite.name} suite is in no Python file. Assign it to a name at the top level of one.")


def _rule_modules(suite: Suite[Any]) -> list[str]:
    """For a suite that does not say what to mutate: wherever its rules are written."""
    functions = [function for gate in suite.gates for function in (gate.applies, *(r.broken_by for r in gate.rules))]
    modules = {getattr(function, "__module__", "") for function in functions if function}
    return sorted(name for name in modules if name and name.partition(".")[0] not in sys.stdlib_module_names)


class SuiteProgram(Program):
    """`folder` is where its workers run. With `deep`, the readers are mutated too."""

    def __init__(self, target: Target, folder: Path, *, deep: bool) -> None:
        self._suite = suite = target.suite
        self._folder, self._root = folder, target.root.resolve()
        self._home, self._name = _home(suite, is_configured=bool(target.configuration))
        self._unconfigured, self._configuration = getattr(sys.modules[self._home], self._name), target.configuration
        self._subjects: dict[BankCase, object] = {}
        self.gates = list(filter(target.covers, suite.gate_names))

        scope = suite.mutation
        rules, readers = _modules_in(scope.rules or _rule_modules(suite)), _modules_in(scope.readers)
        word_lists = _modules_in(scope.word_lists)
        weakened = _modules_in(weakening.module for weakening in scope.weakenings)
        roots = [*rules, *readers, *word_lists, *weakened, self._home]
        self._packages = {*_OWN_PACKAGES, *(module.partition(".")[0] for module in roots)}
        self.modules = Modules.reached_from(roots, self._name_of)

        self.rules = self._sources(rules, without=word_lists)
        if deep:
            self.readers = self._sources(readers, without=[*rules, *word_lists])
            self.word_lists = self._sources(word_lists)
        declared = [weakening_mutant(w, suite, self.modules.sources[w.module]) for w in scope.weakenings]
        automatic = [switched_off(gate, self.modules.sources[self._home], self._name) for gate in suite.gate_names]
        self.weakenings = [mutant for mutant in (*automatic, *declared) if mutant.gate in self.gates]

    def _name_of(self, module: str, path: Path) -> str | None:
        """A file's path from the project's root, or for an installed one, from the folder that holds its package."""
        package = module.partition(".")[0]
        if is_library(path) and package not in self._packages:
            return None
        if package not in _OWN_PACKAGES and not is_library(path) and path.is_relative_to(self._root):
            return path.relative_to(self._root).as_posix()
        return path_in_package(module, path)

    def _sources(self, modules: Iterable[str], without: Sequence[str] = ()) -> list[SourceFile]:
        sources = self.modules.sources
        return [sources[module] for module in dict.fromkeys(modules) if module in sources and module not in without]

    def enter(self) -> None:
        os.chdir(self._folder)

    def prepare(self, entries: Iterable[BankCase]) -> None:
        suite = self._suite
        gates = [gate for gate in suite.gates if gate.name in self.gates]
        for entry in entries:
            with suppress(Exception):  # The survey meets it again, and leaves the case out.
                subject = suite.subject(entry.case) if suite.subject else entry.case
                for gate in gates:
                    gate.judge(subject)  # A subject reads its case lazily.
                self._subjects[entry] = subject
        self.is_warm = True

    def reads_alike(self, changed: Collection[str]) -> bool:
        makers = {
            getattr(maker, "__module__", self._home) for maker in (self._suite.case_model, self._suite.subject) if maker
        }
        affected = {source.module for source in self.modules.dependents(changed)}
        return {source.module for source in self.rules}.issuperset(changed) and makers.isdisjoint(affected)

    def evaluator(self, focus: Focus) -> Evaluate:
        suite: Suite[Any] = getattr(sys.modules[self._home], self._name)
        if suite is self._unconfigured:
            suite = self._suite
        elif suite.configure and self._configuration:
            suite = suite.configure(self._configuration)
        gates = [
            replace(gate, rules=()) if gate.name == focus.switched_off else gate
            for gate in suite.gates
            if gate.name in (focus.gates or self.gates)
        ]
        # Reading a case is most of the cost of judging it.
        subjects = self._subjects if self.reads_alike(focus.changed) else {}

        def read(entry: BankCase) -> object:
            case = entry.case
            if suite.case_model is not self._suite.case_model:  # Its module has been run again.
                case = suite.case_model.model_validate(case.to_json())
            return suite.subject(case) if suite.subject else case

        def evaluate(entry: BankCase) -> Iterator[tuple[str, Finding | None]]:
            subject = subjects[entry] if entry in subjects else read(entry)
            for gate in gates:
                yield gate.name, gate.judge(subject)

        return evaluate
