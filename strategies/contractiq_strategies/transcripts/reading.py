"""What the attacks know of a correct record: its language, the pieces of its answer, and what its sources settle."""

import re
import tomllib
from collections.abc import Iterator
from dataclasses import replace
from functools import cache, cached_property
from importlib.resources import files
from typing import Any

from contractiq_eval.suites.transcripts.conversation import Role, Source, Turn
from contractiq_eval.suites.transcripts.models import Transcript
from contractiq_strategies.planting.edits import any_change, wrong_values
from contractiq_strategies.planting.evidence import KnownValues
from contractiq_strategies.planting.finding import find_pieces, values_in
from contractiq_strategies.transcripts.messages import messages_of, with_messages
from contractiq_strategies.writing.locales import LANGUAGES, Locale, locale
from contractiq_strategies.writing.pieces import Pieces

ID_KEYS = ("id", "source_id", "doc_id", "key", "label", "number", "index")
_OTHER_DOLLARS = re.compile(r"\b(?:CAD|AUD|NZD|SGD|MXN|HKD|pesos|Canadian|Australian)\b")
_CLEAR_LEAD = 2


@cache
def phrases(name: str) -> dict[str, Any]:
    return tomllib.loads(files(__package__).joinpath("phrases", f"{name}.toml").read_text(encoding="utf-8"))


def language_of(text: str) -> str | None:
    """English or Portuguese, where the text's commonest words make that clear."""
    words = re.findall(r"[^\W\d]+", text.lower())
    counts = {name: len(set(words) & set(locale(name).words["common"].split())) for name in LANGUAGES}
    (_, least), (best, most) = sorted(counts.items(), key=lambda entry: entry[1])
    return best if most >= least + _CLEAR_LEAD else None


def id_of(source: Source) -> object:
    return (
        next((source.value[key] for key in ID_KEYS if key in source.value), None)
        if isinstance(source.value, dict)
        else None
    )


class Reading:
    """One record, read lazily. `is_cut` marks a chat that was cut short after an earlier turn."""

    def __init__(self, case: Transcript, *, whole: "Reading | None" = None) -> None:
        self.case, self.is_cut, self._whole = case, whole is not None, whole
        self._cuts: dict[int, Reading] = {}

    @cached_property
    def language(self) -> str | None:
        """The record's language, if that is English or Portuguese."""
        if self._whole:
            return self._whole.language
        if code := self.case.language_code:
            names = {"en": "en", "pt": "pt-BR", "po": "pt-BR" if code.lower().startswith("port") else None}
            return names.get(code[:2].lower())
        text = f"{self.case.question[:500]}\n{self.case.answer.text[:1000]}"
        return language_of(text) or ("en" if text.isascii() and len(text.split()) < 12 else None)

    @property
    def locale(self) -> Locale:
        return locale(self.language or "en")

    @property
    def phrases(self) -> dict[str, Any]:
        return phrases(self.locale.language)

    @cached_property
    def documents(self) -> list[Source]:
        """The sources that markers count: the record's own list."""
        is_a_list = isinstance(self.case.at(self.case.shape.sources), list)
        return [source for source in self.case.sources if is_a_list and source.index < 0 and not source.is_system]

    @cached_property
    def pieces(self) -> Pieces:
        """Of the answer's last block of text. A dollar sign that may not mean US dollars keeps its spelling."""
        labels = [label for source in self.documents if isinstance(label := id_of(source), str)]
        pieces = find_pieces(self.case.at(self.case.answer.path), self.locale, labels)
        if any("$" in piece.text for piece in pieces) and _OTHER_DOLLARS.search(str(self.case.record)):
            return tuple(replace(piece, is_embedded=True) if "$" in piece.text else piece for piece in pieces)
        return pieces

    @cached_property
    def evidence(self) -> KnownValues:
        """The sources, the user's words and the expected value."""
        case = self.case
        texts = [*(source.text for source in case.sources), *self._user_words(case.answer)]
        texts += [] if case.expected is None else [str(case.expected)]
        return KnownValues(texts, self.locale, values_in(self.pieces))

    def _user_words(self, turn: Turn) -> list[str]:
        return [said.text for said in self.case.conversation.said_by(Role.USER) if said.index < turn.index]

    @cached_property
    def settled(self) -> list[int]:
        """The positions of the answer's values that the evidence holds."""
        return [at for at, piece in enumerate(self.pieces) if piece.value and self.evidence.settles(piece.value)]

    @cached_property
    def wrong_guess(self) -> str:
        """A value for a reasoning block to consider and drop."""
        wrong = (
            w for at in self.settled for w in wrong_values(self.pieces[at], any_change, self.evidence, self.locale)
        )
        return next((each.wrong.text for each in wrong), "987")

    def up_to(self, turn: Turn) -> "Reading | None":
        """The record with that turn as its answer, if it can be cut there.

        An expected value is about the last turn, and a call cannot be parted from its result.
        """
        case = self.case
        if turn.index == case.answer.index:
            return self
        if case.shape.answer or case.shape.expected or any(c.index == turn.index for c in case.conversation.calls):
            return None
        if turn.index not in self._cuts:
            self._cuts[turn.index] = Reading(with_messages(case, messages_of(case)[: turn.index + 1]), whole=self)
        return self._cuts[turn.index]

    def turns(self) -> Iterator["Reading"]:
        """The record, and then the chat cut after each earlier assistant turn, the latest first."""
        return filter(None, map(self.up_to, reversed(self.case.conversation.said_by(Role.ASSISTANT))))
