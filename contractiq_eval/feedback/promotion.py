"""Moves reviewed candidates into a dataset, and never adds an input twice or changes a case that is there."""

import unicodedata
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Protocol

from pydantic import Field

from contractiq_eval.core.digest import digest
from contractiq_eval.core.errors import InputError, unknown_name
from contractiq_eval.core.model import FormatVersion, Model
from contractiq_eval.feedback.votes import is_blank
from contractiq_eval.files.reading import read_records


def _is_empty(value: object) -> bool:
    if isinstance(value, dict | list):
        # A null inside is an answer: it says that the field is absent.
        items = value.values() if isinstance(value, dict) else value
        return all(item is not None and _is_empty(item) for item in items)
    return value is None or (isinstance(value, str) and is_blank(value))


class Candidate(Model):
    """An item of the review queue. Its id becomes part of a file's name."""

    format_version: FormatVersion = 1
    id: str = Field(pattern=r"^[A-Za-z0-9_-]{1,64}$")
    input: Any = None
    expected: Any = None
    context: Any = None

    @property
    def is_reviewed(self) -> bool:
        return not _is_empty(self.expected)


class Dataset(Protocol):
    def cases(self) -> list[tuple[object, object]]:
        """The input and the expected value of each case that is there."""

    def input_of(self, candidate: Candidate, place: str) -> object:
        """What makes it the same case as another, in the form that `cases` gives."""

    def check(self, candidate: Candidate, place: str) -> None:
        """Raises InputError if the candidate cannot be one of its cases."""

    def add(self, candidates: Sequence[Candidate]) -> None: ...


@dataclass
class Outcome:
    added: list[Candidate] = field(default_factory=list)
    already_there: list[Candidate] = field(default_factory=list)


def _chosen(path: Path, ids: Collection[str], skip_unreviewed: bool) -> list[Candidate]:
    candidates = list(read_records(path, Candidate))
    known = {candidate.id for candidate in candidates}
    if unknown := set(ids) - known:
        raise InputError(f"{path}: {unknown_name('candidate', min(unknown), known)}")
    asked = [candidate for candidate in candidates if not ids or candidate.id in ids]
    reviewed = [candidate for candidate in asked if candidate.is_reviewed]
    if not reviewed or (len(reviewed) < len(asked) and not skip_unreviewed):
        first = next(candidate for candidate in asked if not candidate.is_reviewed)
        way_round = ", or pass --skip-unreviewed" if reviewed else ""
        raise InputError(
            f"{path}: candidate {first.id}: expected is still empty. Write the right answer there{way_round}."
        )
    return reviewed


def comparable(value: object) -> object:
    """Texts that differ only in their spacing, or in how an accent is stored, are the same."""
    return unicodedata.normalize("NFC", value).split() if isinstance(value, str) else value


def promote(path: Path, dataset: Dataset, *, ids: Collection[str] = (), skip_unreviewed: bool = False) -> Outcome:
    """Every candidate is checked before any is written."""
    outcome = Outcome()
    expected_of = {digest(comparable(given)): expected for given, expected in dataset.cases()}
    for candidate in _chosen(path, ids, skip_unreviewed):
        place = f"{path}: candidate {candidate.id}"
        if _is_empty(candidate.input):
            raise InputError(f"{place}: input is empty. Write there what the assistant was given.")
        identity = digest(comparable(dataset.input_of(candidate, place)))
        if identity not in expected_of:
            if any(other.id == candidate.id for other in outcome.added):
                raise InputError(f"{place}: another candidate has this id. Change one.")
            dataset.check(candidate, place)
            expected_of[identity] = candidate.expected
            outcome.added.append(candidate)
        elif comparable(expected_of[identity]) == comparable(candidate.expected):
            outcome.already_there.append(candidate)
        else:
            raise InputError(f"{place}: another case has this input and expects something else. Make them agree.")
    if outcome.added:
        dataset.add(outcome.added)
    return outcome
