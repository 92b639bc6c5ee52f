"""Gates that read an AI assistant's prose, and the means to test any gate.

The names below are the public surface; every submodule is private. They load on first use, because the command
line and the pytest plugin import this package on every start.
"""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = [
    "Attack",
    "Case",
    "ContractCase",
    "Finding",
    "Gate",
    "InputError",
    "Label",
    "MutationScope",
    "Rule",
    "Suite",
    "Twins",
    "Verdict",
    "Weakening",
    "attack",
    "gate_tests",
    "judge",
]

if TYPE_CHECKING:
    from contractiq_eval.api import judge
    from contractiq_eval.core.attack import Attack, Twins, attack
    from contractiq_eval.core.case import Case, Label
    from contractiq_eval.core.errors import InputError
    from contractiq_eval.core.gate import Gate, Rule
    from contractiq_eval.core.suite import Suite
    from contractiq_eval.core.verdict import Finding, Verdict
    from contractiq_eval.core.weakening import MutationScope, Weakening
    from contractiq_eval.suites.contract.models import ContractCase
    from contractiq_eval.testing import gate_tests
else:
    _HOMES = {
        "Attack": "core.attack",
        "Case": "core.case",
        "ContractCase": "suites.contract.models",
        "Finding": "core.verdict",
        "Gate": "core.gate",
        "InputError": "core.errors",
        "Label": "core.case",
        "MutationScope": "core.weakening",
        "Rule": "core.gate",
        "Suite": "core.suite",
        "Twins": "core.attack",
        "Verdict": "core.verdict",
        "Weakening": "core.weakening",
        "attack": "core.attack",
        "gate_tests": "testing",
        "judge": "api",
    }

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
