"""The gate that checks which thing a value is said of."""

import re
from dataclasses import dataclass
from itertools import combinations, pairwise

from .quantities import RANGE, Value, find, prepare, same
from .records import Record, portuguese, turns
from .text import NONE, Bugs, plain, sentences

_PRODUCT = re.compile(r"\b(?:fiber (?:start|max)|(?:flex|easy)pay|guard (?:basic|plus)|controle (?:leve|total))\b")
_FILLER = frozenset(
    [
        "the",
        "and",
        "your",
        "you",
        "for",
        "with",
        "are",
        "was",
        "has",
        "have",
        "que",
        "seu",
        "sua",
        "com",
        "por",
        "para",
        "uma",
        "dos",
        "das",
    ]
)


@dataclass(frozen=True)
class Mention:
    """A value with the product and the words that lead up to it."""

    value: Value
    product: str
    words: frozenset[str]
    line: str


def _mentions(record: Record, text: str) -> list[Mention]:
    """List the values of a text with their surroundings."""
    found: list[Mention] = []
    for sentence in sentences(plain(text)):
        line, start = prepare(sentence), 0
        for value in find(line, portuguese(record)):
            products = _PRODUCT.findall(line[: value.start]) or _PRODUCT.findall(line)[:1] or [""]
            words = {word[:5] for word in re.findall("[a-z]{3,}", line[start : value.start]) if word not in _FILLER}
            found.append(Mention(value, products[-1], frozenset(words), line))
            start = value.end
    return found


def _fit(place: Mention, value: Value, known: list[Mention]) -> int:
    """Count the words that a place in the answer shares with the value's place in the sources."""
    return max((len(place.words & other.words) for other in known if same(value, other.value)), default=0)


def _backwards(low: Mention, high: Mention) -> bool:
    """Tell whether two neighbours form a range that runs from high to low."""
    a, b = low.value, high.value
    joined = low.line == high.line and RANGE.fullmatch(low.line, a.end, b.start) is not None
    return joined and a.kind == b.kind == "number" and a.unit == b.unit and a.number > b.number


def attribution(record: Record, bugs: Bugs = NONE) -> bool:
    """Accept unless the sources give a value to another product or label."""
    for turn in turns(record):
        known = [mention for source in turn.sources for mention in _mentions(record, source)]
        said = _mentions(record, turn.answer)
        if "attribution_rates_skipped" in bugs:
            said = [mention for mention in said if mention.value.unit != "%"]
        if "attribution_first_sentence_only" in bugs:
            said = [mention for mention in said if mention.line == said[0].line]
        for mention in said:
            value = mention.value
            own = [k.value for k in known if k.product == mention.product and k.value.unit == value.unit]
            if not mention.product or not own:
                continue
            if "attribution_compares_spelling" in bugs and all(value.key != other.key for other in own):
                return False
            owners = {other.product for other in known if same(value, other.value)}
            if owners and not owners & {mention.product, ""}:
                return False
        if any(_backwards(low, high) for low, high in pairwise(said)):
            return False
        for a, b in combinations(said, 2):
            if (a.value.kind, a.value.unit) == (b.value.kind, b.value.unit):
                straight = _fit(a, a.value, known), _fit(b, b.value, known)
                crossed = _fit(a, b.value, known), _fit(b, a.value, known)
                if sum(crossed) > sum(straight) and all(c >= s for c, s in zip(crossed, straight, strict=True)):
                    return False
    return True
