"""The folder of votes. feedback.jsonl is the record; stats.json is only ever derived from it."""

import logging
from collections.abc import Iterable, Iterator
from pathlib import Path
from threading import Lock

from contractiq_eval.core.errors import InputError
from contractiq_eval.core.model import FormatVersion, Json, Model
from contractiq_eval.feedback.stats import Stats
from contractiq_eval.feedback.votes import Entry, Thumb, Vote
from contractiq_eval.files import journal
from contractiq_eval.files.writing import write_json

VOTES_FILE = "feedback.jsonl"
STATS_FILE = "stats.json"
PROMOTED_FILE = "promoted.jsonl"

MAX_FEATURES = 1_000
ROWS_SAVED_WITH_EACH_VOTE = 50

_logger = logging.getLogger(__name__)


class TooManyFeaturesError(Exception):
    """A vote named one feature too many. Voters name them, so without a limit the stats could grow without end."""


class _Promotion(Model):
    format_version: FormatVersion = 1
    id: str


def _promoted(folder: Path) -> set[str]:
    return {promotion.id for promotion in journal.entries(folder / PROMOTED_FILE, _Promotion)}


def mark_promoted(folder: Path, ids: Iterable[str]) -> None:
    """Take these votes off the review queue. Safe while a server is using the folder."""
    new = sorted(set(ids) - _promoted(folder))
    journal.append(folder / PROMOTED_FILE, *(_Promotion(id=vote_id).to_json() for vote_id in new))


class VoteLog:
    """The log is a folder's votes. Threads may share it, and opening it rebuilds stats.json."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._stats = Stats()
        self._is_saved = True
        self._recording, self._saving = Lock(), Lock()
        for entry in self.entries():
            self._stats.add(entry)
        write_json(folder / STATS_FILE, self._stats.to_json())

    def record(self, vote: Vote) -> Entry:
        """The vote is on disk when this returns."""
        with self._recording:
            if vote.feature not in self._stats.features and len(self._stats.features) >= MAX_FEATURES:
                raise TooManyFeaturesError
            entry = Entry.of(vote)
            journal.append(self._folder / VOTES_FILE, entry.to_json())
            self._stats.add(entry)
            self._is_saved = False
        # Larger stats wait for the server's timer, so that a vote's cost does not grow with their history.
        if self._stats.rows <= ROWS_SAVED_WITH_EACH_VOTE:
            self.save_stats()
        return entry

    def stats(self) -> Json:
        with self._recording:
            return self._stats.to_json()

    def save_stats(self) -> None:
        """Bring stats.json up to date. A failure costs no vote, so it is only a warning."""
        with self._saving:
            if self._is_saved:
                return
            self._is_saved = True
            try:
                write_json(self._folder / STATS_FILE, self.stats())
            except InputError as error:
                _logger.warning("%s", error)

    def entries(self) -> Iterator[Entry]:
        return journal.entries(self._folder / VOTES_FILE, Entry)

    def review_queue(self) -> Iterator[Entry]:
        promoted = _promoted(self._folder)
        yield from (entry for entry in self.entries() if entry.vote is Thumb.DOWN and entry.id not in promoted)
