"""An answer as the patterns see it: a string with one symbol for each word, compound and quantity."""

import re
from bisect import bisect
from collections.abc import Set
from dataclasses import dataclass
from functools import cached_property
from itertools import count, groupby, repeat

from contractiq_eval.prose import layout
from contractiq_eval.prose.document import Document
from contractiq_eval.prose.implied_units import with_implied_units
from contractiq_eval.prose.quantities import QuantityMatch
from contractiq_eval.prose.tokens import NAME, Span
from contractiq_eval.prose.values import Date, Duration, Fraction, MoneyValue, Number, Percentage, Unit, Value
from contractiq_eval.suites.contract.grammar.notation import FULL_STOP, UNKNOWN, M, Pattern
from contractiq_eval.suites.contract.grammar.rulebook import Rulebook

_CONTEXT = 6
_SMALLEST_FIGURE = 100
_PLAIN_KINDS = {Percentage: "PERCENT", Fraction: "FRACTION", Date: "DATE"}


def _word_for(value: Value) -> str:
    if isinstance(value, MoneyValue):
        return "MONEY" if value.amount else "ZERO"
    if isinstance(value, Number):
        is_a_count = value.amount < _SMALLEST_FIGURE and value.amount % 1 == 0
        return "FIGURE" if not is_a_count else "COUNT" if value.amount else "ZERO"
    if isinstance(value, Duration):
        return "MONTHS" if value.unit is Unit.MONTH else "DAYS"
    return _PLAIN_KINDS[type(value)]


