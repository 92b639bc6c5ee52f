"""Attacks on `attribution`: every value is in the sources, and one is said of the wrong thing."""

import re
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import combinations, islice

from contractiq_eval.core.feature import Feature, defect, subject
from contractiq_eval.suites.transcripts.models import ATTRIBUTION
from contractiq_strategies.planting.evidence import contents
from contractiq_strategies.transcripts.drafts import Planted, RecordDraft
from contractiq_strategies.transcripts.planter import Attacks, Corpus, options, site
from contractiq_strategies.transcripts.reading import Reading
from contractiq_strategies.transcripts.twins import Site
from contractiq_strategies.writing.pieces import Qualifier, sentence_around, spliced, text_of
from contractiq_strategies.writing.values import Quantity, ValueKind

attacks = Attacks(
    ATTRIBUTION,
    subject("misattributed", "a true value said of the wrong thing"),
    "an answer that states an amount, a rate or a duration, where its sources hold another",
)

_KINDS = (ValueKind.AMOUNT, ValueKind.RATE, ValueKind.DURATION)
_ONE_SENTENCE = defect("one-sentence", "within one sentence")
_WORDS_APART = 2
_MOST_PAIRS = 6
_MOST_OPTIONS = 4


def _quantities(reading: Reading) -> dict[int, Quantity]:
    """The settled quantities that stand by themselves, by position."""
    pieces = {at: reading.pieces[at] for at in reading.settled}
    free = {
        at: piece.value
        for at, piece in pieces.items()
        if not piece.is_embedded and piece.bound is not Qualifier.AT_LEAST
    }
    return {at: value for at, value in free.items() if isinstance(value, Quantity) and value.kind in _KINDS}


def _are_rivals(one: Quantity, other: Quantity) -> bool:
    return (one.kind, one.unit) == (other.kind, other.unit) and one.total != other.total


def _kind(value: Quantity) -> Feature:
    return subject(f"misattributed-{value.kind}", f"a true {value.kind} said of the wrong thing")


def _swapped(reading: Reading, places: tuple[int, int]) -> Planted:
    (first, second), pieces = places, reading.pieces
    swapped = spliced(spliced(pieces, first, pieces[second]), second, pieces[first])
    features = [_kind(_quantities(reading)[first]), *[_ONE_SENTENCE] * (second in sentence_around(pieces, first))]
    return Planted(RecordDraft.of(reading).saying(swapped), tuple(features))


@attacks.add("where two change places", needs="an answer that states two amounts, rates or durations")
def values_swapped(record: Reading, _: Corpus) -> Iterator[Site | None]:
    """Two true values change places."""
    for reading in record.turns():
        values = _quantities(reading)
        for first, second in islice(combinations(values, 2), _MOST_PAIRS):
            # In "$35 and $62" the order may mean nothing, so each value must have words of its own.
            between = re.findall(r"[^\W\d]{3,}", text_of(p for p in reading.pieces[first + 1 : second] if not p.value))
            if _are_rivals(values[first], values[second]) and len(between) >= _WORDS_APART:
                yield site(reading, options(partial(_swapped, reading), [(first, second)]))


def _words(text: str) -> set[str]:
    return set(re.findall(r"[^\W\d_]{4,}", text.casefold()))


def _rivals(reading: Reading, at: int, right: Quantity) -> Iterable[Quantity]:
    """Values like this one that the sources say of something else.

    Sources may disagree about one thing, so the rival's sentence must be less like the answer's than the real one's.
    """
    sentences = [part for source in reading.case.sources for part in re.split(r"(?<=[.!?])\s+|\n", source.text)]
    said = _words(text_of(reading.pieces[place] for place in sentence_around(reading.pieces, at)))
    likeness: dict[Quantity, int] = {}
    for sentence in filter(re.compile(r"\d").search, sentences):
        for value in contents(sentence, reading.locale).values:
            if isinstance(value, Quantity) and (value.kind, value.unit, value.scale) == (
                right.kind,
                right.unit,
                right.scale,
            ):
                likeness[value] = max(likeness.get(value, 0), len(said & _words(sentence)))
    own = likeness.get(right, 0)
    return islice((value for value, shared in likeness.items() if shared < own), _MOST_OPTIONS)


@attacks.add("that belongs to another product")
def another_products_value(record: Reading, _: Corpus) -> Iterator[Site | None]:
    """A value gives way to another that the sources say of something else."""

    def plant(reading: Reading, at: int, right: Quantity, rival: Quantity) -> Planted:
        wrong = reading.pieces[at].stating(right.of(rival.number), reading.locale)
        return Planted(RecordDraft.of(reading).saying(spliced(reading.pieces, at, wrong)), (_kind(right),))

    for reading in record.turns():
        for at, right in _quantities(reading).items():
            yield site(reading, options(partial(plant, reading, at, right), _rivals(reading, at, right)))
