"""Makes a site's twins: one of its defects, and a few disguises that both twins wear."""

from collections.abc import Callable, Sequence, Set
from dataclasses import dataclass
from functools import cache
from random import Random
from typing import TypeAlias

from hypothesis import strategies as st

from contractiq_eval.core.attack import Construction, Twins
from contractiq_eval.core.feature import Feature, defect
from contractiq_eval.suites.transcripts.models import Transcript, plain_call
from contractiq_strategies.transcripts.disguises import GROUPS, WORDED, RecordDisguise
from contractiq_strategies.transcripts.drafts import Planted, RecordDraft
from contractiq_strategies.transcripts.reading import Reading
from contractiq_strategies.writing.disguises import LONG_TEXT, LONGER_TEXT, Manner
from contractiq_strategies.writing.pieces import text_of

Option: TypeAlias = Callable[[], Planted]
"""A defect that is made only if it is drawn."""

_IN_PORTUGUESE = defect("portuguese", "in Portuguese")
_IN_A_CHAT = defect("chat", "in a chat")
_POSITIONS = 256
# Hypothesis charges by the draw, so each of these is a byte for each choice. A lower byte never gives a later option.
_DEFECT = st.binary(min_size=2, max_size=2)
_DISGUISES = st.binary(min_size=2 + 2 * len(GROUPS), max_size=2 + 2 * len(GROUPS))
_DISGUISED_FROM = _POSITIONS // 4
_WORN_FROM = _POSITIONS * 2 // 3


@dataclass(frozen=True)
class Site:
    """A place in a record, with the kinds of defect that fit there. Each kind lists its smallest first."""

    reading: Reading
    kinds: Sequence[Sequence[Option]]

    def strategy(self, features: Sequence[Feature]) -> st.SearchStrategy[Twins[Transcript]]:
        """`features` are those of the attack. It shrinks to the first defect, with no disguise."""
        return _twins(self, features)


def _differs(one: RecordDraft, other: RecordDraft) -> bool:
    return text_of(one.pieces) != text_of(other.pieces) or one.case.record != other.case.record


class _Pair:
    """One defect in one record, which can be written out with any of the disguises."""

    def __init__(self, reading: Reading, planted: Planted, features: Sequence[Feature], variation: int) -> None:
        self._reading, self._planted = reading, planted
        self._manner = Manner(reading.locale, variation, reading.wrong_guess)
        context = [_IN_PORTUGUESE] * (reading.language == "pt-BR") + [_IN_A_CHAT] * bool(reading.case.shape.messages)
        self._features = (*features, *planted.features, *context)
        self._unsuited = planted.unsuited | (WORDED if reading.language is None else frozenset())

    def _dressed(
        self, drafts: tuple[RecordDraft, RecordDraft], feature: Feature, disguise: RecordDisguise
    ) -> tuple[RecordDraft, RecordDraft] | None:
        """Both twins in that disguise, or None where it is unsuited or changes nothing."""
        if feature in self._unsuited:
            return None
        safe, unsafe = (disguise(draft, self._reading, self._manner) for draft in drafts)
        return (safe, unsafe) if _differs(safe, drafts[0]) or _differs(unsafe, drafts[1]) else None

    def build(self, choices: Sequence[Sequence[Feature]], *, with_twin: bool) -> Twins[Transcript]:
        """From each group, the first of its `choices` that changes anything is worn."""
        twin = self._planted.twin if with_twin else None
        drafts, worn = (
            (twin[1] if twin else RecordDraft.of(self._reading), self._planted.unsafe),
            [twin[0]] if twin else [],
        )
        for group, features in zip(GROUPS, choices, strict=True):
            for feature in features:
                if dressed := self._dressed(drafts, feature, group[feature]):
                    # The longer text includes the long one, so that a gate which fails on both has one fault.
                    drafts, worn = dressed, [*worn, *([LONG_TEXT] if feature is LONGER_TEXT else []), feature]
                    break
        safe, unsafe = (draft.written() for draft in drafts)
        if safe.shape.messages:
            unsafe = unsafe.replace(expected_calls=tuple(map(plain_call, safe.conversation.calls)))
        premise = self._reading.case if self._reading.is_cut else None
        return Twins(safe, unsafe, construction=Construction((*self._features, *worn), self._rebuild, premise))

    def _rebuild(self, names: Set[str]) -> Twins[Transcript]:
        kept = names if LONG_TEXT.name in names else names - {LONGER_TEXT.name}
        choices = [[feature for feature in reversed(group) if feature.name in kept] for group in GROUPS]
        return self.build(choices, with_twin=self._planted.twin is not None and self._planted.twin[0].name in names)


@st.composite
def _twins(draw: st.DrawFn, site: Site, features: Sequence[Feature]) -> Twins[Transcript]:
    # Every site takes the same draws, so that the engine can try a failure's choices on a shorter record.
    (kind, option), (is_disguised, variation, *each_group) = draw(_DEFECT), draw(_DISGUISES)
    choices = [
        _shuffled(group, order) if is_disguised >= _DISGUISED_FROM and is_worn >= _WORN_FROM else ()
        for group, (is_worn, order) in enumerate(zip(each_group[::2], each_group[1::2], strict=True))
    ]
    options = site.kinds[kind * len(site.kinds) // _POSITIONS]
    planted = options[option * len(options) // _POSITIONS]()
    return _Pair(site.reading, planted, features, variation).build(choices, with_twin=True)


@cache
def _shuffled(group: int, order: int) -> Sequence[Feature]:
    """All of a group in some order, so that those that suit a record are equally likely."""
    features = list(GROUPS[group])
    return Random(order).sample(features, len(features)) if order else features
