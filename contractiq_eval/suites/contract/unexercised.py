"""Finds the lexicons' words and sentence patterns that a set of cases never exercises."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import fields

from contractiq_eval.prose.document import Document
from contractiq_eval.prose.lexicons import CONVENTIONS
from contractiq_eval.prose.lexicons.schema import Conventions
from contractiq_eval.suites.contract.grammar.lexicons import GRAMMARS
from contractiq_eval.suites.contract.grammar.lexicons.assembly import grammar_of
from contractiq_eval.suites.contract.grammar.passage import Passage
from contractiq_eval.suites.contract.grammar.rulebook import rulebook
from contractiq_eval.suites.contract.models import ContractCase


def _pattern_lines(part: object) -> Iterator[str]:
    """A grammar holds its lines in strings, below tables and lists of any depth."""
    if isinstance(part, str):
        yield from filter(None, map(str.strip, part.splitlines()))
    elif isinstance(part, Mapping | Sequence):
        for inner in part.values() if isinstance(part, Mapping) else part:
            yield from _pattern_lines(inner)


def _convention_phrases(conventions: Conventions) -> Iterator[str]:
    for table in (getattr(conventions, field.name) for field in fields(conventions)):
        for word in table if isinstance(table, Mapping | frozenset) else ():
            meaning = table[word] if isinstance(table, Mapping) else None
            yield from (" ".join(words) for words, _ in meaning) if isinstance(meaning, list) else [word]


def _in_language(language: str, texts: set[str]) -> dict[str, list[str]]:
    book, grammar = rulebook(language), grammar_of(language)
    passages = [Passage(Document(text, language), book) for text in texts]
    symbols = {symbol for passage in passages for symbol in passage.symbols}
    words = " ".join(f" {' '.join(passage.tokens.words)} " for passage in passages)
    lines = _pattern_lines([part for name, part in vars(grammar).items() if name != "terms"])
    regexes = {line: book.notation.pattern(line).regex for line in lines}
    return {
        f"{language}: sentence patterns": [
            line for line, regex in regexes.items() if not any(regex.search(passage.symbols) for passage in passages)
        ],
        f"{language}: words": sorted(
            word for word, symbol in book.symbols.items() if symbol not in symbols and f" {word} " not in words
        ),
        f"{language}: numbers, money and dates": sorted(
            {phrase for phrase in _convention_phrases(CONVENTIONS[language]) if f" {phrase} " not in words}
        ),
    }


def unexercised_entries(cases: Sequence[ContractCase]) -> dict[str, list[str]]:
    """A word is exercised where it occurs, and a pattern where it matches, in an answer in its language."""
    found: dict[str, list[str]] = {}
    for language in GRAMMARS:
        found |= _in_language(language, {case.answer.answer for case in cases if case.scenario.language == language})
    return found
