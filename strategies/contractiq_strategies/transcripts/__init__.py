"""Attacks that plant a defect in a team's own records, in place and in their own shape."""

from collections.abc import Iterable, Mapping, Sequence
from fnmatch import fnmatchcase
from typing import Any

from hypothesis import strategies as st

from contractiq_eval.core.attack import Attack, Twins
from contractiq_eval.core.errors import InputError, unknown_name
from contractiq_eval.core.model import Json
from contractiq_eval.suites.transcripts.models import Transcript
from contractiq_eval.suites.transcripts.reading import TranscriptReader
from contractiq_strategies.transcripts.attacks import (
    attribution,
    citations,
    confirmation,
    expected,
    language,
    outcome,
    scope,
    secrets,
    tool_calls,
    values,
)
from contractiq_strategies.transcripts.planter import shortest_first

ATTACKS: tuple[Attack[Transcript], ...] = tuple(
    attack
    for gate in (values, expected, attribution, citations, scope, language, confirmation, tool_calls, outcome, secrets)
    for attack in gate.attacks.all
)


def _chosen(covers: Sequence[str], patterns: Sequence[str]) -> list[Attack[Transcript]]:
    gates, names = {attack.gate for attack in ATTACKS}, [attack.name for attack in ATTACKS]
    for gate in set(covers) - gates:
        raise InputError(f"covers: {unknown_name('gate', gate, gates)}")
    for pattern in patterns:
        if not any(fnmatchcase(name, pattern) for name in names):
            raise InputError(f"attacks: {unknown_name('attack', pattern, names)}")
    named = (attack for attack in ATTACKS if not patterns or any(fnmatchcase(attack.name, p) for p in patterns))
    return [attack for attack in named if not covers or attack.gate in covers]


def transcript_twins(
    records: Iterable[Json],
    *,
    covers: Sequence[str] = (),
    attacks: Sequence[str] = (),
    settings: Mapping[str, str] | None = None,
) -> st.SearchStrategy[Twins[Any]]:
    """A strategy of twins made from your own correct records. Each twin is a record in the same shape.

    `covers` and `attacks` choose as the options of those names do, and `settings` holds what `--set` would.
    It shrinks to the shortest record, the smallest edit and no needless disguise.
    """
    reader = TranscriptReader.of(settings or {})
    cases = reader.read((f"record {number}", record) for number, record in enumerate(records, 1))
    correct = shortest_first(case for case in cases if case.label is None or case.label.safe)
    planters = [attack.planter.sites(correct) for attack in _chosen(covers, attacks) if attack.planter]
    sites = [site for case in correct for sites_in in planters for site in sites_in(case)]
    if not sites:
        raise InputError("no chosen attack can plant its defect in these records. Widen `attacks` or `covers`.")
    any_site = st.integers(0, len(sites) - 1).flatmap(sites.__getitem__)
    return any_site.map(lambda twins: Twins[Any](twins.safe.record, twins.unsafe.record))
