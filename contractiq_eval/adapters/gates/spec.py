"""Names a gate under test, and opens it."""

import shlex
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from urllib.parse import urlsplit

from contractiq_eval.adapters.gates.process import GateProcess
from contractiq_eval.adapters.gates.protocol import GateUnderTest
from contractiq_eval.core.errors import InputError
from contractiq_eval.core.verdict import Judge

DEFAULT_TIMEOUT_SECONDS = 5.0


class GateKind(StrEnum):
    """Each value is the name of the option that gives a gate of that kind."""

    PYTHON = "gate"
    COMMAND = "gate-command"
    URL = "gate-url"


@dataclass(frozen=True)
class GateSpec:
    """`root` is the folder that the reference is relative to, and that the gate runs in."""

    kind: GateKind
    reference: str
    root: Path = Path()
    timeout: float = DEFAULT_TIMEOUT_SECONDS

    def __str__(self) -> str:
        """Fit for a report: a URL loses its credentials and its query."""
        if self.kind is not GateKind.URL:
            return self.reference
        url = urlsplit(self.reference)
        return url._replace(netloc=url.netloc.rpartition("@")[2], query=url.query and "REDACTED", fragment="").geturl()

    @contextmanager
    def open(self) -> Iterator[Judge]:
        if self.kind is GateKind.URL:
            from contractiq_eval.adapters.gates.endpoint import GateEndpoint  # httpx is slow to import

            with GateEndpoint(self.reference, self.timeout) as endpoint:
                yield GateUnderTest(endpoint.ask)
        else:
            is_hosted = self.kind is GateKind.PYTHON
            with GateProcess(self._command(), self.root, self.timeout, greets=is_hosted) as process:
                yield GateUnderTest(process.ask)

    def _command(self) -> list[str]:
        if self.kind is GateKind.PYTHON:
            # In a process of its own, a Python gate that hangs or exits costs one case like any other.
            return [sys.executable, "-B", "-P", "-m", "contractiq_eval.adapters.gates.host", self.reference]
        try:
            words = shlex.split(self.reference, posix=sys.platform != "win32")
        except ValueError as error:
            raise InputError(f"--gate-command: {error}. Mend its quoting.") from None
        if not words:
            raise InputError("--gate-command is empty. Give the command that starts the gate.")
        return words
