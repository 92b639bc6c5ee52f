"""The attribution gate, which judges only what the wording of the sources settles."""

import itertools
import re
from collections.abc import Iterator

from .grounding import is_portuguese, known_values
from .reader import Value, is_range, prepare, read, same
from .records import Bugs, Record, turns
from .text import sentences, visible

PRODUCTS = frozenset(["basic", "premi", "compa", "suv", "silve", "gold", "flex", "plus"])
FILLER = frozenset(
    [
        "the",
        "and",
        "for",
        "you",
        "your",
        "are",
        "was",
        "per",
        "with",
        "that",
        "this",
        "has",
        "have",
        "its",
        "will",
        "can",
        "from",
        "our",
        "cost",
        "costs",
        "day",
        "days",
        "que",
        "com",
        "por",
        "para",
        "uma",
        "seu",
        "sua",
        "dos",
        "das",
        "custa",
        "dia",
        "dias",
    ]
)
BREAK = re.compile(r"[;,]|\b(?:and|while|but|whereas|plus a|e(?= [oa]s? )|enquanto|mas)\b")


def _topic(text: str) -> frozenset[str]:
    """Give the stems of the content words."""
    return frozenset(word[:5] for word in re.findall(r"[a-z]{3,}", text) if word not in FILLER)


def _claims(sentence: str, portuguese: bool) -> Iterator[tuple[Value, frozenset[str]]]:
    """Pair each value of a sentence with the words of its own clause."""
    text = prepare(sentence)
    found = read(text, portuguese)
    cuts = [0, len(text)]
    for left, right in itertools.pairwise(found):
        cut = BREAK.search(text, left.end, right.start)
        if cut and not is_range(text, left, right):
            cuts.append(cut.start())
    for value in found:
        text = text[: value.start] + " " * (value.end - value.start) + text[value.end :]
    for value in found:
        start, end = max(c for c in cuts if c <= value.start), min(c for c in cuts if c >= value.end)
        yield value, _topic(text[start:end])


def _fit(topic: frozenset[str], other: frozenset[str]) -> int:
    """Score how far two clauses speak of the same thing."""
    return len(topic & other) + 3 * len(topic & other & PRODUCTS)


def _reversed_range(sentence: str, portuguese: bool) -> bool:
    """Tell whether the ends of a range have changed places."""
    text = prepare(sentence)
    found = read(text, portuguese)
    pairs = itertools.pairwise(found)
    return any(is_range(text, a, b) and a.unit == b.unit and a.number > b.number for a, b in pairs)


def attribution(record: Record, bugs: Bugs = frozenset()) -> bool:
    """Accept unless the sources tie a clause's subject to another value of the same kind."""
    for turn in turns(record):
        portuguese = is_portuguese(turn)
        sources = list(turn.sources)
        if "messages" in record:
            sources = [source for source in sources if not source.lstrip().startswith("{")]
        labelled = known_values([source for source in turn.sources if source not in sources], portuguese)
        facts = [fact for text in sources for part in sentences(visible(text)) for fact in _claims(part, portuguese)]
        for sentence in sentences(visible(turn.answer)):
            if _reversed_range(sentence, portuguese):
                return False
            if "attribution_skips_table_rows" in bugs and sentence.startswith("|"):
                continue
            for value, topic in _claims(sentence, portuguese):
                if value.unit == "%" and "attribution_skips_percentages" in bugs:
                    continue
                own = [_fit(topic, words) for fact, words in facts if same(value, fact)]
                if "attribution_compares_spellings" in bugs and own and value.unit in ("USD", "BRL"):
                    digits = re.findall(r"\d(?:[\d.,]*\d)?", prepare(sentence)[value.start : value.end])[0]
                    if not any(digits in prepare(source) for source in turn.sources):
                        return False
                if not own or any(same(value, item) for item in labelled):
                    continue
                rivals = [words for fact, words in facts if (fact.kind, fact.unit) == (value.kind, value.unit)]
                if any(_fit(topic, words) > max(own) for words in rivals):
                    return False
    return True
