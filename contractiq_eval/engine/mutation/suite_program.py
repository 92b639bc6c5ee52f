"""A suite's own gates, as a program to mutate."""

import pkgutil
import sys
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from importlib import import_module
from pathlib import Path
from typing import Any

from contractiq_eval.adapters.gates.judge import GateUnderTest
from contractiq_eval.adapters.importing import load_object
from contractiq_eval.core.case import Case
from contractiq_eval.core.errors import InputError
from contractiq_eval.core.suite import Suite
from contractiq_eval.core.verdict import Finding
from contractiq_eval.engine.mutation.bank import BankCase
from contractiq_eval.engine.mutation.modules import (
    OWN_PACKAGES,
    ImportGraph,
    UserCode,
    is_library,
    is_own,
    package_folders,
    python_file,
)
from contractiq_eval.engine.mutation.program import Evaluate, Focus, Program
from contractiq_eval.engine.mutation.source import SourceFile
from contractiq_eval.engine.mutation.timing import Seconds, Watchdog
from contractiq_eval.engine.mutation.weakenings import switched_off, weakening_mutant
from contractiq_eval.engine.target import Target

_BUILT_IN = "contractiq_eval.builtin."
_DECIDING_PACKAGES = ("contractiq_eval.suites.", "contractiq_eval.prose.")
_READER = "It is a reader, which only the deep profile mutates."
_WORD_LIST = "It is a word list."
_UNDECLARED = "The suite's MutationScope names it as neither rules nor a reader."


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

    # A module that imports a built-in suite is listed before the one that defines it.
    for module_name, module in sorted(sys.modules.items(), key=lambda entry: not entry[0].startswith(_BUILT_IN)):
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
    """A suite's gates, with its named weakenings. With `deep`, its readers are mutated too."""

    is_suite = True
    _loaded: Any

    def __init__(self, target: Target, *, deep: bool) -> None:
        self._loaded = self._suite = suite = target.suite
        self._home, self._name = _home(suite, is_configured=bool(target.configuration))
        self._unconfigured, self._configuration = getattr(sys.modules[self._home], self._name), target.configuration
        self._subjects: dict[BankCase, object] = {}
        self.gates, self.is_partial = list(filter(target.covers, suite.gate_names)), bool(target.covered)
        is_named = ":" in target.suite_reference
        self.entries = [target.suite_reference if is_named else f"{self._home}:{self._name}"]

        scope = suite.mutation
        rules, readers = _modules_in(scope.rules or _rule_modules(suite)), _modules_in(scope.readers)
        word_lists, omitted = _modules_in(scope.word_lists), _modules_in(scope.left_out)
        weakened = _modules_in(weakening.module for weakening in scope.weakenings)
        roots = [*rules, *readers, *word_lists, *omitted, *weakened, self._home]
        packages = {module.partition(".")[0] for module in roots}
        installed = [folder for name in packages - {*OWN_PACKAGES} for folder in package_folders(name)]
        super().__init__(target.root, UserCode([*filter(is_library, installed)]), {*OWN_PACKAGES, *packages})
        self.graph = ImportGraph.reached_from(roots, self._source_if_ours)
        self.is_bundled = all(is_own(source.path) for source in self.graph.sources.values())

        self.rules = self._sources(rules, without=[*word_lists, *omitted])
        all_readers = self._sources(readers, without=[*rules, *word_lists, *omitted])
        if deep:
            self.readers, self.word_lists = all_readers, self._sources(word_lists)
        self.left_out = {
            **dict.fromkeys(self._undeclared([*rules, *readers]) if self.is_bundled else [], _UNDECLARED),
            **dict.fromkeys([] if deep else all_readers, _READER),
            **dict.fromkeys(self._sources(word_lists), _WORD_LIST),
            **{source: why for name, why in scope.left_out.items() for source in self._sources(_modules_in([name]))},
        }
        declared = [weakening_mutant(w, suite, self.graph.sources[w.module]) for w in scope.weakenings]
        automatic = [switched_off(gate, self.graph.sources[self._home], self._name) for gate in suite.gate_names]
        self.weakenings = [mutant for mutant in (*automatic, *declared) if mutant.gate in self.gates]

    def _source_if_ours(self, module: str, path: Path) -> SourceFile | None:
        return self.source(module, path) if is_own(path) or self.user_code.holds(path) else None

    def _sources(self, modules: Iterable[str], without: Sequence[str] = ()) -> list[SourceFile]:
        sources = self.graph.sources
        return [sources[module] for module in dict.fromkeys(modules) if module in sources and module not in without]

    def _undeclared(self, declared: Sequence[str]) -> list[SourceFile]:
        """The modules of this package's suites that the gates use, and that the scope does not name."""
        used = self.graph.needed_by([*declared, *_rule_modules(self._suite), *self._case_modules()])
        return self._sources(sorted(name for name in used if name.startswith(_DECIDING_PACKAGES)), without=declared)

    def _case_modules(self) -> set[str]:
        makers = (self._suite.case_model, self._suite.subject)
        return {getattr(maker, "__module__", self._home) for maker in makers if maker}

    def _import(self) -> None:
        if self.is_bundled:
            self._loaded = getattr(import_module(self._home), self._name)
        else:
            self._loaded = load_object(self._in_copy(self.entries[0], self.root), self.files.fetched(self.root))
        if self._loaded is self._unconfigured:
            self._loaded = self._suite
        elif self._configuration:
            self._loaded = self._loaded.configure(self._configuration)

    def prepare(self, entries: Iterable[BankCase]) -> None:
        """A subject keeps what it has read, so the parent's first run of a case serves every worker."""
        if self.is_bundled and (subject := self._suite.subject):
            for entry in entries:
                with suppress(Exception):  # Judging the case meets it again.
                    self._subjects.setdefault(entry, subject(entry.case))

    def reads_alike(self, changed: Collection[str]) -> bool:
        is_in_rules = self.is_bundled and {source.module for source in self.rules}.issuperset(changed)
        return is_in_rules and self._case_modules().isdisjoint(self.renewed_by(changed))

    def _of_loaded_class(self, case: Case) -> Any:
        model = self._loaded.case_model  # It is another class where its module has been run again.
        return case if model is self._suite.case_model else model.model_validate(case.to_json())

    def judge(self, limit: Seconds) -> GateUnderTest:
        def judge_in_time(case: Case) -> Any:
            with Watchdog(limit):
                return self._loaded.judge(self._of_loaded_class(case))

        return GateUnderTest(judge_in_time)

    def evaluator(self, focus: Focus) -> Evaluate:
        suite: Suite[Any] = self._loaded
        gates = [
            replace(gate, rules=()) if gate.name == focus.switched_off else gate
            for gate in suite.gates
            if gate.name in (focus.gates or self.gates)
        ]
        # Reading a case is most of the cost of judging it.
        subjects = self._subjects if self.reads_alike(focus.changed) else {}

        def read(entry: BankCase) -> object:
            case = self._of_loaded_class(entry.case)
            return suite.subject(case) if suite.subject else case

        def evaluate(entry: BankCase) -> Iterator[tuple[str, Finding | None]]:
            subject = subjects[entry] if entry in subjects else read(entry)
            for gate in gates:
                yield gate.name, gate.judge(subject)

        return evaluate
