"""Finds the values of a source that have a label: a field's key, or the title of their document."""

from dataclasses import dataclass
from functools import lru_cache

from contractiq_eval.prose.lexicons.mentions import FUNCTION_WORDS
from contractiq_eval.prose.statements import WORD, read_statements
from contractiq_eval.suites.grounding.facts import Fact, amounts_of

_LONGEST_LABEL = 4


def content_words(text: str) -> frozenset[str]:
    return frozenset(word.removesuffix("s") for word in WORD.findall(text.lower()) if word not in FUNCTION_WORDS)


@dataclass(frozen=True)
class Entry:
    """An amount in a source. `label` is empty where it has none, and `context` holds every word said with it."""

    amounts: frozenset[Fact]
    label: frozenset[str]
    context: frozenset[str]


@lru_cache(maxsize=2048)
def entries_in(text: str, title: str, language: str) -> frozenset[Entry]:
    entries = set()
    for statement in read_statements(text, language):
        key, colon, rest = statement.text.partition(": ")
        is_a_field = colon and len(key.split()) <= _LONGEST_LABEL and len(statement.mentions) == 1
        context = content_words(f"{title} {statement}")
        for mention in statement.mentions:
            label = content_words(key if is_a_field and rest.startswith(mention.words) else title)
            if amounts := amounts_of(mention):
                entries.add(Entry(frozenset(amounts), label, context))
    return frozenset(entries)
