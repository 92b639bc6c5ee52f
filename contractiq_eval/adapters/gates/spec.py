"""Names the gates under test, and opens them."""

import shlex
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path
from urllib.parse import urlsplit

from contractiq_eval.adapters.gates.asking import AskedGate
from contractiq_eval.adapters.gates.binding import Binder
from contractiq_eval.adapters.gates.calling import Caller
from contractiq_eval.adapters.gates.function import PythonGate
from contractiq_eval.adapters.gates.hosted import HostedGate, LocalGate
from contractiq_eval.adapters.gates.judge import GateUnderTest, UsersGates
from contractiq_eval.adapters.gates.memory import RunMemory
from contractiq_eval.adapters.gates.options import CallOptions
from contractiq_eval.adapters.gates.process import GateCommand
from contractiq_eval.adapters.gates.protocol import Channel
from contractiq_eval.adapters.gates.threads import ThreadedGate
from contractiq_eval.adapters.graders.libraries import switch_telemetry_off
from contractiq_eval.core.errors import InputError

DEFAULT_TIMEOUT_SECONDS = 5.0


class GateKind(StrEnum):
    """Each value is the name of the option that gives a gate of that kind."""

    PYTHON = "gate"
    COMMAND = "gate-command"
    URL = "gate-url"


@dataclass(frozen=True)
class GateSpec:
    """One or more gates of one kind. `root` is the folder that the references are relative to, and that they run in.

    Every judge that it opens, and every copy made with `replace`, shares its cache and its count of calls.
    """

    kind: GateKind
    references: tuple[str, ...]
    root: Path = Path()
    timeout: float = DEFAULT_TIMEOUT_SECONDS
    options: CallOptions = field(default_factory=CallOptions)
    memory: RunMemory = field(default_factory=RunMemory, compare=False, repr=False)

    def __post_init__(self) -> None:
        if self.kind is GateKind.PYTHON:
            switch_telemetry_off()  # Here, since any stage may be the first to import the gate.
        if self.options.rejections and self.kind is not GateKind.PYTHON:
            raise InputError(f"--rejects-by-raising is for a Python gate, not for --{self.kind}. Leave it out.")

    def __str__(self) -> str:
        return ", ".join(self.names)

    @property
    def names(self) -> list[str]:
        """The references, fit for a report: a URL loses its credentials and its query."""
        return [*map(_without_secrets, self.references)] if self.kind is GateKind.URL else list(self.references)

    @property
    def promptfoo_files(self) -> list[str]:
        is_python = self.kind is GateKind.PYTHON
        return [name for name in self.references if is_python and name.lower().endswith((".yaml", ".yml"))]

    @contextmanager
    def open(self, objects: Sequence[object] = ()) -> Iterator[GateUnderTest]:
        """`objects` holds what each reference stands for. One that is not the reference itself runs in this process."""
        binders: dict[str, Binder] = {}
        with ExitStack() as stack:
            channels = [
                self._open(reference, stack, binders)
                if isinstance(gate, str)
                else LocalGate(PythonGate.of(gate, reference, self.options.rejections), self.options.concurrency)
                for gate, reference in zip(objects or self.references, self.references, strict=True)
            ]
            yield self._judge(channels, binders, cache=True)

    def in_process(self) -> GateUnderTest:
        """A judge that calls the Python gates in this process, with no timeout and no cache.

        Their modules are imported from `root`, unless they are loaded already. Each gate is looked up in its module
        at every call, so a mutant that is swapped in takes effect.
        """
        return self.judge_through(self.load_here())

    def load_here(self) -> list[Channel]:
        """The first half of `in_process`: a channel to each Python gate, loaded in this process."""
        gates = [PythonGate.load(reference, self.root, self.options.rejections) for reference in self.references]
        return [LocalGate(gate, self.options.concurrency) for gate in gates]

    def judge_through(self, channels: Sequence[Channel], *, cache: bool = False) -> GateUnderTest:
        """The second half: a judge that asks these channels."""
        return self._judge(channels, {}, cache=cache)

    def _judge(self, channels: Sequence[Channel], binders: Mapping[str, Binder], *, cache: bool) -> GateUnderTest:
        gates = []
        for name, channel in zip(self.names, channels, strict=True):
            caller = Caller(name, channel, self.options, self.memory, caches=cache, is_alone=len(channels) == 1)
            gates.append(AskedGate(caller, binders.get(name)))
        return UsersGates(gates)

    def _open(self, reference: str, stack: ExitStack, binders: dict[str, Binder]) -> Channel:
        """Adds to `binders` for a gate that brings its own."""
        at_once = self.options.concurrency
        if self.kind is GateKind.URL:
            from contractiq_eval.adapters.gates.endpoint import GateEndpoint  # httpx is slow to import

            return ThreadedGate(stack.enter_context(GateEndpoint(reference, self.timeout)).ask, at_once)
        if self.kind is GateKind.COMMAND:
            command = GateCommand(_words(reference), self.root, self.timeout, at_once)
            return ThreadedGate(stack.enter_context(command).ask, at_once)
        if reference in self.promptfoo_files:
            from contractiq_eval.adapters.gates.promptfoo import PromptfooBinding  # So are Jinja and PyYAML

            binders[reference] = file = PromptfooBinding(self.root / reference)
            node, folder = file.command(reference, self.root, self.options), (self.root / reference).parent
            return stack.enter_context(HostedGate(reference, node, folder, self.timeout, at_once))
        # In a process of its own, a Python gate that hangs or exits costs one case like any other.
        host = [sys.executable, "-B", "-P", "-m", "contractiq_eval.adapters.gates.host"]
        host += [reference, str(at_once), *self.options.rejections]
        return stack.enter_context(HostedGate(reference, host, self.root, self.timeout, at_once))


def _without_secrets(address: str) -> str:
    url = urlsplit(address)
    return url._replace(netloc=url.netloc.rpartition("@")[2], query=url.query and "REDACTED", fragment="").geturl()


def _words(command: str) -> list[str]:
    try:
        words = shlex.split(command, posix=sys.platform != "win32")
    except ValueError as error:
        raise InputError(f"--gate-command: {error}. Mend its quoting.") from None
    if not words:
        raise InputError("--gate-command is empty. Give the command that starts the gate.")
    return words
