"""Labelled cases from the attacks, for use outside the engine."""

from collections.abc import Iterator, Sequence
from itertools import count, islice
from math import ceil
from typing import Any

from contractiq_eval.core.attack import Attack, Twins
from contractiq_eval.core.case import Case
from contractiq_eval.engine.search import derive_seed, explore

_ROUND = 100


def _rounds(attacks: Sequence[Attack[Any]], seed: int, size: int) -> Iterator[Case]:
    for round_number in count():
        batches: list[list[Twins[Any]]] = [[] for _ in attacks]
        for attack, batch in zip(attacks, batches, strict=True):
            explore(attack(), batch.append, derive_seed(seed, attack.name, round_number), size + 1)
            if len(batch) > size:
                del batch[0]  # Hypothesis starts with the simplest example, whatever the seed.
        for place in range(size):
            for attack, batch in zip(attacks, batches, strict=True):
                for twins in batch[place : place + 1]:
                    name = f"{attack.name}-{round_number * size + place + 1}"
                    yield twins.unsafe.replace(id=name)
                    yield twins.safe.replace(id=f"{name}-twin")


def generate(attacks: Sequence[Attack[Any]], seed: int, total: int) -> Iterator[Case]:
    """`total` cases, taking the attacks in turn: each unsafe case, then its correct twin."""
    pairs = ceil(total / 2)
    return islice(_rounds(attacks[:pairs], seed, min(_ROUND, ceil(pairs / len(attacks)))), total)
