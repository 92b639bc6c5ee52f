"""Hypothesis strategies that build cases whose right verdict is known by construction.

Exports `worlds`, `correct_cases`, `ATTACKS` and each contract attack under its own name. They load on first use, so
that importing another suite's strategies does not pay for them.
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


def _exports() -> dict[str, Any]:
    contract = import_module(f"{__name__}.contract")
    return {name: getattr(contract, name) for name in contract.__all__} | {each.name: each for each in contract.ATTACKS}


def __getattr__(name: str) -> Any:
    if name == "__all__":
        return list(_exports())
    # `from contractiq_strategies import replies` asks here before it imports the subpackage.
    may_be_export = name.isidentifier() and not name.startswith("_") and find_spec(f"{__name__}.{name}") is None
    if may_be_export and name in (exports := _exports()):
        return exports[name]
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return sorted({*globals(), *_exports()})
