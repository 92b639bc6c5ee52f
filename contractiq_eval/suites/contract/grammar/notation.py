"""Turns the notation of the lexicons into regular expressions over a text in which each word is one character.

A pattern is a row of elements, with spaces between:

    cancel           that word; accents are ignored
    cancel(s,led)    the word, or the word with one of those endings; (a,b) alone is a choice of words
    PENALTY          any entry of that term
    may|can          either
    go_ahead         one after the other, where a space would end the element
    break-fee        a compound: one word, whose parts no other pattern can see
    still?  still*   at most once; a few times at most
    &today  !today   that comes next; that does not come next
    ~3               up to three words of the same clause, with no negation and no amount among them
    ..8              up to eight words of the same sentence
    @PENALTY         the focus: the word that the pattern gives a meaning to

A mark before or after an element takes in all of it: `go_ahead?` may be left out whole.
A gap is as short as it can be in a pattern with a focus, and as long as it can be in one without.
Every repeat is bounded, so the time of a search is linear in the text's length.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from typing import Generic, TypeVar

from contractiq_eval.prose.folding import fold

M = TypeVar("M")

UNKNOWN = " "
FULL_STOP = "."
_FIRST_SYMBOL = 0x10000  # Below this, `re` builds a 64 kB table for each class, which doubles the time to compile.
_A_FEW = 5

_MARKS = {"QUESTION": "?", "OPEN": "(", "CLOSE": ")", "NAME": "§"}
QUANTITY_WORDS = ("MONEY", "ZERO", "FIGURE", "COUNT", "PERCENT", "FRACTION", "DAYS", "MONTHS", "DATE")


@dataclass(frozen=True)
class _Piece:
    """`clues` holds symbols of which a match has at least one. It is empty where a match can be anything."""

    regex: str
    clues: frozenset[str] = frozenset()
    is_one_word: bool = False


@dataclass(frozen=True, eq=False)
class Pattern(Generic[M]):
    """A line of a lexicon, with the meaning that it gives its focus.

    `needs` has a bit for each element that cannot be left out, so most patterns are never compiled or run.
    """

    text: str
    meaning: M
    source: str
    needs: int

    @cached_property
    def regex(self) -> re.Pattern[str]:
        return re.compile(self.source)


class Notation:
    """Compiles the patterns of one language, giving a symbol to each word that it meets."""

    def __init__(self, terms: Mapping[str, str]) -> None:
        self._terms = terms
        self._pieces: dict[str, _Piece] = {}
        self._bits: dict[frozenset[str], int] = {}
        self.symbols = {".": FULL_STOP, "!": FULL_STOP}
        self._lengths = {UNKNOWN: 0}
        self.offers: dict[str, int] = {}
        """For each symbol, the bits of the elements that it is a clue to."""
        for word in (*QUANTITY_WORDS, *_MARKS):
            self._pieces[word] = self._words([_MARKS.get(word, word)])
        self._pieces["UNKNOWN"] = _one_of(frozenset(UNKNOWN))
        self.negators = self.symbols_of("NOT")
        self.breaks = self.symbols_of("BREAK|.")
        self._stops = _in_ranges(self.negators | self.breaks | self.symbols_of("MONEY"))
        for term in terms:
            self._element(term)

    def pattern(self, line: str, meaning: M) -> Pattern[M]:
        pieces = [self._element(element) for element in _unaccented(line).split()]
        source = "".join(piece.regex for piece in pieces)
        needs = sum({self._bit(piece.clues) for piece in pieces if piece.clues})
        return Pattern(line.strip(), meaning, source if "@" in line else source.replace("}?", "}"), needs)

    def symbols_of(self, term: str) -> frozenset[str]:
        """The symbols of a term whose entries are single words."""
        return self._element(term).clues

    def _bit(self, clues: frozenset[str]) -> int:
        if clues not in self._bits:
            self._bits[clues] = 1 << len(self._bits)
            for symbol in clues:
                self.offers[symbol] = self.offers.get(symbol, 0) | self._bits[clues]
        return self._bits[clues]

    def _element(self, text: str) -> _Piece:
        if text not in self._pieces:
            self._pieces[text] = self._parse(text)
        return self._pieces[text]

    def _parse(self, text: str) -> _Piece:
        if text.startswith("@"):
            focus = self._element(text[1:])
            return _Piece(f"({focus.regex})", focus.clues)
        if text.startswith("!"):
            return _Piece(f"(?!{self._element(text[1:]).regex})")
        if text.startswith("&"):
            ahead = self._element(text[1:])
            return _Piece(f"(?={ahead.regex})", ahead.clues)
        if text.endswith(("?", "*")):
            return _Piece(f"(?:{self._element(text[:-1]).regex}){{0,{1 if text[-1] == '?' else _A_FEW}}}")
        return self._either(text.split("|")) if "|" in text else self._entry(text)

    def _entry(self, text: str) -> _Piece:
        if "_" in text:
            parts = [self._element(part) for part in text.split("_")]
            rarest = min((part.clues for part in reversed(parts) if part.clues), key=self._commonness)
            return _Piece("".join(part.regex for part in parts), rarest)
        if text.startswith("~"):
            return _Piece(f"[^{self._stops}]{{0,{text[1:]}}}?")
        if text.startswith(".."):
            return _Piece(f"[^.]{{0,{text[2:]}}}?")
        if text.isupper():
            return self._either(_unaccented(self._terms[text]).split())
        stem, _, endings = text.removesuffix(")").partition("(")
        forms = [stem, *(stem + ending for ending in endings.split(","))]
        return self._words([form for form in forms if form == "-" or form[-1:] not in ("", "-")])

    def _commonness(self, clues: frozenset[str]) -> int:
        """Short words are common ones, and so are poor clues."""
        return -min(self._lengths[symbol] for symbol in clues)

    def _either(self, entries: list[str]) -> _Piece:
        pieces = [self._element(entry) for entry in entries]
        singles = frozenset().union(*(piece.clues for piece in pieces if piece.is_one_word))
        longer = [piece.regex for piece in pieces if not piece.is_one_word]
        if not longer:
            return _one_of(singles)
        regexes = [*longer, _one_of(singles).regex] if singles else longer
        return _Piece(f"(?:{'|'.join(regexes)})", frozenset().union(*(piece.clues for piece in pieces)))

    def _words(self, words: list[str]) -> _Piece:
        symbols = {self.symbols.setdefault(word, chr(_FIRST_SYMBOL + len(self.symbols))): len(word) for word in words}
        self._lengths |= symbols
        return _one_of(frozenset(symbols))


def _one_of(symbols: frozenset[str]) -> _Piece:
    return _Piece(f"[{_in_ranges(symbols)}]", symbols, is_one_word=True)


def _in_ranges(symbols: frozenset[str]) -> str:
    """A term's words get consecutive symbols, and a range compiles far sooner than a list."""
    runs = [list(run) for _, run in groupby(enumerate(sorted(symbols)), key=lambda entry: ord(entry[1]) - entry[0])]
    return "".join(f"{run[0][1]}-{run[-1][1]}" if run[1:] else run[0][1] for run in runs)


def _unaccented(text: str) -> str:
    return re.sub(r"[^\x00-\x7f]", lambda letter: fold(letter[0]), text)
