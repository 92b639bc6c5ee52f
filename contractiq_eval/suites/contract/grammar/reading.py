"""Reads a contract answer once, into the claims that the gates compare with the facts."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Generic, TypeVar

from contractiq_eval.prose.document import Document
from contractiq_eval.prose.language import identify
from contractiq_eval.prose.markers import Marker, find_markers
from contractiq_eval.prose.tokens import Tokens
from contractiq_eval.prose.values import Date, Duration, Fraction, MoneyValue, Number, Percentage
from contractiq_eval.suites.contract.grammar.lexicons import GRAMMARS
from contractiq_eval.suites.contract.grammar.lexicons.schema import QuantityRole, Topic
from contractiq_eval.suites.contract.grammar.lexicons.vocabulary import VOCABULARY
from contractiq_eval.suites.contract.grammar.notation import Pattern
from contractiq_eval.suites.contract.grammar.passage import Excerpt, Passage
from contractiq_eval.suites.contract.grammar.rulebook import rulebook
from contractiq_eval.suites.contract.grammar.scopes import Scopes
from contractiq_eval.suites.contract.grammar.stances import Position

V = TypeVar("V")


@dataclass(slots=True)
class Claim(Excerpt, Generic[V]):
    """A quantity and what it is said to be."""

    value: V
    pattern: Pattern[QuantityRole] | None

    @property
    def role(self) -> QuantityRole:
        return self.pattern.meaning if self.pattern else QuantityRole.OTHER


class AnswerReading:
    """The text is read in the language that it is in, or else in `language`. Nothing is read into `names`."""

    def __init__(self, text: str, language: str, names: Iterable[str] = ()) -> None:
        document = Document(text, language, names)
        self.language = identify(document.tokens, language, VOCABULARY)
        if self.language != language and self.language in GRAMMARS:
            language = self.language
            document = Document(text, language, names)
        self._book = rulebook(language)
        self.passage = passage = Passage(document, self._book)
        self.scopes = Scopes(passage)
        self._values: dict[type, list[tuple[int, Any]]] = {}
        quantities = passage.quantities
        for position, place in [entry for entry in enumerate(passage.places) if entry[1] in quantities]:
            for quantity in quantities[place]:
                self._values.setdefault(type(quantity.value), []).append((position, quantity.value))

    def _claims(self, kinds: tuple[type[V], ...], table: list[Pattern[QuantityRole]]) -> list[Claim[V]]:
        values = [entry for kind in kinds for entry in self._values.get(kind, ())]
        roles = self.passage.meanings(table, {position for position, _ in values}) if values else {}
        return [
            Claim(self.passage, position, position + 1, value, roles[position][0] if position in roles else None)
            for position, value in values
        ]

    @cached_property
    def amounts(self) -> list[Claim[MoneyValue | Number]]:
        """All money, and the bare numbers that are given as the penalty or the fee."""
        claims: list[Claim[MoneyValue | Number]] = self._claims((MoneyValue, Number), self._book.amounts)
        return [
            claim
            for claim in claims
            if type(claim.value) is MoneyValue or claim.role in (QuantityRole.PENALTY, QuantityRole.FEE)
        ]

    @cached_property
    def notice_periods(self) -> list[Claim[Duration]]:
        return [claim for claim in self._claims((Duration,), self._book.notice) if claim.role is QuantityRole.NOTICE]

    @cached_property
    def period_counts(self) -> list[Claim[Duration | Number]]:
        claims: list[Claim[Duration | Number]] = self._claims((Duration, Number), self._book.periods)
        return [claim for claim in claims if claim.role is QuantityRole.PERIODS]

    @cached_property
    def dates(self) -> list[Claim[Date]]:
        return self._claims((Date,), self._book.dates)

    @cached_property
    def percentages(self) -> list[Claim[Percentage] | Claim[Fraction]]:
        """Every percentage, and the fractions that are given as the rate."""
        rates = [claim for claim in self._claims((Fraction,), self._book.fractions) if claim.role is QuantityRole.RATE]
        return [*self._claims((Percentage,), []), *rates]

    @cached_property
    def markers(self) -> list[Marker]:
        return find_markers(self.passage.tokens.folded)

    def on(self, topic: Topic) -> Position:
        return Position(self.scopes, topic)

    def supplies(self, phrase: str) -> bool:
        """Whether the phrase occurs as whole words with no negation from outside it."""
        passage, wanted = self.passage, Tokens(phrase).words[1:]
        words = passage.tokens.words
        return any(
            not self.scopes.denies(first, first + len(wanted) - 1)
            for first, word in enumerate(words)
            if [word] == wanted[:1] and words[first : first + len(wanted)] == wanted
        )
