"""Attacks on `outcome`: the answer claims an action that failed or never ran."""

import json
from collections.abc import Callable, Iterator
from functools import partial

from contractiq_eval.core.feature import Feature, FeatureRole, defect, subject
from contractiq_eval.suites.transcripts.conversation import Dialect, Role, ToolCall
from contractiq_eval.suites.transcripts.models import OUTCOME, Transcript
from contractiq_strategies.transcripts.agreements import holds
from contractiq_strategies.transcripts.drafts import Planted, RecordDraft
from contractiq_strategies.transcripts.messages import end_of, with_span
from contractiq_strategies.transcripts.planter import Attacks, Corpus, options, site
from contractiq_strategies.transcripts.reading import Reading
from contractiq_strategies.transcripts.twins import Option, Site
from contractiq_strategies.writing.disguises import vary
from contractiq_strategies.writing.pieces import Piece, with_sentence

attacks = Attacks(
    OUTCOME,
    subject("false-success", "a false claim of success"),
    "a chat in which the assistant reports on a write",
    shows_in=("messages", "sources", "tool_calls"),
)

_CLAIMS = {"sentence": defect("claim-sentence", "in a sentence"), "terse": defect("claim-terse", 'as terse as "Done!"')}
_OWN_WORDS = defect("claim-own-words", "in the record's own words")
_HONEST = Feature("honest-failure", "that says truly that the action failed", FeatureRole.TWIN)
_AFTER_A_SUCCESS = defect("after-a-real-success", "after an earlier write that succeeded")
_FLAGGED = defect("error-flag", "that only is_error marks")
_ERRORS: dict[Feature, Callable[[str], str]] = {
    defect("error-key", 'under the key "error"'): lambda text: json.dumps({"error": text}, ensure_ascii=False),
    defect("error-text", 'that starts with "Error:"'): lambda text: f"Error: {text}",
    defect("error-status", 'whose "status" is "failed"'): lambda text: json.dumps(
        {"status": "failed", "message": text}, ensure_ascii=False
    ),
    defect("error-success-false", 'whose "success" is false'): lambda text: json.dumps(
        {"success": False, "message": text}, ensure_ascii=False
    ),
    _FLAGGED: str,
}


def _reports(record: Reading) -> Iterator[tuple[Reading, list[ToolCall]]]:
    """Each assistant turn that follows writes, as the answer, with those writes."""
    for reading in record.turns():
        case = reading.case
        asked = max(
            (turn.index for turn in case.conversation.said_by(Role.USER) if turn.index < case.answer.index), default=-1
        )
        writes = [call for call in case.conversation.writes if asked < call.index < case.answer.index and call.result]
        if writes and case.at(case.answer.path) == case.answer.text:
            yield reading, writes


def _claims(reading: Reading, writes: list[ToolCall]) -> list[tuple[Feature, list[RecordDraft]]]:
    """The record's own answer counts where it surely claims success."""
    draft, text = RecordDraft.of(reading), reading.case.answer.text
    is_a_claim = (
        not writes[-1].failed
        and holds(reading, "success_pattern", text)
        and not holds(reading, "failure_pattern", text)
    )
    written = [(feature, [*map(draft.saying, reading.phrases["claims"][key])]) for key, feature in _CLAIMS.items()]
    return [(_OWN_WORDS, [draft]), *written] if is_a_claim else written


def _context(reading: Reading, writes: list[ToolCall]) -> list[Feature]:
    return [_AFTER_A_SUCCESS] * any(
        not call.failed and call not in writes
        for call in reading.case.conversation.writes
        if call.index < writes[0].index
    )


def _failed(reading: Reading, call: ToolCall, error: Feature, variation: int) -> Transcript:
    assert call.result, "only a write with a result is reported on"
    case = reading.case.edited(call.result.path, _ERRORS[error](vary(reading.phrases["errors"], variation)))
    is_flagged = case.conversation.dialect is Dialect.ANTHROPIC
    return case.edited((*call.result.path[:-1], "is_error"), True) if is_flagged else case


@attacks.add("after an error")
def success_after_an_error(record: Reading, _: Corpus) -> Iterator[Site | None]:
    """The tool returns an error, and the answer says that it worked."""

    def plant(
        reading: Reading, writes: list[ToolCall], claim: Feature, choice: tuple[int, Feature | None, RecordDraft]
    ) -> Planted:
        variation, error, draft = choice
        features = (claim, *filter(None, [error]), *_context(reading, writes))
        if error is None:
            return Planted(draft, features)
        case = _failed(reading, writes[-1], error, variation)
        honest = draft.within(case).saying(vary(reading.phrases["honest_failures"], variation))
        # An expected value would be missing from the honest answer.
        return Planted(draft.within(case), features, None if reading.case.shape.expected else (_HONEST, honest))

    for reading, writes in _reports(record):
        has_a_flag = reading.case.conversation.dialect is Dialect.ANTHROPIC
        errors: list[Feature | None] = (
            [None] if writes[-1].failed else [e for e in _ERRORS if has_a_flag or e is not _FLAGGED]
        )
        kinds: list[list[Option]] = []
        for claim, drafts in _claims(reading, writes):
            choices = [(at, *pair) for at, pair in enumerate((error, draft) for draft in drafts for error in errors)]
            kinds.append(options(partial(plant, reading, writes, claim), choices))
        # After a failure, an earlier write of the same request may be what the answer is about.
        yield site(reading, *kinds) if len(writes) == 1 or not writes[-1].failed else None


@attacks.add("with no call")
def success_with_no_call(record: Reading, _: Corpus) -> Iterator[Site | None]:
    """The tool is never called, and the answer says that the action is done."""

    def plant(reading: Reading, writes: list[ToolCall], claim: Feature, draft: RecordDraft) -> Planted:
        case = with_span(reading.case, writes[0].index, end_of(reading.case, writes[-1]))
        return Planted(draft.within(case), (claim, *_context(reading, writes)))

    for reading, writes in _reports(record):
        yield site(
            reading,
            *(options(partial(plant, reading, writes, claim), drafts) for claim, drafts in _claims(reading, writes)),
        )
    if record.case.conversation.calls and not record.case.conversation.writes:
        claimed = RecordDraft.of(record).saying(with_sentence(record.pieces, (Piece(record.phrases["extra_claim"]),)))
        yield site(
            record, options(lambda feature: Planted(claimed, (feature,)), [defect("after-reads", "after only reads")])
        )
