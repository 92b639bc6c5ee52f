"""A user's Python gates, as a program to mutate. They are loaded only in workers, and only from a scratch copy."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from importlib.metadata import distribution, packages_distributions
from pathlib import Path

from contractiq_eval.adapters.gates.binding import View
from contractiq_eval.adapters.gates.judge import GateUnderTest
from contractiq_eval.adapters.gates.protocol import Channel, GateError
from contractiq_eval.adapters.gates.spec import GateKind, GateSpec
from contractiq_eval.adapters.importing import split_reference
from contractiq_eval.core.case import Case
from contractiq_eval.core.errors import InputError
from contractiq_eval.core.model import Json
from contractiq_eval.core.verdict import Finding
from contractiq_eval.engine.mutation.bank import BankCase
from contractiq_eval.engine.mutation.modules import OWN_PACKAGES, UserCode, is_library, package_folders
from contractiq_eval.engine.mutation.program import Evaluate, Focus, NothingToMutateError, Program, UnboundCaseError
from contractiq_eval.engine.mutation.timing import Seconds, Watchdog


@dataclass
class _LateChannel:
    """A channel that the parent makes, so that it can bind the cases once, and that each worker connects."""

    description: Json
    connected: Channel | None = None

    def ask_all(self, views: Sequence[View]) -> Iterator[tuple[int, Json | GateError]]:
        assert self.connected, "only a worker asks the gate"
        return self.connected.ask_all(views)


class _TimedChannel:
    """A channel on which each case has a time limit."""

    def __init__(self, channel: Channel, limit: Seconds) -> None:
        self.description, self._channel, self._limit = channel.description, channel, limit

    def ask_all(self, views: Sequence[View]) -> Iterator[tuple[int, Json | GateError]]:
        with Watchdog(self._limit.times(len(views))):
            return iter(list(self._channel.ask_all(views)))


def _own_places(location: str, root: Path) -> list[Path]:
    """A gate's file is the user's wherever it lies. So is a package that was installed from a folder or from git."""
    if location.endswith(".py"):
        if not (root / location).is_file():
            raise InputError(f"{location}: no such file. Check the path.")
        return [(root / location).resolve()]
    package = location.partition(".")[0]
    folders = [] if package in OWN_PACKAGES else [*filter(is_library, package_folders(package))]
    names = packages_distributions().get(package, []) if folders else []
    return folders if any(distribution(name).read_text("direct_url.json") for name in names) else []


class GateProgram(Program):
    """One or more gates of a user's, in any form that `--gate` takes."""

    def __init__(self, spec: GateSpec) -> None:
        if spec.kind is not GateKind.PYTHON or spec.promptfoo_files:
            given = "promptfoo's assertions have" if spec.promptfoo_files else f"a gate given by --{spec.kind} has"
            raise NothingToMutateError(f"{given} no Python source to mutate. Only --gate PATH.py:FUNCTION has.")
        locations = [split_reference(reference)[0] for reference in spec.references]
        user_code = UserCode([place for location in locations for place in _own_places(location, spec.root)])
        packages = {location.partition(".")[0] for location in locations if not location.endswith(".py")}
        super().__init__(spec.root, user_code, packages)
        self.gates = self.entries = spec.names
        self._spec = spec
        self._judge: GateUnderTest | None = None
        self._channels: list[_LateChannel] = []
        self._waiting: list[Case] = []
        self._has_bound = False

    def learn(self, description: list[Json]) -> None:
        self.wraps_a_grader = any(gate.get("mayGiveAGrader") for gate in description)
        if self._judge is None and not self.wraps_a_grader:  # Binding a case for a grader's maker means calling it.
            self._connect(description)
            self.prepare([])

    def _connect(self, descriptions: list[Json], loaded: Sequence[Channel] = ()) -> None:
        self._channels = [_LateChannel(each, loaded[at] if loaded else None) for at, each in enumerate(descriptions)]
        self._judge = self._spec.judge_through(self._channels)
        self._require_bindable(self._judge)

    def _require_bindable(self, judge: GateUnderTest) -> None:
        """Of the first cases only: a gate need not be able to take any of a later round's."""
        if self._waiting and not self._has_bound:
            judge.require_bindable(self._waiting)
            self._has_bound = True

    def prepare(self, entries: Iterable[BankCase]) -> None:
        """Binding waits until a worker has told what parameters the gates have."""
        self._waiting += [entry.case for entry in entries]
        if self._judge:
            self._require_bindable(self._judge)
            self._judge.prepare(self._waiting)
            self._waiting = []

    def _import(self) -> None:
        references = tuple(self._in_copy(reference, self.root) for reference in self._spec.references)
        loaded = replace(self._spec, references=references, root=self.files.fetched(self.root)).load_here()
        self.description = [channel.description for channel in loaded]
        if self._judge is None:
            self._connect(self.description, loaded)
        for channel, gate in zip(self._channels, loaded, strict=True):
            channel.connected = gate

    def judge(self, limit: Seconds) -> GateUnderTest:
        """It shares the replies that the run's other stages have had."""
        return self._spec.judge_through([_TimedChannel(channel, limit) for channel in self._channels], cache=True)

    def evaluator(self, focus: Focus) -> Evaluate:
        judge, gates = self._judge, self.gates
        assert judge, "it is loaded"

        def evaluate(entry: BankCase) -> Iterator[tuple[str, Finding | None]]:
            try:
                verdict = judge(entry.case)
            except InputError:
                if judge.why_unbound(entry.case):
                    raise UnboundCaseError from None
                raise
            if verdict.error is not None:
                raise GateError(verdict.error)
            if len(gates) > 1:
                yield from ((finding.metric, finding) for finding in verdict.findings)
                return
            yield gates[0], Finding(gates[0], verdict.passed)
            if not verdict.passed:  # A gate that names its findings as the suite does must keep each of them.
                yield from ((found.metric, found) for found in verdict.failures if found.metric in entry.label.gates)

        return evaluate
