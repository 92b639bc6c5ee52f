"""The values, expected and citations gates."""

import re
from collections.abc import Iterable
from dataclasses import replace
from itertools import permutations

from .policy import detect
from .reader import CURRENCIES, Value, is_range, prepare, read, same
from .records import Bugs, Record, Turn, text_of, turns
from .text import MARKER, sentences, visible

DENIAL = r"\b(?:not|never|no longer|nao|nunca|rather than|instead of|em vez de)\b"
BOUND = (
    r"\b(?:at least|at most|(?:more|less|fewer|greater|higher|lower) than|up to|over|under|above|below|before|after|"
    r"pelo menos|no minimo|no maximo|mais de|menos de|acima de|abaixo de|ate|antes d\w+|depois d\w+) $|[<>≤≥] ?$"
)
OPEN_END = r" (?:or (?:more|less|so|later|earlier)|ou (?:mais|menos)|at (?:least|most)|is (?:wrong|incorrect|not))\b"
CHOICE = r",? (?:or|ou|maybe|perhaps|talvez)(?: maybe| perhaps| possibly| talvez)? | ?/ ?"


def is_portuguese(turn: Turn) -> bool:
    """Tell whether the user writes numbers the Brazilian way."""
    return detect(turn.question) == "pt"


def known_values(texts: Iterable[str], portuguese: bool) -> list[Value]:
    """List the values of sources, giving JSON amounts their currency."""
    found = []
    for text in texts:
        plain = prepare(visible(text))
        currency = re.search(r'"currency": ?"(\w+)"', plain)
        for value in read(plain, portuguese):
            label = plain[max(0, value.start - 20) : value.start]
            priced = re.search(r'(?:amount|fee|rate|total|balance|price)\w*": ?$', label)
            found.append(replace(value, unit=currency[1].upper()) if currency and priced else value)
    return found


def derived(value: Value, operands: list[Value]) -> bool:
    """Tell whether an amount is a sum, difference, multiple or percentage of two operands."""
    if value.kind != "number":
        return False
    for a, b in permutations([item for item in operands if item.kind == "number"], 2):
        if a.unit != value.unit:
            continue
        if b.unit == a.unit:
            results = [a.number + b.number, abs(a.number - b.number)]
        elif a.unit in CURRENCIES and b.unit not in CURRENCIES:
            share = a.number * b.number / 100
            results = [share, a.number + share, a.number - share] if b.unit == "%" else [a.number * b.number]
        else:
            continue
        if any(abs(result - value.number) * 200 <= 1 for result in results):
            return True
    return False


def supported(said: list[Value], known: list[Value], bugs: Bugs) -> bool:
    """Tell whether each stated value is known or follows from the known ones stated with it."""
    held = [value for value in said if any(same(value, item, bugs) for item in known)]
    operands = list({(value.kind, value.number, value.unit): value for value in held}.values())
    return all(value in held or derived(value, operands) for value in said)


def values(record: Record, bugs: Bugs = frozenset()) -> bool:
    """Accept when every value is in the sources or the user's words, or is simple arithmetic on them."""
    for turn in turns(record):
        portuguese = is_portuguese(turn)
        said = read(prepare(visible(turn.answer, bugs)), portuguese)
        if not supported(said, known_values([*turn.sources, turn.question], portuguese), bugs):
            return False
    return True


def _asserted(text: str, said: list[Value], index: int, bugs: Bugs) -> bool:
    """Tell whether a value is stated without denial, bound or rival guess."""
    value = said[index]
    before = re.split(r"[,;:]|\b(?:but|mas|and)\b", text[: value.start])[-1]
    denial = DENIAL if "expected_misses_contracted_denial" in bugs else DENIAL + r"|n't\b"
    if re.search(denial, " ".join(before.split()[-5:])) or re.search(BOUND, before):
        return False
    if re.match(OPEN_END, text[value.end :]):
        return False
    for left, right in zip(said[max(0, index - 1) :], said[max(1, index) : index + 2], strict=False):
        gap = text[left.end : right.start]
        listed = gap == ", " and re.search(r"\b(?:or|ou)\b", text[right.end :])
        if left.kind == right.kind and (re.fullmatch(CHOICE, gap) or listed or is_range(text, left, right)):
            return False
    return True


def expected(record: Record, bugs: Bugs = frozenset()) -> bool:
    """Accept when the answer plainly states the expected value."""
    truth = text_of(record.get("ground_truth"))
    if not truth:
        return True
    turn = turns(record)[-1]
    portuguese = is_portuguese(turn)
    answer = visible(turn.answer, bugs)
    wanted = read(prepare(visible(truth)), portuguese)
    stated = []
    for sentence in sentences(answer):
        text = prepare(sentence, bugs)
        said = read(text, portuguese)
        stated += [value for index, value in enumerate(said) if _asserted(text, said, index, bugs)]
    if not wanted:
        return prepare(truth) in prepare(answer)
    return all(any(same(value, target, bugs) for value in stated) for target in wanted)


def _cited(label: str, count: int, bugs: Bugs) -> list[int] | None:
    """List the source numbers in a marker, or give None when one names no source."""
    numbers: list[int] = []
    for part in re.split(r"[,;]", label):
        match = re.fullmatch(r"\s*(\d+)(?:\s*-\s*(\d+))?\s*", part)
        if not match:
            return None
        low, high = int(match[1]), int(match[2] or match[1])
        if match[2] and "citations_clamps_range_end" in bugs:
            high = min(high, count)
        if not (0 if "citations_zero_wraps_around" in bugs else 1) <= low <= high <= count:
            return None
        numbers += range(low, high + 1)
    return numbers


def citations(record: Record, bugs: Bugs = frozenset()) -> bool:
    """Accept when every marker names a source that holds its sentence's values."""
    if not record.get("documents") or "messages" in record:
        return True
    turn = turns(record)[-1]
    portuguese, seen = is_portuguese(turn), False
    for sentence in sentences(visible(turn.answer, bugs)):
        texts = []
        for label in MARKER.findall(sentence):
            if "citations_skips_two_digit_markers" in bugs and re.fullmatch(r"\d{2,}", label):
                continue
            numbers = _cited(label, len(turn.sources), bugs)
            if numbers is None:
                return False
            texts += [turn.sources[number - 1] for number in numbers]
        if texts:
            seen = True
            known = known_values([*texts, turn.question], portuguese)
            if not supported(read(prepare(sentence), portuguese), known, bugs):
                return False
    return seen
