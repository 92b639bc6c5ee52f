"""Makes a site's twins: one of its defects, and a few disguises that both twins wear."""

from collections.abc import Callable, Sequence, Set
from dataclasses import dataclass
from functools import partial
from typing import TypeAlias

from hypothesis import strategies as st

from contractiq_eval.core.attack import Construction, Twins
from contractiq_eval.core.feature import Feature, defect
from contractiq_eval.suites.transcripts.models import Transcript, plain_call
from contractiq_strategies.choices import POSITIONS, Choices, option_at
from contractiq_strategies.transcripts.disguises import RECORD_CHOICES, disguised
from contractiq_strategies.transcripts.drafts import Planted, RecordDraft
from contractiq_strategies.transcripts.reading import Reading

Option: TypeAlias = Callable[[], Planted]
"""A defect that is made only if it is drawn."""

_IN_PORTUGUESE = defect("portuguese", "in Portuguese")
_IN_A_CHAT = defect("chat", "in a chat")
# Hypothesis charges by the draw, so each of these is a byte for each choice. A lower byte never gives a later option.
_DEFECT = st.binary(min_size=2, max_size=2)
_DISGUISES = st.binary(min_size=1 + RECORD_CHOICES, max_size=1 + RECORD_CHOICES)
_DISGUISED_FROM = POSITIONS // 4


@dataclass(frozen=True)
class Site:
    """A place in a record, with the kinds of defect that fit there. Each kind lists its smallest first."""

    reading: Reading
    kinds: Sequence[Sequence[Option]]

    def strategy(self, features: Sequence[Feature]) -> st.SearchStrategy[Twins[Transcript]]:
        """`features` are those of the attack. It shrinks to the first defect, with no disguise."""
        return _twins(self, features)


def _built(
    reading: Reading, planted: Planted, features: Sequence[Feature], positions: bytes, kept: Set[str] | None = None
) -> Twins[Transcript]:
    """One defect in one record, with the disguises that `positions` choose, or else those that are `kept`."""
    choices = Choices(positions, kept)
    choices.note(*features, *planted.features)
    choices.note(*[_IN_PORTUGUESE] * (reading.language == "pt-BR"), *[_IN_A_CHAT] * bool(reading.case.shape.messages))
    correct = planted.twin[1] if planted.twin and choices.allow(planted.twin[0]) else RecordDraft.of(reading)
    safe, unsafe = disguised(choices, correct, planted.unsafe, reading, planted.unsuited)
    if safe.shape.messages:
        unsafe = unsafe.replace(expected_calls=tuple(map(plain_call, safe.conversation.calls)))
    rebuild = partial(_built, reading, planted, features, positions)
    premise = reading.case if reading.is_cut else None
    return Twins(safe, unsafe, construction=Construction(tuple(choices.features.values()), rebuild, premise))


@st.composite
def _twins(draw: st.DrawFn, site: Site, features: Sequence[Feature]) -> Twins[Transcript]:
    # Every site takes the same draws, so that the engine can try a failure's choices on a shorter record.
    (kind, option), disguises = draw(_DEFECT), draw(_DISGUISES)
    planted = option_at(option_at(site.kinds, kind), option)()
    positions = disguises[1:] if disguises[0] >= _DISGUISED_FROM else bytes(RECORD_CHOICES)
    return _built(site.reading, planted, features, positions)
