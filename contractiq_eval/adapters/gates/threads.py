"""Asks a command or a URL about several cases at a time."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor

from contractiq_eval.adapters.gates.binding import View
from contractiq_eval.adapters.gates.protocol import GateError
from contractiq_eval.core.model import Json


class ThreadedGate:
    """A channel made of a function that waits for the reply to one whole case, and that threads may share."""

    def __init__(self, ask: Callable[[Json], object], at_once: int) -> None:
        self._ask, self._at_once = ask, at_once
        self.description: Json = {}

    def ask_all(self, views: Sequence[View]) -> Iterator[tuple[int, Json | GateError]]:
        if min(self._at_once, len(views)) == 1:
            yield from enumerate(map(self._reply, views))
            return
        threads = ThreadPoolExecutor(self._at_once)
        try:
            yield from enumerate(threads.map(self._reply, views))
        finally:
            threads.shutdown(wait=False, cancel_futures=True)  # Closing the gate ends those that still wait.

    def _reply(self, view: View) -> Json | GateError:
        try:
            reply = self._ask(view.case)
        except GateError as error:
            return error
        if not isinstance(reply, dict):
            return GateError("The gate's reply is not a verdict: it is not an object.", repr(reply))
        if reply.get("id", reply.get("Id")) is None:
            return GateError("The gate's reply is not a verdict: its 'id' is missing.", repr(reply))
        return {"returned": reply}
