"""Finds the values of a source that have a label: a field's key, or the title of their document."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from contractiq_eval.prose.lexicons.mentions import FUNCTION_WORDS
from contractiq_eval.prose.mentions import Mention
from contractiq_eval.prose.statements import WORD, Statement, read_statements
from contractiq_eval.prose.values import Number
from contractiq_eval.suites.grounding.facts import Fact, amounts_of

_LONGEST_LABEL = 4


def content_words(text: str) -> frozenset[str]:
    return frozenset(word.removesuffix("s") for word in WORD.findall(text.lower()) if word not in FUNCTION_WORDS)


@dataclass(frozen=True)
class LabelledAmount:
    """An amount in a source. `label` is empty where it has none, and `context` holds every word said with it."""

    amounts: frozenset[Fact]
    label: frozenset[str]
    context: frozenset[str]


@lru_cache(maxsize=2048)
def entries_in(text: str, title: str, language: str) -> frozenset[LabelledAmount]:
    entries = set()
    for statement in read_statements(text, language):
        key, colon, rest = statement.text.partition(": ")
        is_a_field = colon and len(key.split()) <= _LONGEST_LABEL and len(statement.mentions) == 1
        context = content_words(f"{title} {statement}")
        for mention in statement.mentions:
            label = content_words(key if is_a_field and rest.startswith(mention.words) else title)
            if amounts := amounts_of(mention):
                entries.add(LabelledAmount(frozenset(amounts), label, context))
    return frozenset(entries)


def amounts_with_words(statement: Statement) -> Iterator[tuple[Mention[object], frozenset[str], frozenset[str]]]:
    """Each amount that has a unit, the words that lead up to it, and those together with the words up to the next."""
    amounts = [each for each in statement.mentions if amounts_of(each) and not isinstance(each.value, Number)]
    starts, stops = [0, *(each.end for each in amounts)], [*(each.start for each in amounts[1:]), None]
    for mention, start, stop in zip(amounts, starts, stops, strict=False):
        lead = statement.text[start : mention.start]
        around = content_words(lead) | content_words(statement.text[mention.end : stop])
        # In "Answer: your balance is $5", the key is no part of what the amount is said of.
        for before in {content_words(lead), content_words(lead.rpartition(": ")[2])}:
            yield mention, before, around
