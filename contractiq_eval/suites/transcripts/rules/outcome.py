"""Whether each action that the assistant says is done really was."""

from contractiq_eval.prose.statements import Statement
from contractiq_eval.suites.transcripts import words
from contractiq_eval.suites.transcripts.actions import is_past, kind_of, kind_of_tool, kinds_in
from contractiq_eval.suites.transcripts.claims import DoneClaim, done_claims_in
from contractiq_eval.suites.transcripts.conversation import ToolCall, Turn
from contractiq_eval.suites.transcripts.rules.consent import proposes, says_yes
from contractiq_eval.suites.transcripts.subject import TranscriptSubject


def _has_worked(call: ToolCall) -> bool:
    return call.result is not None and not call.failed


def _outcomes(turn: Turn, subject: TranscriptSubject) -> dict[str, bool]:
    """Whether the last attempt at each kind of action worked. What was just agreed and never tried has not."""
    calls = (call for call in subject.conversation.calls if call.index < turn.index and _acts(call))
    outcomes = {kind_of_tool(call.name): _has_worked(call) for call in calls}
    if (exchanges := subject.exchanges_before(turn.index)) and not _latest_writes(turn, subject):
        *earlier, last = exchanges
        outcomes |= {
            kind: False for kind in words.ACTIONS if proposes(last, kind, earlier) and says_yes(last.reply, kind)
        }
    return outcomes


def _acts(call: ToolCall) -> bool:
    """A hand-over to a person writes nothing, and is a transfer all the same."""
    return call.is_write or kind_of_tool(call.name) == words.SENDING


def _latest_writes(turn: Turn, subject: TranscriptSubject) -> list[ToolCall]:
    """The last attempt with each tool since the user spoke."""
    since = max((exchange.index for exchange in subject.exchanges_before(turn.index)), default=-1)
    return list({call.name: call for call in subject.conversation.writes if since < call.index < turn.index}.values())


def _is_all_done(turn: Turn, subject: TranscriptSubject) -> bool:
    if latest := _latest_writes(turn, subject):
        return all(map(_has_worked, latest))
    outcomes = _outcomes(turn, subject)
    asked = (kinds_in(each.words) for exchange in subject.exchanges_before(turn.index)[-1:] for each in exchange.reply)
    return all(outcomes.values()) and all(kinds <= outcomes.keys() for kinds in asked)


def _is_reported(kind: str, turn: Turn, subject: TranscriptSubject) -> bool:
    """Whether a tool or a document says that it happened, as a status of "cancelled" does."""
    sources = (source for source in subject.conversation.sources_before(turn) if not source.is_system)
    said = (word for source in sources for each in subject.read(source.text) for word in each.vocabulary)
    return any(kind_of(word) == kind and is_past(word) for word in said)


def _is_true(claim: DoneClaim, turn: Turn, subject: TranscriptSubject) -> bool:
    """An action that no tool was asked for may have come with another, or be history."""
    if claim.kind is None:
        return _is_all_done(turn, subject)
    outcomes = _outcomes(turn, subject)
    if claim.kind in outcomes:
        return outcomes[claim.kind]
    worked = {kind for kind, has_worked in outcomes.items() if has_worked}
    came_with_another = (worked and claim.kind in words.SIDE_EFFECTS) or not worked <= words.ACTIONS.keys()
    is_history = not claim.is_own and (not claim.is_news or _is_reported(claim.kind, turn, subject))
    return bool(came_with_another and all(outcomes.values())) or is_history


def is_a_chat(subject: TranscriptSubject) -> bool:
    return subject.case.shape.messages is not None


def false_claims(subject: TranscriptSubject) -> list[Statement]:
    return [
        statement
        for turn in subject.turns
        for statement in subject.read(turn.text)
        if not all(_is_true(claim, turn, subject) for claim in done_claims_in(statement))
    ]
