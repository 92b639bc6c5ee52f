"""Cuts a text into lower-case words, numerals and punctuation, each of which knows where it came from."""

import re
from bisect import bisect_left
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from contractiq_eval.prose.folding import fold, folded_lengths

NAME = "§"
"""The word that stands for a name, a title or an address."""

MINUS = "−"
QUOTATION_MARKS = frozenset('"“”')

_TOKEN = re.compile(
    r"""
    [ ]? (
      [^\W\d]+ (?:'t\b|\$)?                                     # a word, can't, US$
    | \d+ (?:[-/]\d+){2} | \d{4}-[01]\d\b                        # a date in digits
    | \d{1,3} (?:[ '] \d{3})+ (?:[.,]\d\d)? (?![.,]?\d)         # 4 800,00
    | (?<=[ $])\.\d+ | \d+ (?:/\d+ | (?:[.,]\d+)*)
    | \n [ >]* (?: (?:[-+•×] | \d\d?[.)] | \#+) [ ] )?          # a line's start, with its bullet or heading mark
    | '(?:s|ve|ll|d|re|m|\d\d(?=[.,\n]|\Z))\b
    | (?<=[ ])-(?=[ ]) | (?<=\d)-(?=\d)
    | [✅✔✓❌✖✗] (?=[ ]*(?:[|\n]|\Z))                             # a tick or a cross that is a whole answer
    | [.,;:!?()|/%$€£¥₹¤=×÷+−→"“”§]
    )
    """,
    re.VERBOSE,
)
_NOT_PROSE = re.compile(
    r"""
      \[ (?:[\d\s,;^-]*|x) \]                                   # a citation marker or a task box
    | \] \( [^()\s]* \)                                         # a link's target
    | ~~ [^~\n]* ~~                                             # text that is struck out
    | :// [^\s)]*
    | [qapr]: (?: (?<=\?[ ]..) | (?<![^\n]..) )                 # the letter before a question or its answer
    | - (?:[\da-f]{4}-){3} [\da-f]{12}                          # the tail of a GUID
    """,
    re.VERBOSE,
)
_DOT_IN_A_SENTENCE = re.compile(r"\.(?=[A-Za-z]\b| ?[a-z,(]| '?\d| [A-Z]{3}\b| [A-Z]{0,2}[$€£])")
_LAST_WORD = re.compile(r"[a-z]*\Z")
_LONGEST_ABBREVIATION = 8
_LONGEST_NAME = 200
_MINUS = re.compile(r"-(?<=[ ($€£]-)(?=[$€£\d]|[A-Z]{1,3}[$ ]|[A-Z]{3}\d|[a-z]{1,3}\$|[a-z]{3} ?\d)")
_WRAPPED_LINE = re.compile(r"\n(?<=[\w,]\n)(?=[a-z]+\b(?![^\n]{0,40}:))")


def _blank(match: re.Match[str]) -> str:
    return " " * len(match[0])


def _unwrapped(line_break: re.Match[str]) -> str:
    """A heading is never wrapped, so what follows it is a line of its own."""
    text = line_break.string
    return "\n" if text.startswith("#", text.rfind("\n", 0, line_break.start()) + 1) else " "


class Tokens:
    """`words` starts with a line break. Each of `names` becomes one word, so that nothing is read into it.

    A name of one word is only listed in `short_names`, since masking "May" would hide a date.
    """

    def __init__(self, text: str, abbreviations: Collection[str] = (), names: Iterable[str] = ()) -> None:
        self.text = text
        self._abbreviations = abbreviations
        # From here on every step keeps the length, so that places can still be traced.
        plain = fold(text.replace(" * ", " × "))
        self.folded = plain
        self.short_names = set()
        for name in names:
            if " " in name or "-" in name:
                plain = plain.replace(name, NAME.ljust(len(name)))
            else:
                self.short_names.add(name.lower())
        plain = _DOT_IN_A_SENTENCE.sub(self._dot, plain)
        plain = _MINUS.sub(MINUS, _WRAPPED_LINE.sub(_unwrapped, plain))
        self._plain = "\n" + _NOT_PROSE.sub(_blank, plain.lower())
        self.words: list[str] = _TOKEN.findall(self._plain)

    def _dot(self, dot: re.Match[str]) -> str:
        before = dot.string[max(0, dot.start() - _LONGEST_ABBREVIATION) : dot.start()].lower()
        word = _LAST_WORD.findall(before)[0]
        follows_a_name = dot.string[max(0, dot.start() - _LONGEST_NAME) : dot.start()].rstrip(" ").endswith(NAME)
        return " " if word in self._abbreviations or len(word) == 1 or follows_a_name else "."

    @cached_property
    def quoted(self) -> set[int]:
        """The places of the words in quotations. One word in quotes is a name, and a whole text in quotes is none."""
        if QUOTATION_MARKS.isdisjoint(self.words):
            return set()
        marks = [place for place, word in enumerate(self.words) if word in QUOTATION_MARKS]
        pairs = [range(start + 1, stop) for start, stop in list(pairwise(marks))[::2]]
        quoted = {place for pair in pairs if len(pair) > 1 for place in pair}
        has_own_words = any(word.isalpha() and place not in quoted for place, word in enumerate(self.words))
        return quoted if has_own_words else set()

    @cached_property
    def _matches(self) -> list[re.Match[str]]:
        """Places are wanted only to explain a failure, so they are not worked out until then."""
        return list(_TOKEN.finditer(self._plain))

    @cached_property
    def _lengths(self) -> list[int]:
        return folded_lengths(self.text.replace(" * ", " × "))

    def start_of(self, index: int) -> int:
        return bisect_left(self._lengths, self._matches[index].start(1))

    def end_of(self, index: int) -> int:
        return bisect_left(self._lengths, self._matches[index].end() - 1) + 1


@dataclass(slots=True)
class Span:
    """The words from `first` up to `stop`. `start` and `end` are places in the original text, which it prints as."""

    tokens: Tokens
    first: int
    stop: int

    @property
    def start(self) -> int:
        return self.tokens.start_of(self.first)

    @property
    def end(self) -> int:
        return self.tokens.end_of(self.stop - 1)

    def __str__(self) -> str:
        return self.tokens.text[self.start : self.end]
