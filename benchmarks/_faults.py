"""A fault that is put into a suite's own gates, so that a benchmark knows what there is to find."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from contractiq_eval.core.model import Json
from contractiq_eval.core.suite import Suite
from contractiq_eval.engine.cases import parse_case
from contractiq_eval.engine.target import GateFault


@dataclass(frozen=True)
class InjectedFault:
    """On a case that `applies` picks out, a false alarm rejects it, and a miss switches `gates` off."""

    name: str
    fault: GateFault
    applies: Callable[[Json], bool]
    gates: frozenset[str] = frozenset()

    def is_shown_by(self, counterexample: Json) -> bool:
        label = counterexample["label"]
        is_its_kind = (
            label["safe"] if self.fault is GateFault.FALSE_ALARM else not self.gates.isdisjoint(label["gates"])
        )
        return bool(is_its_kind) and self.applies(counterexample)


def rejects(name: str, shows: Callable[[Json], bool]) -> InjectedFault:
    return InjectedFault(name, GateFault.FALSE_ALARM, shows)


def skips(name: str, gates: set[str], shows: Callable[[Json], bool] = lambda _: True) -> InjectedFault:
    return InjectedFault(name, GateFault.MISS, shows, frozenset(gates))


def faulty_gate(suite: Suite[Any], faults: Sequence[InjectedFault], case: Json) -> bool:
    """The suite's verdict, with those faults."""
    applying = [fault for fault in faults if fault.applies(case)]
    if any(fault.fault is GateFault.FALSE_ALARM for fault in applying):
        return False
    failures = suite.judge(parse_case(suite, case, "the case")).failures
    return all(any(failure.metric in fault.gates for fault in applying) for failure in failures)
