"""What a language must supply, and the shorthand that its tables are written in."""

from collections.abc import Mapping
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property
from typing import TypeAlias, TypeVar

from contractiq_eval.prose.folding import fold
from contractiq_eval.prose.values import Duration, Unit

T = TypeVar("T")

Phrases: TypeAlias = Mapping[str, list[tuple[list[str], T]]]
"""Phrases and their meanings by first word, the longest first."""


def words(text: str) -> frozenset[str]:
    return frozenset(fold(text).split())


def listed(text: str) -> frozenset[str]:
    return frozenset(fold(text).split(", "))


def spelt(meanings: Mapping[str, T]) -> dict[str, T]:
    """Each key lists spellings, with spaces between."""
    return {spelling: meaning for key, meaning in meanings.items() for spelling in key.split()}


def numbered(text: str, start: int = 1, step: int = 1) -> dict[str, int]:
    """Numbers the words in turn. Bars join spellings of one word: "one two|twain three"."""
    return {word: start + step * place for place, forms in enumerate(fold(text).split()) for word in forms.split("|")}


def phrases(meanings: Mapping[str, T]) -> Phrases[T]:
    """Each key lists phrases, with commas between."""
    entries = [(phrase.split(), meaning) for key, meaning in meanings.items() for phrase in fold(key).split(",")]
    table: dict[str, list[tuple[list[str], T]]] = {}
    for entry in sorted(entries, key=lambda entry: -len(entry[0])):
        table.setdefault(entry[0][0], []).append(entry)
    return table


@dataclass(frozen=True)
class Conventions:
    """How a language writes numbers, money, durations and dates."""

    abbreviations: frozenset[str]

    group_mark: str
    numbers: Mapping[str, int]
    hundreds: frozenset[str]
    scales: Mapping[str, int]
    short_scales: Mapping[str, int]
    number_joiners: frozenset[str]
    range_words: frozenset[str]
    decimal_words: frozenset[str]
    halves: Phrases[Decimal]
    articles: frozenset[str]
    pronouns: frozenset[str]
    """Number words that are no number when they stand alone, such as "one"."""

    fractions: Phrases[Decimal]
    percent_signs: Phrases[bool]
    currencies: Phrases[frozenset[str]]
    cents: Mapping[str, frozenset[str]]
    units: Phrases[tuple[int, Unit]]
    unit_adjectives: frozenset[str]
    unnumbered_durations: Phrases[Duration]

    month_first: bool
    months: Mapping[str, int]
    doubtful_months: frozenset[str]
    days: Phrases[int]
    day_articles: frozenset[str]
    ordinal_endings: frozenset[str]
    date_joiners: Phrases[bool]
    date_openers: frozenset[str]
    """After one of these phrases of one or two words, a month or a year alone is a date."""

    bounds: Mapping[str, str]
    """The words for each sign such as "≤"."""
    literals: Mapping[str, str]
    """The words for JSON's true, false and null."""
    key_units: Mapping[str, str]
    """How to write the unit that a word of a key gives."""

    @cached_property
    def openers(self) -> frozenset[str]:
        """The words that a quantity can start with."""
        tables = self.numbers, self.scales, self.articles, self.fractions, self.currencies, self.months, self.days
        return frozenset().union(*tables, self.unnumbered_durations)
