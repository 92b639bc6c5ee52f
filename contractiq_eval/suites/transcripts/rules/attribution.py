"""Whether a value is said of the thing that it belongs to, where a marker or a label settles that."""

import re
from collections import defaultdict, deque
from collections.abc import Iterator

from contractiq_eval.prose.markers import find_markers
from contractiq_eval.prose.mentions import Mention
from contractiq_eval.prose.statements import Statement
from contractiq_eval.suites.grounding.facts import Fact, Kind, amounts_of
from contractiq_eval.suites.transcripts.labels import Entry, content_words, entries_in
from contractiq_eval.suites.transcripts.markers import titles_of
from contractiq_eval.suites.transcripts.rules.citations import cites, citing, only_elsewhere
from contractiq_eval.suites.transcripts.subject import Subject

_MARKERS = re.compile(r"(?:\[[^\[\]]*\],? ?)+")


def values_before_another_marker(subject: Subject) -> list[Mention[object]]:
    """In a sentence that cites several sources, each value is the next marker's."""
    found: list[Mention[object]] = []
    for turn, statement in citing(subject):
        waiting = deque(statement.mentions)
        for run in _MARKERS.finditer(statement.text):
            before = []
            while waiting and waiting[0].start < run.start():
                before.append(waiting.popleft())
            found += only_elsewhere(before, find_markers(run[0]), turn, subject)
    return found


def _entries(subject: Subject) -> set[Entry]:
    sources = subject.conversation.sources
    return {e for each in sources for e in entries_in(each.text, "".join(titles_of(each)[:1]), subject.language)}


def _amounts_said(statement: Statement) -> Iterator[tuple[Mention[object], frozenset[str], frozenset[str]]]:
    """Each amount with the words that lead up to it, and those together with the words up to the next."""
    amounts = [each for each in statement.mentions if amounts_of(each) and amounts_of(each)[0][0] is not Kind.BARE]
    starts, stops = [0, *(each.end for each in amounts)], [*(each.start for each in amounts[1:]), None]
    for mention, start, stop in zip(amounts, starts, stops, strict=False):
        yield mention, content_words(statement.text[start : mention.start]), content_words(statement.text[start:stop])


def can_be_settled(subject: Subject) -> bool:
    said = (each for utterance in subject.utterances for each in utterance.statements)
    is_labelled = any(entry.label for entry in _entries(subject))
    return any(
        (each.markers and each.mentions and cites(subject)) or (is_labelled and any(_amounts_said(each)))
        for each in said
    )


def values_under_another_label(subject: Subject) -> list[Mention[object]]:
    """The words before an amount are another's whole label, and nothing around it points to its own."""
    holders: dict[Fact, list[Entry]] = defaultdict(list)
    rivals: dict[tuple[object, frozenset[str]], frozenset[str]] = {}
    for entry in _entries(subject):
        for unit, amount in entry.amounts:
            holders[unit, amount].append(entry)
            rivals[unit, entry.label] = entry.context | rivals.get((unit, entry.label), entry.context)
    return [
        mention
        for utterance in subject.utterances
        for statement in utterance.statements
        for mention, before, around in _amounts_said(statement)
        if (own := [entry for fact in amounts_of(mention) for entry in holders[fact]])
        and any(
            label
            and label <= before
            and unit in dict(amounts_of(mention))
            and all(e.label and not label <= e.context and around.isdisjoint(e.context - context) for e in own)
            for (unit, label), context in rivals.items()
        )
    ]
