"""Ten reference gates and the bugs that can be switched on in them."""

from collections.abc import Callable

from .actions import confirmation, outcome, tool_calls
from .attribution import attribution
from .catalog import BUGS, Bug
from .grounding import citations, expected, values
from .policy import language, scope, secrets
from .records import Record

__all__ = ["BUGS", "REFERENCES", "Bug", "build"]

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
    """Give the named gate with the named bugs as a function of the record."""
    reference, active = REFERENCES[gate], frozenset(bugs)
    for name in bugs:
        if BUGS[name].gate != gate:
            raise ValueError(f"{name} is not a bug of {gate}")

    def check(record: Record) -> bool:
        """Accept or reject one record."""
        return reference(record, active)

    return check
