"""Whether a value is said of the thing that it belongs to, where a marker or a label settles that."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from contractiq_eval.prose.markers import Marker
from contractiq_eval.prose.mentions import Mention
from contractiq_eval.prose.values import MoneyValue
from contractiq_eval.suites.grounding.arithmetic import is_worked_out
from contractiq_eval.suites.grounding.facts import Fact, Known, amounts_of
from contractiq_eval.suites.grounding.matching import is_held, is_rounded
from contractiq_eval.suites.transcripts import words
from contractiq_eval.suites.transcripts.conversation import Role, Turn
from contractiq_eval.suites.transcripts.labels import LabelledAmount, amounts_with_words, entries_in
from contractiq_eval.suites.transcripts.markers import titles_of, values_by_marker
from contractiq_eval.suites.transcripts.rules.citations import cited_by, citing, only_elsewhere
from contractiq_eval.suites.transcripts.subject import TranscriptSubject


def _cited_values(subject: TranscriptSubject) -> Iterator[tuple[Sequence[Mention[object]], Sequence[Marker], Turn]]:
    """In a sentence that cites several sources, each value is the next marker's."""
    return ((*cited, turn) for turn, statement in citing(subject) for cited in values_by_marker(statement))


def values_before_another_marker(subject: TranscriptSubject) -> list[Mention[object]]:
    return [each for cited in _cited_values(subject) for each in only_elsewhere(*cited, subject)]


def amounts_that_the_cited_cannot_give(subject: TranscriptSubject) -> list[Mention[object]]:
    """Such as the total of two sources, given as the price in one."""
    found: list[Mention[object]] = []
    for mentions, markers, turn in _cited_values(subject):
        cited = [source.text for marker in markers for source in cited_by(marker, subject.citable(turn))]
        known = Known.of([*cited, subject.conversation.user_words_before(turn)], subject.language)
        found += [
            each
            for each in mentions
            if isinstance(each.value, MoneyValue)
            and any(any(known.amounts(unit)) for unit, _ in amounts_of(each))
            and not (is_held(each, known) or is_rounded(each, known) or is_worked_out(each, (), known))
        ]
    return found


def parts_given_as_the_whole(subject: TranscriptSubject) -> list[Mention[object]]:
    """What several things cost together is not what the turn has said that one of them costs."""
    found: list[Mention[object]] = []
    for utterance in subject.utterances:
        parts: set[object] = set()
        for statement in utterance.statements:
            amounts = [each for each in statement.mentions if isinstance(each.value, MoneyValue)]
            if words.TOGETHER & statement.vocabulary:
                found += amounts if parts.issuperset(each.value for each in amounts) else ()
            elif not words.TOTAL & statement.vocabulary:
                parts.update(each.value for each in amounts)
    return found


def _entries(subject: TranscriptSubject) -> set[LabelledAmount]:
    texts = [(source.text, next(iter(titles_of(source)), "")) for source in subject.conversation.sources]
    texts += [(turn.text, "") for turn in subject.conversation.said_by(Role.USER)]
    return {entry for text, title in texts for entry in entries_in(text, title, subject.language)}


def _said(subject: TranscriptSubject) -> list[tuple[Mention[object], frozenset[str], frozenset[str]]]:
    return [
        said for each in subject.utterances for statement in each.statements for said in amounts_with_words(statement)
    ]


def can_be_settled(subject: TranscriptSubject) -> bool:
    is_cited = any(mentions for mentions, *_ in _cited_values(subject))
    is_labelled = any(entry.label for entry in _entries(subject)) and _said(subject)
    return bool(is_cited or is_labelled or parts_given_as_the_whole(subject))


def _is_mislabelled(own: LabelledAmount, rival: LabelledAmount, before: frozenset[str], around: frozenset[str]) -> bool:
    """A value with no label of its own is, only where the other's label is all that leads up to it."""
    is_under_it = rival.label <= before if own.label else rival.label == before
    return is_under_it and not rival.label <= own.context and around.isdisjoint(own.context - rival.context)


def values_under_another_label(subject: TranscriptSubject) -> list[Mention[object]]:
    """The words before an amount are another's whole label, and nothing around it points to its own."""
    holders: dict[Fact, list[LabelledAmount]] = defaultdict(list)
    rivals: dict[object, dict[frozenset[str], LabelledAmount]] = defaultdict(dict)
    for entry in sorted(_entries(subject), key=lambda each: sorted(each.context)):
        for unit, amount in entry.amounts:
            holders[unit, amount].append(entry)
            rivals[unit][entry.label] = entry
    return [
        mention
        for mention, before, around in _said(subject)
        if (own := [entry for fact in amounts_of(mention) for entry in holders[fact]])
        and any(
            all(_is_mislabelled(each, rival, before, around) for each in own)
            for unit, _ in amounts_of(mention)
            for rival in rivals[unit].values()
        )
    ]
