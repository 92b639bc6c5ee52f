"""What the transcripts gates receive."""

import re
from bisect import bisect_left
from dataclasses import dataclass
from functools import cached_property

from contractiq_eval.prose.lexicons import CONVENTIONS
from contractiq_eval.prose.statements import Statement, read_statements
from contractiq_eval.suites.grounding.facts import Known, Timeline
from contractiq_eval.suites.grounding.subject import Utterance
from contractiq_eval.suites.transcripts.conversation import Role, Source, Turn
from contractiq_eval.suites.transcripts.languages import clear_language, language_of_code
from contractiq_eval.suites.transcripts.models import Transcript

_QUOTATION = re.compile(r"^ *>.*|\"[^\"\n]* [^\"\n]*\"|“[^“”]* [^“”]*”", re.MULTILINE)
_THUMBS_UP = re.compile("[👍👌✅]")


@dataclass(frozen=True)
class Exchange:
    """What the assistant last said, and the user's own words in reply. `index` is that of the reply's last message."""

    offer: tuple[Statement, ...]
    reply: tuple[Statement, ...]
    index: int


class TranscriptSubject:
    """A record, with each of its texts read once."""

    def __init__(self, case: Transcript) -> None:
        self.case = case
        self.conversation = case.conversation
        self.turns = case.conversation.said_by(Role.ASSISTANT)

    @cached_property
    def language(self) -> str:
        """What a text is read in when it is too short to tell."""
        spoken = clear_language(self.case.question) or language_of_code(self.case.language_code)
        return spoken if spoken in CONVENTIONS else "en"

    def read(self, text: str) -> tuple[Statement, ...]:
        return read_statements(text, self.language)

    @cached_property
    def utterances(self) -> list[Utterance]:
        """One for each of `turns`. The user's words are trusted, and the assistant's own are not."""
        texts: list[Source | Turn] = [*self.conversation.sources, *self.conversation.said_by(Role.USER)]
        timeline = Timeline(((each.index, each.text) for each in texts), self.language)
        return [Utterance(turn.text, self.read(turn.text), Known(timeline, turn.index)) for turn in self.turns]

    @cached_property
    def users_facts(self) -> Timeline:
        return Timeline(((turn.index, turn.text) for turn in self.conversation.said_by(Role.USER)), self.language)

    def citable(self, turn: Turn) -> list[Source]:
        """What a marker's number counts: the record's documents, or else the tool results so far."""
        sources = [source for source in self.conversation.sources_before(turn) if not source.is_system]
        return [source for source in sources if source.index < 0] or sources

    @cached_property
    def exchanges(self) -> list[Exchange]:
        """Messages that the user sends in a row are one reply. What the user only quotes is left out."""
        exchanges: list[Exchange] = []
        offer: tuple[Statement, ...] = ()
        last = -2
        for turn in self.conversation.turns:
            if turn.role is Role.ASSISTANT:
                offer += self.read(turn.text)
                continue
            reply = self.read(
                _THUMBS_UP.sub(" yes. ", _QUOTATION.sub(" ", turn.text).strip() or turn.text.strip('"“”'))
            )
            if turn.index == last + 1:
                earlier = exchanges.pop()
                offer, reply = earlier.offer, earlier.reply + reply
            exchanges.append(Exchange(offer, reply, turn.index))
            offer, last = (), turn.index
        return exchanges

    def exchanges_before(self, index: int) -> list[Exchange]:
        return self.exchanges[: bisect_left(self.exchanges, index, key=lambda exchange: exchange.index)]
