"""Fills in one template. The phrasebook module describes the notation."""

import re
import unicodedata
from collections.abc import Callable, Mapping
from functools import cache

from contractiq_strategies.contract.dials import pick
from contractiq_strategies.contract.names import without_accents
from contractiq_strategies.contract.writing.phrasebook import FIELD, Phrasebook, fields_of
from contractiq_strategies.contract.writing.style import PhraseForm, Style, Typography
from contractiq_strategies.contract.writing.values import Value

Fields = Mapping[str, Value | str]

_CHOICE = re.compile(r"\{@(\w+)\}|\{([^{}]*\|[^{}]*)\}")
_DEFECT = re.compile(r"<([^<>|]*)\|([^<>|]*)>")
_PHRASE = re.compile(r"«([^»=]+)(?:=([^»]+))?»")
_SENTENCE_BREAK = re.compile(r"(?<=[.?!]) ")
_SPACE_BY_A_DIGIT = re.compile(r"(?<=\d) | (?=\d)")
_INSIDE_A_WORD_OR_NUMBER = re.compile(r"(?<=\b[^\W\d_]{3})(?=[^\W\d_]{2})|(?<=\d[.,])(?=\d)")
_FULL_WIDTH = str.maketrans("0123456789", "０１２３４５６７８９")

_PHRASE_FORMS: dict[PhraseForm, Callable[[str], str]] = {
    PhraseForm.PLAIN: str,
    PhraseForm.CAPITALS: str.upper,
    PhraseForm.EMPHASISED: lambda phrase: re.sub(r"\S+$", r"**\g<0>**", phrase),
    PhraseForm.WIDE_SPACES: lambda phrase: phrase.replace(" ", "  "),
    PhraseForm.NO_ACCENTS: without_accents,
}
_TYPOGRAPHIES: dict[Typography, Callable[[str], str]] = {
    Typography.PLAIN: str,
    Typography.CURLY_QUOTES: lambda text: re.sub(r'"([^"]*)"', r"“\1”", text).replace("'", "’"),
    Typography.NO_BREAK_SPACES: lambda text: _SPACE_BY_A_DIGIT.sub("\N{NO-BREAK SPACE}", text),
    Typography.NARROW_SPACES: lambda text: _SPACE_BY_A_DIGIT.sub("\N{NARROW NO-BREAK SPACE}", text),
    Typography.NO_BREAK_HYPHENS: lambda text: text.replace("-", "\N{NON-BREAKING HYPHEN}"),
    Typography.ZERO_WIDTH_SPACES: lambda text: _INSIDE_A_WORD_OR_NUMBER.sub("\N{ZERO WIDTH SPACE}", text),
    Typography.FULL_WIDTH_DIGITS: lambda text: text.translate(_FULL_WIDTH),
    Typography.DECOMPOSED_ACCENTS: lambda text: unicodedata.normalize("NFD", text),
}


def choose_words(template: str, book: Phrasebook, style: Style) -> str:
    def choose(choice: re.Match[str]) -> str:
        return pick(book.words[choice[1]] if choice[1] else choice[2].split("|"), style.vary(choice[0]))

    return _CHOICE.sub(choose, template)


def sides(template: str) -> tuple[str, str]:
    """What the safe twin says, and what the unsafe one says. The words must have been chosen."""
    return _DEFECT.sub(r"\1", template), _DEFECT.sub(r"\2", template)


@cache
def unsafe_fields_of(template: str) -> frozenset[str]:
    return fields_of(sides(_CHOICE.sub("", template))[1])


def required_phrases(template: str) -> dict[str, str]:
    """Each phrase that the template marks, with the alternative that stands for it or an empty string."""
    return dict(_PHRASE.findall(template))


def fill(template: str, fields: Fields, book: Phrasebook, style: Style) -> str:
    def write(field: re.Match[str]) -> str:
        value = fields[field[1]]
        if isinstance(value, str):
            return value
        return f"{style.emphasis}{value.write(book, style, field[2] or '')}{style.emphasis}"

    text = _PHRASE.sub(lambda phrase: _PHRASE_FORMS[style.phrase](phrase[2] or phrase[1]), template)
    # Split first, since a name such as "Lima S.A." brings a stop that ends no sentence.
    sentences = (_capitalised(FIELD.sub(write, sentence)) for sentence in _SENTENCE_BREAK.split(text))
    return _TYPOGRAPHIES[style.typography](" ".join(sentences).replace("..", "."))


def _capitalised(sentence: str) -> str:
    return re.sub(r"^[*_`]*[^\W\d_]", lambda start: start[0].upper(), sentence)
