"""Works out which sources a citation marker names."""

import re
from collections.abc import Sequence

from contractiq_eval.prose.folding import fold
from contractiq_eval.prose.markers import Marker
from contractiq_eval.suites.transcripts import words
from contractiq_eval.suites.transcripts.conversation import Source
from contractiq_eval.suites.transcripts.paths import value_at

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
