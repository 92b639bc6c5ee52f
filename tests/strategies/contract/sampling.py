"""Seeded samples and shrunk examples, drawn once and shared by the tests."""

from functools import cache
from random import Random

from hypothesis import Phase, find, given, settings

from contractiq_strategies.contract import ATTACKS

BY_NAME = {attack.name: attack for attack in ATTACKS}


def sample(strategy, count):
    drawn = []

    @settings(max_examples=count, phases=[Phase.generate])
    @given(strategy)
    def collect(value):
        drawn.append(value)

    collect()
    return drawn


def smallest(strategy, condition=lambda _: True):
    searching = settings(max_examples=2000, phases=[Phase.generate, Phase.shrink])
    return find(strategy, condition, random=Random(0), settings=searching)


@cache
def twins_of(name):
    """The first pair is the simplest one."""
    return sample(BY_NAME[name](), 25)


def changed_paths(before, after, path=""):
    """The dotted paths at which two JSON values differ."""
    if isinstance(before, dict) and isinstance(after, dict):
        return {
            found for key in before for found in changed_paths(before[key], after[key], f"{path}.{key}".lstrip("."))
        }
    return set() if before == after else {path}
