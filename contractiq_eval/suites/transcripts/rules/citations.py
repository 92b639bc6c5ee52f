"""Whether each marker names a source, and whether that source holds what it is cited for."""

from collections.abc import Iterable, Iterator, Sequence

from contractiq_eval.prose.markers import Marker
from contractiq_eval.prose.mentions import Mention
from contractiq_eval.prose.statements import Statement
from contractiq_eval.suites.grounding.facts import Known, read_facts
from contractiq_eval.suites.grounding.matching import is_held
from contractiq_eval.suites.grounding.rules import is_no_claim
from contractiq_eval.suites.transcripts.conversation import Source, Turn
from contractiq_eval.suites.transcripts.markers import labelled, numbers_of
from contractiq_eval.suites.transcripts.subject import TranscriptSubject


def citing(subject: TranscriptSubject) -> Iterator[tuple[Turn, Statement]]:
    return ((turn, each) for turn in subject.turns for each in subject.read(turn.text) if each.markers)


def cites(subject: TranscriptSubject) -> bool:
    """In a record with no numbered marker, words in brackets are a marker only where they close a sentence."""
    return subject.case.shape.cites or any(
        numbers_of(marker) or (subject.citable(turn) and each.text.endswith((f"{marker}.", f". {marker}")))
        for turn, each in citing(subject)
        for marker in each.markers
    )


def cited_by(marker: Marker, sources: Sequence[Source]) -> list[Source]:
    """Empty if any part of it names no source."""
    ranges = numbers_of(marker)
    are_there = all(numbers[0] >= 1 and numbers[-1] <= len(sources) for numbers in ranges)
    return labelled(marker, sources) or [sources[number - 1] for numbers in ranges if are_there for number in numbers]


def has_no_marker(subject: TranscriptSubject) -> bool:
    return not any(citing(subject))


def markers_of_no_source(subject: TranscriptSubject) -> list[Marker]:
    return [
        marker
        for turn, each in citing(subject)
        for marker in each.markers
        if not cited_by(marker, subject.citable(turn))
    ]


def only_elsewhere(
    mentions: Iterable[Mention[object]], markers: Iterable[Marker], turn: Turn, subject: TranscriptSubject
) -> Iterator[Mention[object]]:
    """The values that come from a source, and from none that the markers name."""
    sources, users = subject.citable(turn), Known(subject.users_facts, turn.index)
    cited = {source.text for marker in set(markers) for source in cited_by(marker, sources)}
    facts = {source.text: read_facts(source.text, subject.language) for source in sources}
    for mention in mentions if cited else ():
        holders = {text for text, held in facts.items() if is_held(mention, held)}
        is_a_claim = not all(is_no_claim(mention, facts[text], is_listed=False) for text in holders)
        if is_a_claim and holders.isdisjoint(cited) and not is_held(mention, users):
            yield mention


def values_of_uncited_sources(subject: TranscriptSubject) -> list[Mention[object]]:
    return [m for turn, each in citing(subject) for m in only_elsewhere(each.mentions, each.markers, turn, subject)]
