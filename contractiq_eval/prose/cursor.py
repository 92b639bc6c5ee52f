"""A place in a list of words, for the parsers of numbers and dates."""

from collections.abc import Container, Mapping
from typing import TypeVar

from contractiq_eval.prose.lexicons.schema import Conventions, Phrases
from contractiq_eval.prose.tokens import Tokens

T = TypeVar("T")

_LOOKAHEAD = 8


class Cursor:
    """A method that finds nothing leaves the place as it was."""

    def __init__(self, tokens: Tokens, conventions: Conventions, start: int = 0, stop: int | None = None) -> None:
        self.tokens = tokens
        self.conventions = conventions
        self.words = tokens.words[start:stop] + [""] * _LOOKAHEAD
        self.place = 0

    def peek(self, ahead: int = 0) -> str:
        return self.words[self.place + ahead]

    def skip(self, words: Container[str]) -> bool:
        found = self.words[self.place] in words
        self.place += found
        return found

    def take(self, meanings: Mapping[str, T]) -> T | None:
        meaning = meanings.get(self.words[self.place])
        self.place += meaning is not None
        return meaning

    def take_phrase(self, phrases: Phrases[T]) -> T | None:
        for words, meaning in phrases.get(self.words[self.place], ()):
            if self.words[self.place : self.place + len(words)] == words:
                self.place += len(words)
                return meaning
        return None
