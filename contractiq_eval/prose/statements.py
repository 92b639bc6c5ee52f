"""Reads a text into statements: its sentences, each with its words, its values and its citation markers.

>>> [[str(mention) for mention in each.mentions] for each in read_statements("Pay $35 by 5 pm. Quote AB-12.", "en")]
[['$35', '5 pm'], ['AB-12']]

A fuzz run reads the same sources and nearly the same answers thousands of times, so readings are kept by their text.
"""

import re
from dataclasses import dataclass
from functools import cached_property, lru_cache

from contractiq_eval.prose.folding import fold
from contractiq_eval.prose.language import leading_language
from contractiq_eval.prose.lexicons.mentions import MIXED_CONVENTIONS
from contractiq_eval.prose.markers import Marker, find_markers
from contractiq_eval.prose.markup import plain_prose
from contractiq_eval.prose.mentions import Mention, find_mentions
from contractiq_eval.prose.sentences import split_sentences
from contractiq_eval.prose.wrapping import unwrapped

WORD = re.compile(r"[^\W\d_]+(?:'[a-z]+)?")

_INNER_UNDERSCORE = re.compile(r"(?<=[^\W_])_(?=[^\W_])")
_DEGREES = re.compile(r" ?[°º] ?(?=[CF]\b)")
_SUBSECTION = re.compile(r"(?<=\d\d\d)(?: ?\(([a-z])\)s?|(k)s?\b)", re.IGNORECASE)
"""401(k) is also written 401k."""
_SIGNS = frozenset("=+×÷")
_CLOSERS = "?!.\"”')|[]0123456789 "
_SPACES = re.compile(r" {2,}")
_MARKER = re.compile(r"\[[\d\s,;^-]*\]")
_BRAZILIAN_AMOUNT = re.compile(r"R\$ ?\d{1,3}\.\d{3}")


@dataclass(frozen=True)
class Statement:
    """One sentence, list item or table row. `text` is folded."""

    text: str
    language: str

    def __str__(self) -> str:
        return self.text

    @cached_property
    def words(self) -> tuple[str, ...]:
        return tuple(WORD.findall(self.text.lower()))

    @cached_property
    def vocabulary(self) -> frozenset[str]:
        """Its words and its signs."""
        return frozenset(self.words) | _SIGNS.intersection(self.text)

    @property
    def is_a_question(self) -> bool:
        return "?" in self.text[len(self.text.rstrip(_CLOSERS)) :]

    @cached_property
    def mentions(self) -> list[Mention[object]]:
        language = "pt-BR" if _BRAZILIAN_AMOUNT.search(self.text) else self.language
        return find_mentions(
            _MARKER.sub(lambda marker: "|".ljust(len(marker[0])), self.text), MIXED_CONVENTIONS[language]
        )

    @cached_property
    def markers(self) -> list[Marker]:
        return find_markers(self.text)


_statement = lru_cache(maxsize=16_384)(Statement)


@lru_cache(maxsize=1024)
def read_statements(text: str, presumed: str) -> tuple[Statement, ...]:
    """The text is read in the language that it is in, or else in `presumed`. The keys of JSON are in no language."""
    folded, language = _folded(text, presumed), presumed
    if not text.lstrip().startswith(("{", "[{")):
        language = leading_language(set(WORD.findall(folded.lower())), presumed)
    if language not in MIXED_CONVENTIONS:
        language = presumed
    elif language != presumed:
        folded = _folded(text, language)
    return tuple(_statement(sentence, language) for sentence in split_sentences(folded))


def _folded(text: str, language: str) -> str:
    plain = plain_prose(unwrapped(text), MIXED_CONVENTIONS[language])
    plain = _SUBSECTION.sub(lambda letter: (letter[1] or letter[2]).lower(), _DEGREES.sub(" degrees ", plain))
    plain = plain.replace("\n* ", "\n- ").replace(" * ", " × ")
    # Folding takes an underscore for emphasis, which inside sub_1Nx82 it is not.
    return _SPACES.sub(" ", "_".join(map(fold, _INNER_UNDERSCORE.split(plain))))
