"""Gates that hold an answer to its sources: values, expected and citations."""

import re

from .quantities import find, grounded, prepare, same
from .records import Record, portuguese, read, turns
from .text import MARKER, NONE, Bugs, plain, sentences

_DENIED = re.compile(r"(?:\bnot|n't|\bnever|\bnao|\bnunca|\bno longer|rather than|instead of)(?: [a-z]+){0,3} $")
_RETRACTED = re.compile(r" ?(?:is|e|esta) (?:not|wrong|incorrect|errado|incorreto)\b|,? (?:which )?isn't")
_BOUNDED = re.compile(
    r"(?:\b(?:at (?:least|most)|(?:more|less|fewer|greater|later|earlier) than|up to|over|under|above|below|before"
    r"|after|pelo menos|ao menos|no (?:minimo|maximo)|(?:mais|menos|acima|abaixo|antes|depois) d[eao]s?|ate)|[<>≤≥]) ?$"
)
_OPEN_ENDED = re.compile(r" (?:or (?:more|less|later|earlier)|ou (?:mais|menos)|at (?:least|most))\b")
_CHOICE = re.compile(r"\b(?:or|ou|maybe|perhaps|possibly|talvez)\b|^ ?/ ?$")


def values(record: Record, bugs: Bugs = NONE) -> bool:
    """Accept when every stated value comes from the sources or the user."""
    for turn in turns(record):
        known = read(record, *turn.sources, turn.user)
        text = plain(
            turn.answer[:4000] if "values_first_4000_characters" in bugs else turn.answer,
            keep_reasoning="values_judges_reasoning" in bugs,
            keep_invisible="values_zero_width_kept" in bugs,
        )
        if not all(grounded(value, known, bugs) for value in find(prepare(text), portuguese(record), bugs)):
            return False
    return True


def expected(record: Record, bugs: Bugs = NONE) -> bool:
    """Accept when the answer plainly commits to the expected value."""
    if record.get("expected") is None:
        return True
    turn = turns(record)[-1]
    text = plain(turn.answer, keep_reasoning="expected_found_in_reasoning" in bugs)
    targets = read(record, str(record["expected"]))
    if not targets:
        return prepare(str(record["expected"])) in prepare(text)
    known = read(record, *turn.sources, turn.user)
    stated = set()
    for sentence in sentences(text):
        line = prepare(sentence, spelled="expected_digits_only" not in bugs)
        said = find(line, portuguese(record))
        for value in said:
            hits = {t for t in targets if same(value, t, bugs) and (value.unit or not t.unit)}
            if not hits:
                continue
            before, after = line[: value.start], line[value.end :]
            if "expected_denial_unseen" not in bugs and (_DENIED.search(before) or _RETRACTED.match(after)):
                return False
            if _BOUNDED.search(before) or _OPEN_ENDED.match(after):
                return False
            for rival in said:
                if (rival.kind, rival.unit) != (value.kind, value.unit) or any(same(rival, t, bugs) for t in targets):
                    continue
                between = line[min(value.end, rival.end) : max(value.start, rival.start)]
                if _CHOICE.search(between) or not grounded(rival, known):
                    return False
            stated |= hits
    return stated == set(targets)


def _cited(label: str, count: int, bugs: Bugs) -> list[int]:
    """List the numbers that a marker names, with -1 for a label that is no number."""
    numbers: list[int] = []
    for item in re.split("[,;]", label):
        match = re.fullmatch(r" ?(\d{1,4})(?: ?- ?(\d{1,4}))? ?", item)
        numbers += (list(range(int(match[1]), int(match[2] or match[1]) + 1)) if match else []) or [-1]
    if "citations_first_of_list" in bugs:
        return numbers[:1] + [number for number in numbers[1:] if 1 <= number <= count]
    return numbers


def citations(record: Record, bugs: Bugs = NONE) -> bool:
    """Accept when markers name sources that hold their sentence's values."""
    for turn in turns(record):
        text = plain(turn.answer, keep_code="citations_code_index_as_marker" in bugs)
        if "messages" not in record and turn.sources and not MARKER.search(text):
            return False
        lowest = 0 if "citations_zero_wraps_around" in bugs and turn.sources else 1
        for sentence in sentences(text):
            numbers = [
                number for label in MARKER.findall(sentence) for number in _cited(label, len(turn.sources), bugs)
            ]
            if not numbers:
                continue
            if not all(lowest <= number <= len(turn.sources) for number in numbers):
                return False
            cited = turn.sources if "citations_sources_pooled" in bugs else [turn.sources[n - 1] for n in numbers]
            known, anywhere = read(record, *cited), read(record, *turn.sources)
            known += [value for value in read(record, turn.user) if not any(same(value, v) for v in anywhere)]
            if not all(grounded(value, known) for value in read(record, sentence)):
                return False
    return True
