"""A language's words and sentence templates, read from `phrases/`.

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
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from contractiq_strategies.writing.locales import Locale, locale

SPANISH = "es"
FIELD = re.compile(r"\{(\w+)(?::(\w+))?\}")


@dataclass(frozen=True, eq=False)
class Phrasebook:
    """`forms` holds fixed wordings, `words` synonyms, `shares` fractions, and `labels` a label for each topic."""

    locale: Locale
    forms: Mapping[str, str]
    words: Mapping[str, Sequence[str]]
    shares: Mapping[str, str]
    labels: Mapping[str, str]
    topics: Mapping[str, Sequence[str]]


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
    return Phrasebook(locale(code), topics=topics, **conventions)
