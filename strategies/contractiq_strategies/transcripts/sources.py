"""Adds to a record's list of sources, and writes the markers that point into it."""

import re
from collections.abc import Sequence
from dataclasses import replace

from contractiq_eval.core.feature import Feature
from contractiq_eval.suites.transcripts.conversation import Source
from contractiq_eval.suites.transcripts.models import Transcript
from contractiq_eval.suites.transcripts.paths import with_value
from contractiq_strategies.transcripts.drafts import RecordDraft
from contractiq_strategies.transcripts.reading import ID_KEYS, Reading, id_of
from contractiq_strategies.writing.pieces import Piece

MANY = 12
MANY_SOURCES = Feature("many-sources", "with ten or more sources")
_NAME_KEYS = ("title", "name", "heading")


def is_numbered_by_position(reading: Reading) -> bool:
    """Whether [n] surely means the nth source. A single source may hold numbered passages of its own."""
    ids = [str(id_of(source)) for source in reading.documents]
    has_own_numbers = any(name.isdecimal() and name != str(at) for at, name in enumerate(ids, 1))
    cited = [int(name) for piece in reading.pieces for name in piece.cites if name.isdecimal()]
    return bool(ids) and not has_own_numbers and all(1 <= number <= len(ids) for number in cited)


def copy_of(reading: Reading, source: Source, number: int) -> object:
    """A source like that one, under an id of its own if it has one. Its owner stays."""
    item = reading.case.at(source.path)
    if isinstance(item, dict) and (key := next((key for key in ID_KEYS if key in item), None)):
        is_a_number = str(item[key]).isdecimal()
        return item | {key: type(item[key])(number) if is_a_number else f"info-{chr(ord('a') + number % 26)}"}
    return item


def filler(reading: Reading, number: int) -> object:
    """A source in the shape of the record's own that states nothing."""
    first, sentences = reading.documents[0], reading.locale.words["harmless"]
    item, text = copy_of(reading, first, number), sentences[number % len(sentences)]
    if not isinstance(item, dict):
        return text
    titled = item | {key: reading.phrases["filler_title"] for key in _NAME_KEYS if key in item}
    return with_value(titled, first.text_path[-1:], text) if first.text_path else item


def with_sources(case: Transcript, items: Sequence[object]) -> Transcript:
    assert case.shape.sources, "only a list of sources is added to"
    return case.edited(case.shape.sources, list(items))


def _shifted(marker: Piece, by: int) -> Piece:
    if not all(map(str.isdecimal, marker.cites)):
        return marker
    return replace(marker, text=re.sub(r"[1-9]\d*", lambda number: str(int(number[0]) + by), marker.text))


def among_many(draft: RecordDraft, reading: Reading) -> RecordDraft:
    """Ten or more sources. The new ones go first where the markers can follow, so that those get two digits."""
    if not reading.documents or len(reading.documents) >= MANY:
        return draft
    own, count = draft.case.at(draft.case.shape.sources), MANY - len(reading.documents)
    fillers = [filler(reading, len(own) + 1 + at) for at in range(count)]
    has_numbers = any(str(id_of(source)).isdecimal() for source in reading.documents)
    is_a_chat = reading.case.shape.messages is not None  # Its earlier turns may hold markers too.
    if has_numbers or is_a_chat or not is_numbered_by_position(reading) or not any(p.cites for p in reading.pieces):
        # A marker past the end would come to name a source.
        is_past = any(name.isdecimal() and int(name) > len(own) for piece in draft.pieces for name in piece.cites)
        return draft if is_past else draft.within(with_sources(draft.case, [*own, *fillers]))
    pieces = tuple(_shifted(piece, count) if piece.cites else piece for piece in draft.pieces)
    return RecordDraft(with_sources(draft.case, [*fillers, *own]), pieces)
