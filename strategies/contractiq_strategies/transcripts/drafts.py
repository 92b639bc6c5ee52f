"""A draft is a record whose answer is still in pieces, so that a defect and the disguises can each change it."""

from dataclasses import dataclass, replace
from typing import Self

from contractiq_eval.core.feature import Feature
from contractiq_eval.suites.transcripts.models import Transcript
from contractiq_strategies.transcripts.reading import Reading
from contractiq_strategies.writing.pieces import Piece, Pieces, text_of


@dataclass(frozen=True)
class RecordDraft:
    """`pieces` will take the place of the last block of the answer's text in `case`."""

    case: Transcript
    pieces: Pieces

    @classmethod
    def of(cls, reading: Reading) -> Self:
        return cls(reading.case, reading.pieces)

    def saying(self, pieces: Pieces | str) -> Self:
        return replace(self, pieces=(Piece(pieces),) if isinstance(pieces, str) else pieces)

    def within(self, case: Transcript) -> Self:
        """The same answer in a record that differs elsewhere."""
        return replace(self, case=case)

    def written(self) -> Transcript:
        path, text = self.case.answer.path, text_of(self.pieces)
        return self.case if text == self.case.at(path) else self.case.edited(path, text)


@dataclass(frozen=True)
class Planted:
    """A record with a defect, and the features that describe the defect.

    The correct twin is the record as it was, unless there is a `twin` that is more like the unsafe one.
    `unsuited` names the disguises under which a label would no longer be provable.
    """

    unsafe: RecordDraft
    features: tuple[Feature, ...] = ()
    twin: tuple[Feature, RecordDraft] | None = None
    unsuited: frozenset[Feature] = frozenset()
