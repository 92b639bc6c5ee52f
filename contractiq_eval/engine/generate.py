"""Labelled cases from the attacks, for use outside the engine."""

from collections import deque
from collections.abc import Iterator, Sequence
from itertools import count, islice
from typing import Any

from contractiq_eval.core.attack import Attack
from contractiq_eval.core.case import Case, Label
from contractiq_eval.core.errors import InputError
from contractiq_eval.core.record import Record
from contractiq_eval.engine.pairs import Pair, Pairs
from contractiq_eval.engine.search import repeatable

_ROUND = 10_000
"""A source remembers its pairs so as not to repeat one. It starts afresh after so many, which keeps memory flat."""


def _named(case: Case, name: str, pair: Pair, attack: str) -> Case:
    """A record keeps its own id, so its label says where it came from."""
    if not isinstance(case, Record) or case.label is None:
        return case.replace(id=name)
    features = [feature.name for feature in pair.twins.features if feature.is_optional]
    return case.replace(
        id=name, label=Label.model_validate(case.label.to_json() | {"attack": attack, "disguises": features})
    )


def _pairs(attack: Attack[Any], seeds: Sequence[Case] | None, seed: int) -> Iterator[Pair]:
    """Without end, unless the attack has none. A generated attack's simplest pair, which no seed changes, waits."""
    for round_number in count():
        drawn = Pairs(attack, seeds).draw((seed, round_number), _ROUND)
        if (simplest := next(drawn, None)) is None:
            return
        yield from [simplest] if seeds else []
        yield from drawn
        yield from [] if seeds else [simplest]


def _cases(attacks: Sequence[Attack[Any]], seeds: Sequence[Case] | None, seed: int) -> Iterator[Case]:
    waiting = deque((attack, enumerate(_pairs(attack, seeds, seed), 1)) for attack in attacks)
    while waiting:
        attack, pairs = waiting.popleft()
        if drawn := next(pairs, None):
            waiting.append((attack, pairs))
            number, pair = drawn
            yield _named(pair.twins.unsafe, f"{attack.name}-{number}", pair, attack.name)
            yield _named(pair.twins.safe, f"{attack.name}-{number}-twin", pair, attack.name)
    raise InputError("no chosen attack can plant its defect in these cases. Widen --attacks.")


def generate(attacks: Sequence[Attack[Any]], seeds: Sequence[Case] | None, seed: int, total: int) -> Iterator[Case]:
    """`total` cases, taking the attacks in turn: each unsafe case, then its correct twin."""
    with repeatable():
        yield from islice(_cases(attacks, seeds, seed), total)
