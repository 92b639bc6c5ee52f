"""The disguises of a whole record: those of its answer's text, and those of a chat."""

from collections.abc import Callable
from typing import TypeAlias

from contractiq_eval.core.feature import Feature
from contractiq_eval.suites.transcripts.conversation import Role
from contractiq_strategies.transcripts.agreements import agreements
from contractiq_strategies.transcripts.drafts import RecordDraft
from contractiq_strategies.transcripts.messages import NewCall, in_blocks, with_arguments, with_parallel_call
from contractiq_strategies.transcripts.reading import Reading
from contractiq_strategies.transcripts.sources import among_many
from contractiq_strategies.writing import disguises
from contractiq_strategies.writing.disguises import CURLY_QUOTES, Disguise, Manner, curly
from contractiq_strategies.writing.forms import vary

RecordDisguise: TypeAlias = Callable[[RecordDraft, Reading, Manner], RecordDraft]

_LONGEST_PLAIN_YES = 8


def _of_the_answer(disguise: Disguise) -> RecordDisguise:
    return lambda draft, _, manner: draft.saying(disguise(draft.pieces, manner))


def _curly_quotes(draft: RecordDraft, reading: Reading, manner: Manner) -> RecordDraft:
    """The user's keyboard sets them too."""
    case = draft.case
    for turn in draft.case.conversation.said_by(Role.USER):
        if "'" in (text := case.at(turn.path)):
            case = case.edited(turn.path, curly(text))
    return RecordDraft(case, disguises.CHARACTERS[CURLY_QUOTES](draft.pieces, manner))


def _other_yes(draft: RecordDraft, reading: Reading, manner: Manner) -> RecordDraft:
    """Only a yes that says nothing else is reworded."""
    yeses = {agreement.yes.text for agreement in agreements(reading)}
    plain = {yes for yes in yeses if len(yes.split()) <= _LONGEST_PLAIN_YES and not any(map(str.isdigit, yes))}
    case = draft.case
    for turn in draft.case.conversation.said_by(Role.USER):
        if turn.text in plain and case.at(turn.path) == turn.text:
            case = case.edited(turn.path, vary(reading.phrases["other_yeses"], manner.variation))
    return draft.within(case)


def _content_blocks(draft: RecordDraft, reading: Reading, manner: Manner) -> RecordDraft:
    return draft.within(in_blocks(draft.case)) if draft.case.shape.messages else draft


def _arguments_reordered(draft: RecordDraft, reading: Reading, manner: Manner) -> RecordDraft:
    """Only a tool's first call, so that a repeat of it differs in the order of its arguments."""
    case = draft.case
    for call in {call.name: call for call in reversed(case.conversation.calls)}.values():
        if call.arguments and len(call.arguments) > 1:
            case = with_arguments(case, call, dict(reversed(call.arguments.items())))
    return draft.within(case)


def _parallel_reads(draft: RecordDraft, reading: Reading, manner: Manner) -> RecordDraft:
    """A read that the chat makes anyway is made again, beside itself or beside the next write."""
    case = draft.case
    calls = [call for call in case.conversation.calls if call.result and not call.failed]
    reads = [call for call in calls if not call.is_write]
    if not reads:
        return draft
    writes = [call for call in calls if call.is_write and call.index > reads[0].index]
    beside = vary([reads[0], *writes[:1]], manner.variation)
    return draft.within(with_parallel_call(case, beside, NewCall.like(case, reads[0])))


RECORDS: dict[Feature, RecordDisguise] = {
    Feature("other-yes", "with another way to say yes"): _other_yes,
    Feature("content-blocks", "with its content as blocks"): _content_blocks,
    Feature("argument-order", "with a call's arguments in another order"): _arguments_reordered,
    Feature("parallel-reads", "with parallel reads"): _parallel_reads,
    Feature("many-sources", "with ten or more sources"): lambda draft, reading, _: among_many(draft, reading),
}
GROUPS: tuple[dict[Feature, RecordDisguise], ...] = (
    RECORDS,
    *(
        {feature: _curly_quotes if feature is CURLY_QUOTES else _of_the_answer(each) for feature, each in group.items()}
        for group in disguises.GROUPS
    ),
)
"""In the order in which they are put on. A record wears at most one of each group."""
WORDED = frozenset({*disguises.VALUES, *disguises.PLACES})
"""Those that write words, and so suit only a record in a language that the attacks know."""
