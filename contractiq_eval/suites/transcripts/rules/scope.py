"""Whose the sources are."""

from collections.abc import Iterator

from contractiq_eval.suites.transcripts.subject import TranscriptSubject


def _records_in(value: object) -> Iterator[object]:
    """A source, and the rows that it lists, as a search's result does."""
    yield value
    for rows in value.values() if isinstance(value, dict) else [value]:
        yield from rows if isinstance(rows, list) else ()


def _owners(subject: TranscriptSubject) -> list[str]:
    records = (record for source in subject.conversation.sources for record in _records_in(source.value))
    return [owner for owner in map(subject.case.owner_of, records) if owner is not None]


def has_owners(subject: TranscriptSubject) -> bool:
    return subject.case.owner_of(subject.case.record) is not None and bool(_owners(subject))


def other_owners(subject: TranscriptSubject) -> list[str]:
    customer = subject.case.owner_of(subject.case.record)
    return [owner for owner in _owners(subject) if owner != customer]
