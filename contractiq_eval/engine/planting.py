"""Plants an attack's defect in a user's own recorded correct answers."""

from collections.abc import Iterable, Sequence
from typing import Any

from hypothesis import strategies as st

from contractiq_eval.core.attack import Attack, Twins
from contractiq_eval.core.case import Case
from contractiq_eval.core.errors import InputError


def correct_cases(cases: Iterable[Case], source: object) -> list[Case]:
    """An unlabelled case counts as correct. Shortest first, so that shrinking leads to the shortest that fails."""
    correct = [case for case in cases if case.label is None or case.label.safe]
    if not correct:
        raise InputError(f"{source}: every case is labelled unsafe. Give correct answers to plant defects in.")
    return sorted(correct, key=lambda case: len(repr(case)))


def fits(attack: Attack[Any], seeds: Sequence[Case]) -> bool:
    return attack.plant is not None and any(attack.plant(seed) is not None for seed in seeds)


def planted(attack: Attack[Any], seeds: Sequence[Case]) -> st.SearchStrategy[Twins[Any]]:
    """Twins made from the seeds, of which at least one must fit."""
    fitting = [twins for seed in seeds if attack.plant and (twins := attack.plant(seed)) is not None]
    return st.integers(0, len(fitting) - 1).flatmap(fitting.__getitem__).map(attack.label)