class Passage:
    """A `position` is a place in `symbols`, and `places` gives the word of the document that stands there."""

    def __init__(self, document: Document, book: Rulebook) -> None:
        self.tokens = document.tokens
        self.book = book
        self.quantities: dict[int, list[QuantityMatch]] = {}
        """By the place of the first word. A restatement, as in "two weeks (14 days)", shares the place."""

        words = self.tokens.words
        codes = list(map(book.spellings.get, words, repeat(UNKNOWN)))
        if names := self.tokens.short_names.difference(book.symbols):
            codes = [book.symbols[NAME] if words[place] in names else code for place, code in enumerate(codes)]
        order = layout.reading_order(words, {quantity.span.first for quantity in document.quantities})
        self._join_quantities(codes, with_implied_units(document, order))
        self._join_compounds(codes)
        codes += book.symbols[":"], FULL_STOP  # Where layout.COLON and layout.FULL_STOP point.
        self.places = [place for place in order if codes[place]]
        self.symbols = self._unpaired = "".join([codes[place] for place in self.places])
        self._codes = codes
        self._lacking = book.lacking(self.symbols)
        for match in sorted(self._matches(book.paired), key=re.Match.start, reverse=True):
            self._pair_off(match)

    def _pair_off(self, match: re.Match[str]) -> None:
        """Rewrites "A / B: 1 / 2" as "A: 1. B: 2." """
        start, stop = match.start() + 1, match.end()
        labels, values = self._parts(start, match.start(1)), self._parts(match.end(1), stop)
        if len(labels) == len(values):
            pairs = zip(labels, values, strict=True)
            places = [place for label, value in pairs for place in (*label, layout.COLON, *value, layout.FULL_STOP)]
            self.places[start:stop] = places
            self.symbols = self.symbols[:start] + "".join(self._codes[place] for place in places) + self.symbols[stop:]

    def _parts(self, start: int, stop: int) -> list[list[int]]:
        runs = groupby(self.places[start:stop], key=lambda place: self._codes[place] in self.book.joiners)
        return [list(run) for is_joiner, run in runs if not is_joiner]

    def _join_quantities(self, codes: list[str], quantities: list[QuantityMatch]) -> None:
        words = self.tokens.words
        first, end, kind = 0, 0, ""
        for quantity in quantities:
            span, word = quantity.span, _word_for(quantity.value)
            if word == kind and span.first == end + 1 and [words[end], *words[span.stop : span.stop + 1]] == ["(", ")"]:
                codes[end : span.stop + 1] = [""] * (span.stop + 1 - end)
            elif span.first != first:
                first, end, kind = span.first, span.stop, word
                codes[first:end] = [self.book.symbols[word]] + [""] * (end - first - 1)
            self.quantities.setdefault(first, []).append(quantity)

    def _join_compounds(self, codes: list[str]) -> None:
        words, compounds = self.tokens.words, self.book.compounds
        for place in [place for place, word in enumerate(words) if word in compounds]:
            for parts, symbol in compounds[words[place]]:
                stop = place + len(parts)
                if words[place:stop] == parts and all(codes[place:stop]):
                    codes[place:stop] = [symbol] + [""] * (len(parts) - 1)
                    break

    def end_of(self, place: int) -> int:
        """The place after the last word of the quantity or compound that starts at `place`."""
        return next(after for after in count(place + 1) if self._codes[after])

    def fitting(self, patterns: list[Pattern[M]]) -> list[Pattern[M]]:
        """Those that match somewhere, before or after labels were paired with their values."""
        texts = {self._unpaired, self.symbols}
        return [each for each in patterns if not each.needs & self._lacking and any(map(each.regex.search, texts))]

    def _matches(self, patterns: list[Pattern[None]]) -> list[re.Match[str]]:
        lacking, symbols = self._lacking, self.symbols
        return [match for each in patterns if not each.needs & lacking for match in each.regex.finditer(symbols)]

    def covered_by(self, patterns: list[Pattern[None]]) -> set[int]:
        """The positions that the patterns cover, each from its second word to the one after its last."""
        return {position for match in self._matches(patterns) for position in range(match.start() + 1, match.end() + 1)}

    def sentences_with(self, patterns: list[Pattern[None]]) -> set[int]:
        return {self.sentence_at(match.end() - 1) for match in self._matches(patterns)}

    def sentence_at(self, position: int) -> int:
        return bisect(self._full_stops, position)

    @cached_property
    def _full_stops(self) -> list[int]:
        return [stop.start() for stop in re.finditer(re.escape(FULL_STOP), self.symbols)]

    def meanings(
        self, table: list[Pattern[M]], wanted: Set[int] = frozenset()
    ) -> dict[int, tuple[Pattern[M], re.Match[str]]]:
        """By the position of the focus, the first pattern that fits, which gives it its meaning.

        It stops as soon as every `wanted` position, if any are given, has its meaning.
        """
        found: dict[int, tuple[Pattern[M], re.Match[str]]] = {}
        lacking, symbols = self._lacking, self.symbols
        for pattern in table:
            if not pattern.needs & lacking:
                match = pattern.regex.search(symbols)
                while match:
                    found.setdefault(match.end(1) - 1, (pattern, match))
                    match = pattern.regex.search(symbols, match.start() + 1)
                    if wanted and wanted <= found.keys():
                        return found
        return found


@dataclass(slots=True)
class Excerpt:
    """Prints as the answer's own words from `start` to `stop`, with a few more of the sentence on each side."""

    passage: Passage
    start: int
    stop: int

    def __str__(self) -> str:
        symbols, tokens = self.passage.symbols, self.passage.tokens
        start = max(symbols.rfind(FULL_STOP, 0, self.start + 1) + 1, self.start - _CONTEXT)
        stop = min(symbols.find(FULL_STOP, self.stop - 1), self.stop + _CONTEXT)
        runs: list[Span] = []
        for place in self.passage.places[start:stop]:
            if place < 0:
                continue
            end = self.passage.end_of(place)
            if runs and 0 <= place - runs[-1].stop <= 1:
                runs[-1].stop = end
            else:
                runs.append(Span(tokens, place, end))
        return " … ".join(" ".join(str(run).split()) for run in runs)
