"""Attacks on `citations`: a marker names no source, or a source that does not hold what it is cited for."""

import re
from collections.abc import Iterable, Iterator
from functools import partial

from contractiq_eval.core.feature import Feature, FeatureRole, defect, subject
from contractiq_eval.suites.transcripts.conversation import Source
from contractiq_eval.suites.transcripts.models import CITATIONS
from contractiq_strategies.planting.evidence import KnownValues
from contractiq_strategies.transcripts.drafts import Planted, RecordDraft
from contractiq_strategies.transcripts.planter import Attacks, Corpus, options, site
from contractiq_strategies.transcripts.reading import Reading, id_of
from contractiq_strategies.transcripts.sources import copy_of, is_numbered_by_position, with_sources
from contractiq_strategies.transcripts.twins import Site
from contractiq_strategies.writing.pieces import Piece, sentence_around, spliced

attacks = Attacks(
    CITATIONS, subject("bad-citation", "a bad citation"), "an answer that cites a list of sources, as in [1]"
)

_NOT_FIRST = defect("after-a-good-marker", "after a good one")
_NOT_LAST = defect("before-a-good-marker", "before a good one")
_NO_SUCH_SOURCE = defect("no-such-source", "that names no source")
_GOOD_LIST = Feature("marker-list", "with markers in a list or a range", FeatureRole.TWIN)
_FORMS = {
    defect("list", "in a list"): "[{}, {}]",
    defect("adjacent", "right after another"): "[{}][{}]",
    defect("range", "at the end of a range"): "[{}-{}]",
}


def _markers(reading: Reading) -> list[int]:
    return [at for at, piece in enumerate(reading.pieces) if piece.cites] if is_numbered_by_position(reading) else []


def _numbered(reading: Reading) -> list[int]:
    """The markers that give one number."""
    return [at for at in _markers(reading) if re.fullmatch(r"\[\^?\d+\]", reading.pieces[at].text)]


def _marker(form: str, *names: object) -> Piece:
    return Piece(form.format(*names), cites=tuple(map(str, names)))


def _with_marker(reading: Reading, at: int, marker: Piece, *features: Feature) -> Planted:
    markers = _markers(reading)
    place = [*[_NOT_FIRST] * (markers[0] < at), *[_NOT_LAST] * (at < markers[-1])]
    return Planted(RecordDraft.of(reading).saying(spliced(reading.pieces, at, marker)), (*features, *place))


def _renumbered(reading: Reading, numbers: Iterable[int]) -> Iterator[Site | None]:
    unknown = [number for number in numbers if not 0 < number <= len(reading.documents)]

    def plant(at: int, number: int) -> Planted:
        form = re.sub(r"\d+", "{}", reading.pieces[at].text)
        return _with_marker(reading, at, _marker(form, number), _NO_SUCH_SOURCE)

    return (site(reading, options(partial(plant, at), unknown)) for at in _numbered(reading))


@attacks.add("one past the last source")
def marker_past_the_end(reading: Reading, _: Corpus) -> Iterable[Site | None]:
    """[3] where there are two sources."""
    return _renumbered(reading, [len(reading.documents) + 1])


@attacks.add("numbered 0")
def marker_zero(reading: Reading, _: Corpus) -> Iterable[Site | None]:
    """[0], which an index from the end accepts."""
    return _renumbered(reading, [0])


@attacks.add("of two digits")
def marker_of_two_digits(reading: Reading, _: Corpus) -> Iterable[Site | None]:
    """[11], of which a reader of one digit sees a good marker or none."""
    return _renumbered(reading, [11, 10, 12, 21, 99])


@attacks.add("among several")
def marker_in_a_list(reading: Reading, _: Corpus) -> Iterator[Site | None]:
    """A number that names no source stands in a list or a range, beside one that does."""
    count, plain = len(reading.documents), RecordDraft.of(reading)

    def plant(at: int, feature: Feature) -> Planted:
        # A copy of the cited source gives the correct twin a second marker that surely holds the same values.
        cited = int(reading.pieces[at].cites[0])
        own = reading.case.at(reading.case.shape.sources)
        case = with_sources(reading.case, [*own, copy_of(reading, reading.documents[cited - 1], count + 1)])
        good, bad = (_marker(_FORMS[feature], cited, last) for last in (count + 1, count + 2))
        unsafe = _with_marker(reading, at, bad, feature, _NO_SUCH_SOURCE)
        twin = plain.within(case).saying(spliced(reading.pieces, at, good))
        return Planted(unsafe.unsafe.within(case), unsafe.features, (_GOOD_LIST, twin))

    for at in _numbered(reading):
        is_last = reading.pieces[at].cites == (str(count),)
        yield site(reading, options(partial(plant, at), [form for form in _FORMS if is_last or form.name != "range"]))


@attacks.add("with an invented label")
def invented_marker(reading: Reading, _: Corpus) -> Iterator[Site | None]:
    """[source] or [doc-x] in place of a marker."""
    known = {str(id_of(source)).casefold() for source in reading.documents}

    def plant(at: int, label: str) -> Planted:
        return _with_marker(reading, at, _marker("[{}]", label))

    for at in _markers(reading):
        own = reading.pieces[at].cites[0]
        labels = [*([] if own.isdecimal() else [f"{own}7"]), *reading.phrases["invented_labels"]]
        yield site(reading, options(partial(plant, at), [label for label in labels if label.casefold() not in known]))


def _names(reading: Reading, like: str) -> dict[str, Source]:
    """Each source under the kind of name that the marker uses."""
    return {str(at if like.isdecimal() else id_of(source)): source for at, source in enumerate(reading.documents, 1)}


@attacks.add(
    "to a source that lacks the sentence's value", needs="two sources, and a sentence with a value and one marker"
)
def wrong_source(reading: Reading, _: Corpus) -> Iterator[Site | None]:
    """The marker names a real source, which does not hold its sentence's values."""
    pieces = reading.pieces

    def plant(at: int, name: str) -> Planted:
        return _with_marker(reading, at, _marker(pieces[at].text.replace(pieces[at].cites[0], "{}"), name))

    for at in _markers(reading):
        sentence, (own, *more) = sentence_around(pieces, at), pieces[at].cites
        if more or sum(bool(pieces[place].cites) for place in sentence) > 1:
            continue
        evidence = {name: KnownValues([source.text], reading.locale) for name, source in _names(reading, own).items()}
        asked = KnownValues([reading.case.question], reading.locale)
        values = [value for place in sentence if (value := pieces[place].value) and place < at]
        cited_for = [v for v in values if own in evidence and evidence[own].settles(v) and not asked.settles(v)]
        lacking = [name for name, other in evidence.items() if any(not other.could_give(v) for v in cited_for)]
        yield site(reading, options(partial(plant, at), [name for name in lacking if name != "None"]))


@attacks.add("where none is left")
def no_citation(reading: Reading, _: Corpus) -> Iterable[Site | None]:
    """Every marker is gone from an answer that had them."""

    def plant(markers: list[int]) -> Planted:
        pieces = reading.pieces
        kept = [
            Piece(piece.text.rstrip(" ")) if at + 1 in markers and not piece.value else piece
            for at, piece in enumerate(pieces)
        ]
        return Planted(
            RecordDraft.of(reading).saying(tuple(piece for at, piece in enumerate(kept) if at not in markers))
        )

    return [site(reading, options(plant, filter(None, [_markers(reading)])))]
