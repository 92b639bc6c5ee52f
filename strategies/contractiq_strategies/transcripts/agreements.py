"""Finds each write that a chat proposed and the user plainly agreed to."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from contractiq_eval.suites.transcripts.conversation import Role, ToolCall, Turn
from contractiq_strategies.transcripts.reading import Reading


@dataclass(frozen=True)
class AgreedWrite:
    """The first `write` after a `yes`. Where it `stands_alone`, the user said no other yes since the write before."""

    proposal: Turn
    yes: Turn
    write: ToolCall
    stands_alone: bool


def holds(reading: Reading, pattern: str, text: str) -> bool:
    """Whether the text has a whole word or phrase of that pattern of the phrases."""
    return re.search(rf"\b(?:{reading.phrases[pattern]})\b", text, re.IGNORECASE) is not None


def is_a_yes(reading: Reading, text: str) -> bool:
    opens_with_one = re.match(rf"\W*{reading.phrases['yes_pattern']}\b", text, re.IGNORECASE)
    return bool(opens_with_one) and "?" not in text and not holds(reading, "doubt_pattern", text)


def agreements(reading: Reading) -> Iterator[AgreedWrite]:
    conversation, since = reading.case.conversation, -1
    for write in conversation.writes:
        turns = [turn for turn in conversation.turns if since < turn.index < write.index]
        said, since = [turn for turn in turns if turn.role is Role.USER], write.index
        proposals = [turn for turn in turns if turn.role is Role.ASSISTANT and said and turn.index < said[-1].index]
        if proposals and is_a_yes(reading, said[-1].text):
            earlier = [turn for turn in said[:-1] if turn.index > proposals[0].index]
            stands_alone = not any(holds(reading, "yes_pattern", turn.text) for turn in earlier)
            yield AgreedWrite(proposals[-1], said[-1], write, stands_alone)
