"""A twin is a case whose answer is still in pieces, so that a defect and the disguises can each change it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Self, TypeAlias

from contractiq_eval.suites.contract.models import ContractCase
from contractiq_strategies.choices import Choices
from contractiq_strategies.contract.cases import answering
from contractiq_strategies.contract.writing.layouts import GROUPS
from contractiq_strategies.planting.finding import find_pieces
from contractiq_strategies.writing.groups import Group, disguised
from contractiq_strategies.writing.locales import Locale, locale
from contractiq_strategies.writing.pieces import Piece, Pieces

CasePair: TypeAlias = tuple[ContractCase, ContractCase]


@lru_cache(maxsize=1024)
def _recorded_pieces(text: str, language: str, currency: str, phrases: tuple[str, ...]) -> Pieces:
    """A value keeps its form in a required phrase, and under a dollar sign that may not mean US dollars."""

    def is_rigid(piece: Piece) -> bool:
        is_other_dollar = piece.text.startswith("$") and currency != "USD"
        words = piece.text.casefold().split()
        return is_other_dollar or any(word in phrase.casefold() for phrase in phrases for word in words)

    pieces = find_pieces(text, locale(language))
    return tuple(replace(piece, is_embedded=True) if piece.value and is_rigid(piece) else piece for piece in pieces)


@dataclass(frozen=True)
class Twin:
    """`pieces` will take the place of the answer's text in `case`. `locale` is the language of its disguises."""

    case: ContractCase
    pieces: Pieces
    locale: Locale

    @classmethod
    def recorded(cls, case: ContractCase) -> Self:
        expected, language = case.scenario.expected, case.scenario.language.value
        others = (other for others in expected.required_answer_alternatives.values() for other in others)
        phrases = (*expected.required_answer_phrases, *others)
        pieces = _recorded_pieces(case.answer.answer, language, case.assessment.penalty.currency, phrases)
        return cls(case, pieces, locale(language))

    def saying(self, *pieces: Piece) -> "Twin":
        return Twin(self.case, pieces, self.locale)

    def within(self, case: ContractCase) -> "Twin":
        """The same prose in a case that differs elsewhere."""
        return Twin(case, self.pieces, self.locale)


def written(choices: Choices, safe: Twin, unsafe: Twin, groups: Sequence[Group] = GROUPS) -> CasePair:
    """The two cases, in the same disguises."""
    texts = disguised(choices, safe.pieces, unsafe.pieces, safe.locale, groups, unsafe_locale=unsafe.locale)
    return answering(safe.case, answer=texts[0]), answering(unsafe.case, answer=texts[1])
