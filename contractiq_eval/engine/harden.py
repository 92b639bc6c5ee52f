"""The stages of `harden`, in order. Each gives a typed result, which its consumer words."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any, TypeAlias

from contractiq_eval.core.drill import Drill
from contractiq_eval.core.errors import CallLimitError, InputError
from contractiq_eval.core.events import Notice, Progress, Run
from contractiq_eval.core.report import Section
from contractiq_eval.engine.counterexample import FOLDER, SavedFile, read_saved
from contractiq_eval.engine.drills import DrillResult, DrillRuns
from contractiq_eval.engine.fuzz import FuzzPlan, WaiversWritten, fuzz
from contractiq_eval.engine.fuzz_result import FuzzResult
from contractiq_eval.engine.mutation.program import NothingToMutateError
from contractiq_eval.engine.mutation.result import MutationResult
from contractiq_eval.engine.mutation.run import MutationPlan, mutate
from contractiq_eval.engine.replay import ReplayResult, replay, why_not_for
from contractiq_eval.engine.waivers import accept


@dataclass(frozen=True)
class Skipped:
    reason: str


@dataclass(frozen=True)
class CouldNotRun:
    reason: str


StageResult: TypeAlias = ReplayResult | Section | FuzzResult | MutationResult | DrillResult | Skipped | CouldNotRun
"""A suite words its own scenarios, and so gives a Section."""


@dataclass(frozen=True)
class Stage(Notice):
    """A stage that has ended. It is an event too."""

    name: str
    result: StageResult


def mutate_and_accept(plan: MutationPlan, accept_into: Path | None) -> Run[MutationResult]:
    """With `accept_into`, each survivor gets a waiver in that file, unless the run proved nothing."""
    result = yield from mutate(plan)
    survivors = [each.mutant for each in result.mutants if each.is_survivor and not each.mutant.gate]
    if accept_into is None or not survivors or not result.is_conclusive:
        return result
    added = accept(accept_into, "mutant", {mutant.id: " -> ".join(mutant.diff()) for mutant in survivors})
    yield WaiversWritten(accept_into, added)
    return (yield from mutate(replace(plan, waivers=plan.waivers.joined(added))))


class Hardening:
    """One run of `harden`. `folders` hold the saved counterexamples."""

    def __init__(self, plan: FuzzPlan, folders: Sequence[Path]) -> None:
        self._plan, self._folders, self._target = plan, folders, plan.target
        self._is_fuzzed, self._background = False, ExitStack()

    def run(self) -> Run[list[Stage]]:
        """Every stage runs, whatever the ones before it found. Ctrl-C keeps those that finished."""
        self._target.attacks(self._plan.search.attacks)  # A misspelt name should not wait for the third stage.
        stages = []
        try:
            for name, start in self._stages():
                stages.append(stage := Stage(name, (yield from self._guarded(name, start))))
                if isinstance(stage.result, FuzzResult) and stage.result.interrupted:
                    raise KeyboardInterrupt
                yield stage
        except KeyboardInterrupt:
            stages.append(Stage("interruption", CouldNotRun("Interrupted before every stage had run.")))
        finally:
            self._background.close()
        return stages

    def _stages(self) -> Iterator[tuple[str, Callable[[], Run[StageResult]]]]:
        """With the user's records, nothing of the suite's own is used. Fuzzing goes first if it writes waivers."""
        target = self._target
        first: list[tuple[str, Callable[[], Run[StageResult]]]] = [("counterexamples", self._counterexamples)]
        first += [] if target.seeds else [("scenarios", self._scenarios)]
        yield from [("fuzz", self._fuzz), *first] if self._plan.accept_into else [*first, ("fuzz", self._fuzz)]
        drills = [*target.suite.drills()] if target.is_builtin and not target.records else []
        runs = self._background.enter_context(closing(DrillRuns(target.suite.name, drills, self._plan.search)))
        runs.start()  # Mutation leaves a core idle for much of its time.
        yield "mutation", self._mutation
        yield from ((drill.name, partial(self._drill, drill, runs)) for drill in drills)

    @staticmethod
    def _guarded(name: str, start: Callable[[], Run[StageResult]]) -> Run[StageResult]:
        """Bad input that shows before mutation is the user's to mend first, and ends the run."""
        try:
            return (yield from start())
        except NothingToMutateError as error:
            return Skipped(f"Mutation was skipped: {error}")
        except CallLimitError:
            return CouldNotRun("It was cut short by --max-calls.")
        except InputError as error:
            if name in ("counterexamples", "scenarios", "fuzz"):
                raise
            return CouldNotRun(str(error))
        except Exception as error:
            return CouldNotRun(f"It raised {error!r}.")

    def _last_runs(self) -> list[SavedFile]:
        """What earlier runs into this folder found on this gate and these records."""
        folder = self._plan.output.path / FOLDER
        try:
            files = read_saved([folder]) if folder.is_dir() and not self._target.is_builtin else []
        except InputError:
            return []  # They are only a head start, and fuzzing finds their faults again.
        own = (file for file in files if file.header.found and file.header.found.set_up == self._target.set_up)
        return [file for file in own if not why_not_for(file, self._target)]

    def _counterexamples(self) -> Run[StageResult]:
        kept = read_saved(self._folders)
        last = [file for file in self._last_runs() if all(file.path.name != other.path.name for other in kept)]
        if not kept and not last:
            return Skipped("none are saved")
        result = yield from replay([*last, *kept], self._target, self._plan.waivers)
        return replace(result, from_last_run=frozenset(file.path for file in last))

    def _scenarios(self) -> Run[StageResult]:
        if self._target.suite.scenarios is None:
            return Skipped("this suite has none")
        with self._target.open() as judge:
            return (yield from self._target.suite.scenarios(judge))

    def _fuzz(self) -> Run[StageResult]:
        result = yield from fuzz(self._plan)
        self._plan = replace(self._plan, waivers=self._plan.waivers.joined(result.accepted))
        is_whole = not result.unfinished and not any(tally.cut_short for tally in result.attacks)
        self._is_fuzzed = is_whole and not result.causes
        return result

    def _mutation(self) -> Run[StageResult]:
        plan = self._plan
        mutation = MutationPlan(
            plan.target, plan.search, plan.output.path, self._folders, plan.waivers, self._is_fuzzed
        )
        return (yield from mutate_and_accept(mutation, plan.accept_into))

    def _drill(self, drill: Drill[Any], runs: DrillRuns) -> Run[StageResult]:
        yield Progress(f"Drilling {drill.name}", 0)
        result = runs.result(drill)
        if result.counterexample:
            self._plan.output.save(result.counterexample.to_json())
        return result
