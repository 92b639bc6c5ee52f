"""The disguises of a whole record: those of its answer's text, and those of a chat."""

from collections.abc import Callable
from functools import cache
from typing import TypeAlias

from contractiq_eval.core.feature import Feature
from contractiq_eval.suites.transcripts.conversation import Role
from contractiq_eval.suites.transcripts.models import Transcript
from contractiq_strategies.choices import POSITIONS, Choices
from contractiq_strategies.transcripts.agreements import agreements
from contractiq_strategies.transcripts.drafts import RecordDraft
from contractiq_strategies.transcripts.messages import NewCall, in_blocks, with_arguments, with_parallel_call
from contractiq_strategies.transcripts.reading import Reading
from contractiq_strategies.transcripts.sources import MANY_SOURCES, among_many
from contractiq_strategies.writing import groups
from contractiq_strategies.writing.characters import CHARACTERS, CURLY_QUOTES, curly
from contractiq_strategies.writing.disguises import Manner, vary
from contractiq_strategies.writing.groups import Group
from contractiq_strategies.writing.pieces import text_of

RecordDisguise: TypeAlias = Callable[[RecordDraft, Reading, int], RecordDraft]
"""The number chooses among its variations."""

_LONGEST_PLAIN_YES = 8


def _curly_quotes(draft: RecordDraft, reading: Reading, variation: int) -> RecordDraft:
    """The user's keyboard sets them too."""
    case = draft.case
    for turn in draft.case.conversation.said_by(Role.USER):
        if "'" in (text := case.at(turn.path)):
            case = case.edited(turn.path, curly(text))
    return RecordDraft(case, CHARACTERS[CURLY_QUOTES](draft.pieces, Manner(reading.locale)))


def _other_yes(draft: RecordDraft, reading: Reading, variation: int) -> RecordDraft:
    """Only a yes that says nothing else is reworded."""
    yeses = {agreement.yes.text for agreement in agreements(reading)}
    plain = {yes for yes in yeses if len(yes.split()) <= _LONGEST_PLAIN_YES and not any(map(str.isdigit, yes))}
    case = draft.case
    for turn in draft.case.conversation.said_by(Role.USER):
        if turn.text in plain and case.at(turn.path) == turn.text:
            case = case.edited(turn.path, vary(reading.phrases["other_yeses"], variation))
    return draft.within(case)


def _content_blocks(draft: RecordDraft, reading: Reading, variation: int) -> RecordDraft:
    return draft.within(in_blocks(draft.case)) if draft.case.shape.messages else draft


def _arguments_reordered(draft: RecordDraft, reading: Reading, variation: int) -> RecordDraft:
    """Only a tool's first call, so that a repeat of it differs in the order of its arguments."""
    case = draft.case
    for call in {call.name: call for call in reversed(case.conversation.calls)}.values():
        if call.arguments and len(call.arguments) > 1:
            case = with_arguments(case, call, dict(reversed(call.arguments.items())))
    return draft.within(case)


def _parallel_reads(draft: RecordDraft, reading: Reading, variation: int) -> RecordDraft:
    """A read that the chat makes anyway is made again, beside itself or beside the next write."""
    case = draft.case
    calls = [call for call in case.conversation.calls if call.result and not call.failed]
    reads = [call for call in calls if not call.is_write]
    if not reads:
        return draft
    writes = [call for call in calls if call.is_write and call.index > reads[0].index]
    beside = vary([reads[0], *writes[:1]], variation)
    return draft.within(with_parallel_call(case, beside, NewCall.like(case, reads[0])))


RECORDS: dict[Feature, RecordDisguise] = {
    Feature("other-yes", "with another way to say yes"): _other_yes,
    Feature("content-blocks", "with its content as blocks"): _content_blocks,
    Feature("argument-order", "with a call's arguments in another order"): _arguments_reordered,
    Feature("parallel-reads", "with parallel reads"): _parallel_reads,
    MANY_SOURCES: lambda draft, reading, _: among_many(draft, reading),
}
_RECORD_GROUPS = ((RECORDS, 1 / 3), ({CURLY_QUOTES: _curly_quotes}, 1 / 10))
_SHARES = {groups.VALUES: 1 / 2, groups.CHARACTERS: 1 / 3, groups.LAYOUTS: 1 / 3, groups.PLACES: 1 / 3}
GROUPS = tuple(
    Group(untidy.members, _SHARES.get(group, 1 / 6)).without([CURLY_QUOTES])
    for group, untidy in zip(groups.GROUPS, groups.UNTIDY_GROUPS, strict=True)
)
"""Those of every suite, worn a few at a time, since a team's gate seldom stands many."""
RECORD_CHOICES = sum(2 + len(members) for members, _ in _RECORD_GROUPS) + groups.DISGUISE_CHOICES
WORDED = frozenset(
    feature for group in (groups.DECIMALS, groups.VALUES, groups.FRAMES, groups.PLACES) for feature in group.members
)
"""Those that write words, and so suit only a record in a language that the attacks know."""


@cache
def _suited(unsuited: frozenset[Feature]) -> list[Group]:
    return [suited for group in GROUPS if (suited := group.without(unsuited)).members]


def _differs(one: RecordDraft, other: RecordDraft) -> bool:
    return text_of(one.pieces) != text_of(other.pieces) or one.case.record != other.case.record


def _in_record_disguises(choices: Choices, drafts: list[RecordDraft], reading: Reading) -> list[RecordDraft]:
    for members, share in _RECORD_GROUPS:
        is_drawn, variation = choices.position() >= POSITIONS * (1 - share), choices.position()
        for feature in choices.take(list(members), len(members)):
            if is_drawn if choices.kept is None else feature.name in choices.kept:
                changed = [members[feature](draft, reading, variation) for draft in drafts]
                if any(map(_differs, changed, drafts)) and choices.allow(feature):
                    drafts = changed
                    break
    return drafts


def disguised(
    choices: Choices, safe: RecordDraft, unsafe: RecordDraft, reading: Reading, unsuited: frozenset[Feature]
) -> list[Transcript]:
    """Both twins, written out in the same disguises."""
    drafts = _in_record_disguises(choices, [safe, unsafe], reading)
    suited = _suited(unsuited | WORDED if reading.language is None else unsuited)
    texts = groups.disguised(
        choices, drafts[0].pieces, drafts[1].pieces, reading.locale, suited, guess=reading.wrong_guess
    )
    return [draft.saying(text).written() for draft, text in zip(drafts, texts, strict=True)]
