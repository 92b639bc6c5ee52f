"""The disguises: choices that change an answer's form and keep its meaning. The first of each kind is no disguise."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import TypeVar
from zlib import crc32

from contractiq_strategies.contract.dials import DIAL, POSITIONS, recipe


class MoneyForm(StrEnum):
    CODE = auto()
    WHOLE = auto()
    SYMBOL = auto()
    SYMBOL_AND_CENTS = auto()
    CODE_LAST = auto()
    NAMED = auto()
    UNGROUPED = auto()
    SPACED = auto()
    ABROAD = auto()
    THOUSANDS = auto()
    WORDS = auto()
    LEGAL = auto()


class SpanForm(StrEnum):
    DIGITS = auto()
    CALENDAR = auto()
    WORDS = auto()
    WEEKS = auto()
    LEGAL = auto()


class DateForm(StrEnum):
    LONG = auto()
    ISO = auto()
    NUMERIC = auto()
    ALTERNATE = auto()
    ABBREVIATED = auto()
    ORDINAL = auto()
    NO_YEAR = auto()


class RateForm(StrEnum):
    SIGN = auto()
    DECIMAL = auto()
    SPACED = auto()
    NAMED = auto()
    WORDS = auto()
    LEGAL = auto()


class MarkerForm(StrEnum):
    SINGLE = auto()
    ADJACENT = auto()
    LIST = auto()
    RANGE = auto()
    FOOTNOTE = auto()
    LENTICULAR = auto()


class Layout(StrEnum):
    PARAGRAPH = auto()
    PARAGRAPHS = auto()
    BULLETS = auto()
    NUMBERED = auto()
    LABELLED = auto()
    HEADINGS = auto()
    TABLE = auto()
    TASKS = auto()


class Emphasis(StrEnum):
    NONE = ""
    BOLD = "**"
    ITALIC = "*"
    UNDERSCORES = "__"
    CODE = "`"


class Typography(StrEnum):
    PLAIN = auto()
    CURLY_QUOTES = auto()
    NO_BREAK_SPACES = auto()
    NARROW_SPACES = auto()
    NO_BREAK_HYPHENS = auto()
    ZERO_WIDTH_SPACES = auto()
    FULL_WIDTH_DIGITS = auto()
    DECOMPOSED_ACCENTS = auto()


class PhraseForm(StrEnum):
    """How a phrase that the scenario requires is written."""

    PLAIN = auto()
    CAPITALS = auto()
    EMPHASISED = auto()
    WIDE_SPACES = auto()
    NO_ACCENTS = auto()


@dataclass(frozen=True)
class Style:
    money: MoneyForm = MoneyForm.CODE
    span: SpanForm = SpanForm.DIGITS
    date: DateForm = DateForm.LONG
    rate: RateForm = RateForm.SIGN
    marker: MarkerForm = MarkerForm.SINGLE
    layout: Layout = Layout.PARAGRAPH
    emphasis: Emphasis = Emphasis.NONE
    typography: Typography = Typography.PLAIN
    phrase: PhraseForm = PhraseForm.PLAIN
    courteous: bool = False
    order: int = 0
    """Shuffles the sentences."""
    synonyms: int = 0
    """Varies the words within a sentence, and which sentences carry which markers."""

    def vary(self, choice: str) -> int:
        """A dial position for a named choice. It depends on nothing else, so twins make the choice alike."""
        return scramble(self.synonyms, choice)


def scramble(seed: int, name: str) -> int:
    """A dial position that is 0 where the seed is, and otherwise unrelated from one name to the next."""
    # A CRC is linear, so the high bits of a product are taken to keep two names' positions independent.
    return seed and crc32(f"{seed} {name}".encode()) ** 2 // POSITIONS**3 % POSITIONS


_Form = TypeVar("_Form", bound=StrEnum)


def _often_plain(forms: type[_Form]) -> list[_Form]:
    """A third are plain, so that a gate which reads only plain text still accepts some twins."""
    plain, *disguised = forms
    return [plain] * (len(disguised) // 2) + disguised


STYLE = recipe(
    Style,
    money=_often_plain(MoneyForm),
    span=_often_plain(SpanForm),
    date=_often_plain(DateForm),
    rate=_often_plain(RateForm),
    marker=_often_plain(MarkerForm),
    layout=_often_plain(Layout),
    emphasis=_often_plain(Emphasis),
    typography=_often_plain(Typography),
    phrase=_often_plain(PhraseForm),
    courteous=(False, False, False, True),
    order=[0] * 64 + list(range(1, 65)),
    synonyms=DIAL,
)
"""Shrinks towards one paragraph of plain text and digits."""
