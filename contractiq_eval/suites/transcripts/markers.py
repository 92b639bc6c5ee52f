"""Works out which sources a citation marker names."""

import re
from collections import deque
from collections.abc import Iterator, Sequence

from contractiq_eval.prose.folding import fold
from contractiq_eval.prose.markers import Marker, find_markers
from contractiq_eval.prose.mentions import Mention
from contractiq_eval.prose.statements import Statement
from contractiq_eval.suites.transcripts import words
from contractiq_eval.suites.transcripts.conversation import Source
from contractiq_eval.suites.transcripts.paths import value_at

_RUN_OF_MARKERS = re.compile(r"(?:\[[^\[\]]*\],? ?)+")
_NUMBERED_LABEL = re.compile(r"(?:source|doc|document|passage|context|ref|fonte|documento) ?#?(\d{1,9})")


def titles_of(source: Source) -> list[str]:
    """What a document is called, folded and in lower case."""
    found = (value_at(source.value, (*outer, key)) for outer in ((), ("metadata",)) for key in words.TITLE_KEYS)
    return [fold(title).lower() for title in found if isinstance(title, str)]


def numbers_of(marker: Marker) -> tuple[range, ...]:
    """Those of "[1, 3-5]" or of "[Source 2]"."""
    label = _NUMBERED_LABEL.fullmatch(marker.text[1:-1].lower())
    return (range(int(label[1]), int(label[1]) + 1),) if label else marker.numbers


def labelled(marker: Marker, sources: Sequence[Source]) -> list[Source]:
    """The sources that have the marker as their title, or that start a line with it."""
    label = marker.text[1:-1].lower()
    return [source for source in sources if label in titles_of(source) or f"\n{marker}" in f"\n{source.text}"]


def values_by_marker(statement: Statement) -> Iterator[tuple[list[Mention[object]], list[Marker]]]:
    """Each run of markers, with the values between it and the run before."""
    waiting = deque(statement.mentions)
    for run in _RUN_OF_MARKERS.finditer(statement.text):
        before = []
        while waiting and waiting[0].start < run.start():
            before.append(waiting.popleft())
        yield before, find_markers(run[0])
