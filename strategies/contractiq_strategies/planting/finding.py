"""Cuts a text into pieces: its values as people write them, its citation markers, and the words between."""

import re
from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from decimal import Decimal
from functools import cache

from contractiq_strategies.planting.spellings import Spellings, spellings
from contractiq_strategies.writing.locales import Locale
from contractiq_strategies.writing.pieces import SENTENCE_BREAK, Piece, Pieces, Qualifier
from contractiq_strategies.writing.values import Day, Quantity, Value, ValueKind

_NO_VALUE = r"""
      <think> [\s\S]*? (?:</think>|\Z) | <!-- [\s\S]*? (?:-->|\Z) | &\#?\w+;
    | (?<=\w) \[\d+\]                       # an index
    | ^[ \t>*\#]* \d{1,2}[.)] (?=\s)         # a list's number
    | \b (?:[Ss]tep|[Pp]asso) [ ]\d{1,2} \b
    | \b \d+ \([a-z]\)                        # a name such as 401(k)
    | \d+ [ -] (?:words?|palavras) \b       # an answer's remark on its own length
"""
_MARKER = r"\[ (?P<cites> \^?[\w.-]+ (?: [ ]?[,–][ ]? [\w.-]+ )* ) \] (?!\()"
_AFTER_AN_ARTICLE = re.compile(r"\b[Aa]n? \Z")
"""In English, a value there describes the next word, as in "a $50 voucher"."""
_CITED = re.compile(r"\^?(\d{1,3})(?:[ ]?[-–][ ]?(\d{1,3}))?")


@cache
def _scanner(locale: Locale) -> tuple[re.Pattern[str], Spellings]:
    """Stops at each place where a value could start, which is far quicker than trying every spelling everywhere."""
    known = spellings(locale)
    pattern = rf"(?P<skip>{_NO_VALUE}) | {_MARKER} | (?<![^\W_]) (?P<start>{known.openers})"
    return re.compile(pattern, re.VERBOSE | re.MULTILINE), known


def _cited(inside: str, labels: Collection[str]) -> tuple[str, ...]:
    """The sources that a marker names, or none if it is no marker."""
    names: list[str] = []
    for part in map(str.strip, inside.split(",")):
        if part in labels:
            names.append(part)
        elif numbers := _CITED.fullmatch(part):
            names += map(str, range(int(numbers[1]), int(numbers[2] or numbers[1]) + 1))
        else:
            return ()
    return tuple(names)


def _found(text: str, locale: Locale, labels: Collection[str] = ()) -> Iterator[tuple[int, Piece]]:
    scanner, known = _scanner(locale)
    at = 0
    while match := scanner.search(text, at):
        start, at = match.start(), max(match.end(), match.start() + 1)
        if match["cites"] and (cites := _cited(match["cites"], labels)):
            yield start, Piece(match[0], cites=cites)
        elif match["cites"]:
            at = start + 1
        elif match["start"] is not None and (piece := known.piece_at(text, start)):
            at = start + len(piece.text)
            yield start, piece


def _words_between(text: str, start: int, end: int) -> Iterator[Piece]:
    """Each sentence break is a piece of its own."""
    for gap in SENTENCE_BREAK.finditer(text, start, min(end + 1, len(text))):
        if gap.end() <= end:
            yield from (Piece(part) for part in (text[start : gap.start()], gap[0]) if part)
            start = gap.end()
    if start < end:
        yield Piece(text[start:end])


def _bound(before: str, locale: Locale) -> Qualifier:
    words = " " + " ".join(re.findall(r"\w+", before[-30:].lower()))
    if before.rstrip().endswith(("~", ">", "<")):
        return {"~": Qualifier.ABOUT, ">": Qualifier.AT_LEAST, "<": Qualifier.AT_MOST}[before.rstrip()[-1]]
    keys = {"about": Qualifier.ABOUT, "at_least": Qualifier.AT_LEAST, "at_most": Qualifier.AT_MOST}
    found = (bound for key, bound in keys.items() if words.endswith(tuple(f" {w}" for w in locale.words[key])))
    return next(found, Qualifier.EXACT)


def _as_range(low: Piece, joiner: str, high: Piece, locale: Locale) -> tuple[Piece, Piece] | None:
    """The two ends, each with the unit that is written only once."""
    first, last = low.value, high.value
    if joiner.strip(" -") not in ("", "–", *locale.words["range_words"]) or not joiner.strip():
        return None
    if isinstance(first, Day) and isinstance(last, Quantity | Day) and len(joiner.strip()) == 1:
        return replace(low, is_embedded=True), replace(high, is_embedded=True)
    if not (isinstance(first, Quantity) and isinstance(last, Quantity) and first.number < last.number):
        return None
    if first.kind is ValueKind.NUMBER:
        first = replace(first, kind=last.kind, unit=last.unit)
    elif last.kind is ValueKind.NUMBER and len(joiner) == 1:
        last = replace(last, kind=first.kind, unit=first.unit)
    if (first.kind, first.unit) != (last.kind, last.unit):
        return None
    return (
        replace(low, value=first, is_embedded=True, ceiling=last.number),
        replace(high, value=last, is_embedded=True, bound=low.bound, floor=first.number),
    )


def find_pieces(text: str, locale: Locale, labels: Collection[str] = ()) -> Pieces:
    """Their texts make up `text`. `labels` are the names besides numbers that a marker may give a source."""
    pieces: list[Piece] = []
    end = 0
    for start, piece in _found(text, locale, labels):
        pieces += _words_between(text, end, start)
        end = start + len(piece.text)
        is_joined = text[start - 1 : start] in ("-", "/", "+") or text[end : end + 1] in ("-", "/", "+")
        is_joined |= (
            piece.value is not None
            and locale.is_english
            and bool(_AFTER_AN_ARTICLE.search(text, max(0, start - 4), start))
        )
        bound = _bound(text[max(0, start - 30) : start], locale) if piece.value else Qualifier.EXACT
        pieces.append(replace(piece, bound=bound, is_embedded=piece.is_embedded or is_joined))
        if piece.value and len(pieces) > 2 and (ends := _as_range(pieces[-3], pieces[-2].text, pieces[-1], locale)):
            pieces[-3], pieces[-1] = ends
    return (*pieces, *_words_between(text, end, len(text)))


def values_in(pieces: Iterable[Piece]) -> list[Value]:
    return [piece.value for piece in pieces if piece.value]


def numbers_in(text: str, locale: Locale) -> set[Decimal]:
    """Every number that the text's digits could be read as, wherever they stand."""
    known = spellings(locale)
    runs = set(re.findall(r"[0-9]{1,30}", text))
    numerals = (known.number(numeral) for numeral in set(known.numeral.findall(text)))
    return {*map(Decimal, runs), *numerals}
