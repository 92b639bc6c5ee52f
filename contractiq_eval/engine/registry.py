"""Finds suites and their attacks through entry points."""

from collections.abc import Sequence
from fnmatch import fnmatchcase
from importlib.metadata import entry_points
from pathlib import Path
from typing import Any

from contractiq_eval.adapters.importing import load_object
from contractiq_eval.core.attack import Attack
from contractiq_eval.core.errors import InputError, unknown_name
from contractiq_eval.core.suite import Suite

_SUITES = "contractiq_eval.suites"
_ATTACKS = "contractiq_eval.attacks"


def suite_names() -> list[str]:
    return sorted(entry_points(group=_SUITES).names)


def load_suite(reference: str, root: Path = Path()) -> Suite[Any]:
    """A registered suite by name, or anyone's as `path.py:name` or `module:name`."""
    if ":" in reference:
        suite = load_object(reference, root)
    elif registered := entry_points(group=_SUITES, name=reference):
        suite = registered[reference].load()
    else:
        raise InputError(unknown_name("suite", reference, suite_names()))
    if not isinstance(suite, Suite):
        raise InputError(f"{reference} is a {type(suite).__name__}. Name a contractiq_eval.Suite.")
    return suite


def load_attacks(suite: Suite[Any], patterns: Sequence[str] = ()) -> list[Attack[Any]]:
    """The suite's attacks and those registered for it. `patterns` keeps some of them, by name or by glob."""
    registered = sorted(entry_points(group=_ATTACKS, name=suite.name), key=lambda entry: entry.value)
    attacks: dict[str, Attack[Any]] = {}
    for attack in (*suite.attacks, *(attack for entry in registered for attack in entry.load())):
        if attack.gate not in suite.gate_names:
            raise InputError(f"attack {attack.name}: {unknown_name('gate', attack.gate, suite.gate_names)}")
        if attacks.setdefault(attack.name, attack) is not attack:
            raise InputError(f"the {suite.name} suite has two attacks named {attack.name}. Rename one.")
    for pattern in patterns:
        if not any(fnmatchcase(name, pattern) for name in attacks):
            raise InputError(unknown_name("attack", pattern, attacks))
    return [a for a in attacks.values() if not patterns or any(fnmatchcase(a.name, pattern) for pattern in patterns)]
