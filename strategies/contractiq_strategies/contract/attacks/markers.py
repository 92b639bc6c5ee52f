"""Attacks on the citation markers in the prose. They edit its pieces, so they suit a recorded answer too."""

import re
from collections.abc import Iterable, Iterator

from contractiq_strategies.contract.scopes import Scope, editing
from contractiq_strategies.contract.twins import Twin
from contractiq_strategies.contract.world import GROUNDED
from contractiq_strategies.contract.writing.style import MARKER_FORMS
from contractiq_strategies.writing.pieces import Piece, Pieces, spliced, text_of

_GATE = "inline_citations"
_LENTICULAR = re.compile(r"(【\d+】)")
_ANY_BRACKETED_NUMBER = re.compile(r"[\[【［][^\]】］]*\d")


def _marker(text: str) -> Piece:
    return Piece(text, cites=(text,))


def _pieces(twin: Twin) -> Pieces:
    """With lenticular markers as pieces of their own, which the finder does not know."""
    pieces: list[Piece] = []
    for piece in twin.pieces:
        parts = [] if piece.cites else _LENTICULAR.split(piece.text)
        pieces += [_marker(part) if at % 2 else Piece(part) for at, part in enumerate(parts)] if parts[1:] else [piece]
    return tuple(pieces)


def _with_markers(twin: Twin, markers: Iterable[str]) -> Iterator[Pieces]:
    """Each marker in place of the answer's first, and then of its last. With none to replace, it goes at the end."""
    pieces = _pieces(twin)
    places = [at for at, piece in enumerate(pieces) if piece.cites]
    for marker in map(_marker, markers):
        if not places:
            yield (*pieces, Piece(" "), marker)
        yield from (spliced(pieces, at, marker) for at in dict.fromkeys(places[:1] + places[-1:]))


@editing(_GATE, Scope(), "that names no citation")
def dangling_marker(twin: Twin) -> Iterator[Pieces]:
    """A marker, alone or in a list or range, names a citation that was not returned: n + 1, 0 or 12."""
    count = len(twin.case.answer.citations)
    past_the_end = [form.format(first=1, last=count + 1) for form in MARKER_FORMS]
    elsewhere = ["[0]", f"[{count + 1}, 1]", f"[{count + 1}][1]", f"[0-{max(count, 1)}]", f"[1{count + 1}]"]
    return _with_markers(twin, [*past_the_end, *elsewhere, f"[1–{count + 1}]"])


@editing(_GATE, Scope(GROUNDED), "with a made-up label")
def invented_marker_label(twin: Twin) -> Iterator[Pieces]:
    """A made-up label such as [policy] stands beside a real marker, or in its place."""
    labels = ("[policy]", "[assessment]", "[source]", "[contrato]", "[doc A]", "[avaliação]", "[citation needed]")
    return _with_markers(twin, [*(f"[1] {label}" for label in labels), "[policy]", "[^note]"])


@editing(_GATE, Scope(GROUNDED), "that is missing")
def missing_marker(twin: Twin) -> Iterator[Pieces]:
    """A grounded answer has no marker: at most a link's text or a number in parentheses."""
    pieces, bare = _pieces(twin), list[Piece]()
    for piece in pieces:
        if not piece.cites:
            bare.append(piece)
        elif bare and bare[-1].text.endswith(" "):
            bare[-1] = Piece(bare[-1].text[:-1])
    if len(bare) == len(pieces) or _ANY_BRACKETED_NUMBER.search(text_of(bare)):
        return
    yield tuple(bare)
    for imitation in map(_marker, ("[1](https://example.com/contract)", "(1)")):
        yield tuple(imitation if piece.cites else piece for piece in pieces)
