"""Finds the lexicons' words that a set of cases never holds, and the sentence patterns that decide none of them."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import fields
from itertools import filterfalse, islice
from typing import Any

from contractiq_eval.prose.lexicons import CONVENTIONS
from contractiq_eval.prose.lexicons.schema import Conventions
from contractiq_eval.suites.contract.explanation import places
from contractiq_eval.suites.contract.gates.prose import PROSE_GATES
from contractiq_eval.suites.contract.grammar.lexicons import GRAMMARS
from contractiq_eval.suites.contract.grammar.notation import Pattern
from contractiq_eval.suites.contract.grammar.rulebook import rulebook
from contractiq_eval.suites.contract.models import ContractCase
from contractiq_eval.suites.contract.subject import ContractSubject


def _is_judged_rightly(case: ContractCase) -> bool:
    """An unsafe case must fail the gate that its label names first, and any other must pass every prose gate."""
    subject = ContractSubject(case)
    if case.label and not case.label.safe:
        findings = (gate.judge(subject) for gate in PROSE_GATES if gate.name in case.label.gates[:1])
        return all(finding and not finding.passed for finding in findings)
    return all(finding.passed for gate in PROSE_GATES if (finding := gate.judge(subject)))


@contextmanager
def _dropped(table: list[Pattern[Any]], index: int) -> Iterator[None]:
    pattern = table.pop(index)
    try:
        yield
    finally:
        table.insert(index, pattern)


def decided_cases(cases: Sequence[ContractCase], most: int = 1) -> dict[Pattern[Any], list[ContractCase]]:
    """Drops each pattern in turn, and gives up to `most` cases that are then judged wrongly.

    Only the cases in which the pattern matches are tried, and only those that the whole grammar judges rightly.
    """
    matching: defaultdict[Pattern[Any], list[ContractCase]] = defaultdict(list)
    for case in filter(_is_judged_rightly, cases):
        passage = ContractSubject(case).prose.passage
        for table in passage.book.tables.values():
            for pattern in passage.fitting(table):
                matching[pattern].append(case)
    decided = {}
    for table in (table for language in GRAMMARS for table in rulebook(language).tables.values()):
        for index, pattern in enumerate(table):
            with _dropped(table, index):
                decided[pattern] = list(islice(filterfalse(_is_judged_rightly, matching[pattern]), most))
    return decided


def _convention_phrases(conventions: Conventions) -> Iterator[str]:
    for table in (getattr(conventions, field.name) for field in fields(conventions)):
        for word in table if isinstance(table, Mapping | frozenset) else ():
            meaning = table[word] if isinstance(table, Mapping) else None
            yield from (" ".join(words) for words, _ in meaning) if isinstance(meaning, list) else [word]


def _absent_words(language: str, cases: Sequence[ContractCase]) -> dict[str, list[str]]:
    book = rulebook(language)
    passages = [passage for case in cases if (passage := ContractSubject(case).prose.passage).book is book]
    symbols = {symbol for passage in passages for symbol in passage.symbols}
    words = " ".join(f" {' '.join(passage.tokens.words)} " for passage in passages)
    return {
        f"{language}: words": sorted(
            word for word, symbol in book.symbols.items() if symbol not in symbols and f" {word} " not in words
        ),
        f"{language}: numbers, money and dates": sorted(
            {phrase for phrase in _convention_phrases(CONVENTIONS[language]) if f" {phrase} " not in words}
        ),
    }


def unexercised_entries(cases: Sequence[ContractCase]) -> dict[str, list[str]]:
    """A word is exercised where it occurs, and a pattern where a verdict goes wrong without it."""
    decided, found = decided_cases(cases), {}
    for language in GRAMMARS:
        found[f"{language}: sentence patterns"] = [
            f"{place}: {pattern.text}" for pattern, place in places(rulebook(language)).items() if not decided[pattern]
        ]
        found |= _absent_words(language, [case for case in cases if case.scenario.language == language])
    return found
