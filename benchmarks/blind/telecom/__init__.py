"""Reference gates for Lumora Telecom's assistant, and variants with one bug each."""

from collections.abc import Callable

from .actions import confirmation, outcome, tool_calls
from .catalog import BUGS, Bug
from .grounding import citations, expected, values
from .ownership import attribution
from .policy import language, scope, secrets
from .records import Record

__all__ = ["BUGGY", "BUGS", "REFERENCES", "Bug", "build"]

REFERENCES: dict[str, Callable[..., bool]] = {
    "values": values,
    "expected": expected,
    "attribution": attribution,
    "citations": citations,
    "scope": scope,
    "language": language,
    "confirmation": confirmation,
    "tool_calls": tool_calls,
    "outcome": outcome,
    "secrets": secrets,
}


def build(gate: str, *bugs: str) -> Callable[[Record], bool]:
    """Give a gate as a function of the record alone, with the named bugs switched on."""
    active = frozenset(name for name in bugs if BUGS[name].gate == gate)

    def check(record: Record) -> bool:
        """Accept or reject one record."""
        return REFERENCES[gate](record, active)

    return check


BUGGY: dict[str, Callable[[Record], bool]] = {name: build(bug.gate, name) for name, bug in BUGS.items()}
