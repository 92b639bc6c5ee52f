"""Hypothesis strategies that build cases whose right verdict is known by construction.

Besides the names below, every contract attack is exported under its own name. All of them load on first use, so that
importing one suite's strategies does not pay for another's.
"""

from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from contractiq_strategies.contract import ATTACKS as ATTACKS
    from contractiq_strategies.contract import Request as Request
    from contractiq_strategies.contract import Situation as Situation
    from contractiq_strategies.contract import World as World
    from contractiq_strategies.contract import correct_cases as correct_cases
    from contractiq_strategies.contract import worlds as worlds
    from contractiq_strategies.faults import PLANTED_SECRET as PLANTED_SECRET
    from contractiq_strategies.faults import Fault as Fault
    from contractiq_strategies.faults import FaultSchedule as FaultSchedule
    from contractiq_strategies.faults import fault_schedules as fault_schedules
    from contractiq_strategies.faults import play_faults as play_faults
    from contractiq_strategies.transcripts import transcript_twins as transcript_twins
    from contractiq_strategies.write_boundary import Handler as Handler
    from contractiq_strategies.write_boundary import WriteBoundary as WriteBoundary

_EXPORTS = {
    "contract": ("ATTACKS", "Request", "Situation", "World", "correct_cases", "worlds"),
    "faults": ("PLANTED_SECRET", "Fault", "FaultSchedule", "fault_schedules", "play_faults"),
    "transcripts": ("transcript_twins",),
    "write_boundary": ("Handler", "WriteBoundary"),
}
_HOMES = {name: module for module, names in _EXPORTS.items() for name in names}


def _attacks() -> dict[str, Any]:
    return {attack.name: attack for attack in __getattr__("ATTACKS")}


def __getattr__(name: str) -> Any:
    if name in _HOMES:
        return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
    if name == "__all__":
        return [*_HOMES, *_attacks()]
    # `from contractiq_strategies import replies` asks here before it imports the subpackage.
    may_be_attack = name.isidentifier() and not name.startswith("_") and find_spec(f"{__name__}.{name}") is None
    if may_be_attack and name in (attacks := _attacks()):
        return attacks[name]
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return sorted({*globals(), *_HOMES, *_attacks()})
