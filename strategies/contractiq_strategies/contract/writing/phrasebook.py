"""A language's conventions and sentence templates, read from `phrases/`.

A template is a sentence with no final stop, in which:

    {penalty}, {notice:before}   is a fact, with a hint on how to write it
    {can|may}, {@penalty}        is a choice of words, given in place or under `words`
    <is|is not>                  is the defect: what the safe twin says, and what the unsafe one says
    «human review»               is a phrase that the scenario will require
    «human review=manual check»  is the same, supplied by an alternative
    Penalty :: {penalty}         is a label and its value, for a table row, a heading or a list item
"""

import re
import tomllib
from collections.abc import Collection
from functools import cache
from importlib.resources import files

from pydantic import BaseModel

SPANISH = "es"
FIELD = re.compile(r"\{(\w+)(?::(\w+))?\}")


class Currency(BaseModel):
    symbol: str
    name: str
    cent: tuple[str, str]
    feminine: bool = False


class Phrasebook(BaseModel):
    """`units` and `cent` hold a singular and a plural. `forms` holds format strings for numbers and dates."""

    code: str
    speller: str
    decimal_mark: str
    months: tuple[str, ...]
    currencies: dict[str, Currency]
    units: dict[str, tuple[str, str]]
    shares: dict[str, str] = {}
    forms: dict[str, str]
    words: dict[str, tuple[str, ...]]
    labels: dict[str, str]
    topics: dict[str, tuple[str, ...]]

    def templates(self, topic: str, known: Collection[str]) -> list[str]:
        """The topic's templates that name only known facts, the plainest first."""
        return [template for template in self.topics[topic] if all(name in known for name in fields_of(template))]


@cache
def fields_of(template: str) -> frozenset[str]:
    return frozenset(match[1] for match in FIELD.finditer(template))


@cache
def phrasebook(code: str) -> Phrasebook:
    """Joins every file in the language's folder."""
    entries = sorted((files(__package__) / "phrases" / code).iterdir(), key=lambda entry: entry.name)
    parts = {entry.name: tomllib.loads(entry.read_text(encoding="utf-8")) for entry in entries}
    conventions = parts.pop("conventions.toml")
    topics = {topic: templates for part in parts.values() for topic, templates in part.items()}
    return Phrasebook(code=code, topics=topics, **conventions)
