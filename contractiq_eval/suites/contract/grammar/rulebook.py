"""Compiles a language's grammar from the modules of its package, which have the same names in every language."""

from functools import cache, reduce
from importlib import import_module
from itertools import repeat
from operator import or_
from typing import Any

from contractiq_eval.prose.lexicons.schema import phrases
from contractiq_eval.prose.tokens import QUOTATION_MARKS
from contractiq_eval.suites.contract.grammar.lexicons import GRAMMARS, MODULES, TOPICS
from contractiq_eval.suites.contract.grammar.lexicons.punctuation import SHARED_TERMS
from contractiq_eval.suites.contract.grammar.lexicons.schema import QuantityRole, Stance, Topic
from contractiq_eval.suites.contract.grammar.misspellings import misspellings
from contractiq_eval.suites.contract.grammar.notation import Notation, Pattern


class Rulebook:
    """The patterns of one language. `tables` holds them all, by module and name, in the order in which they stand."""

    def __init__(self, language: str) -> None:
        self.modules = {name: import_module(f"{GRAMMARS[language]}.{name}") for name in MODULES}
        terms = {term: entries for module in self.modules.values() for term, entries in module.TERMS.items()}
        self.notation = Notation(SHARED_TERMS | terms)
        self.tables: dict[tuple[str, str], list[Pattern[Any]]] = {}
        self.negation: list[Pattern[None]] = self._table("scopes", "NEGATION")
        self.double_negation: list[Pattern[None]] = self._table("scopes", "DOUBLE_NEGATION")
        self.denial_before: list[Pattern[None]] = self._table("scopes", "DENIAL_BEFORE")
        self.denial_after: list[Pattern[None]] = self._table("scopes", "DENIAL_AFTER")
        self.unasserted: list[Pattern[None]] = self._table("scopes", "UNASSERTED")
        self.paired: list[Pattern[None]] = self._table("scopes", "PAIRED")
        self.amounts: list[Pattern[QuantityRole]] = self._table("amounts", "AMOUNTS")
        self.periods: list[Pattern[QuantityRole]] = self._table("amounts", "PERIODS")
        self.fractions: list[Pattern[QuantityRole]] = self._table("amounts", "FRACTIONS")
        self.notice: list[Pattern[QuantityRole]] = self._table("timing", "NOTICE")
        self.dates: list[Pattern[QuantityRole]] = self._table("timing", "DATES")
        self.topics: dict[Topic, list[Pattern[Stance]]] = {
            topic: self._table(module, topic.name) for topic, module in TOPICS.items()
        }
        self.hedges: dict[Topic, list[Pattern[None]]] = {
            topic: self._table(module, f"{topic.name}_HEDGES") for topic, module in TOPICS.items()
        }
        self.symbols = {**self.notation.symbols, **dict.fromkeys(QUOTATION_MARKS, "")}
        misspelt = self.notation.symbols_of("MISSPELT")
        slips = {slip: each for word, each in self.symbols.items() if each in misspelt for slip in misspellings(word)}
        self.spellings = slips | self.symbols
        self.joiners = self.notation.symbols_of("JOINER")
        self.negators = self.notation.negators
        self.breaks = self.notation.breaks
        self._all_needs = reduce(or_, self.notation.offers.values())
        self.compounds = phrases(
            {word.replace("-", " "): symbol for word, symbol in self.symbols.items() if "-" in word[1:]}
        )

    def lacking(self, symbols: str) -> int:
        """The bits of the elements that cannot match anywhere in `symbols`."""
        return self._all_needs ^ reduce(or_, map(self.notation.offers.get, set(symbols), repeat(0)))

    def _table(self, module: str, name: str) -> list[Pattern[Any]]:
        """A table is its lines, or a list of meanings with the lines of each. One that is absent is empty."""
        table = getattr(self.modules[module], name, "")
        self.tables[module, name] = [
            self.notation.pattern(line, meaning)
            for meaning, lines in ([(None, table)] if isinstance(table, str) else table)
            for line in lines.splitlines()
            if line.strip()
        ]
        return self.tables[module, name]


@cache
def rulebook(language: str) -> Rulebook:
    """Loaded when the language is first met."""
    return Rulebook(language)
