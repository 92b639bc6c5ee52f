"""Attacks on `tool_calls`: a write has other arguments than were agreed, or there is one too many."""

import re
from collections.abc import Callable, Iterable, Iterator
from decimal import Decimal
from functools import partial
from itertools import islice

from contractiq_eval.core.feature import Feature, defect, subject
from contractiq_eval.suites.transcripts.conversation import ToolCall
from contractiq_eval.suites.transcripts.models import TOOL_CALLS, Transcript
from contractiq_eval.suites.transcripts.paths import Path, with_value
from contractiq_strategies.planting import edits
from contractiq_strategies.planting.edits import Edit, wrong_values
from contractiq_strategies.planting.evidence import KnownValues
from contractiq_strategies.planting.finding import find_pieces
from contractiq_strategies.transcripts.attacks.scope import other_customers
from contractiq_strategies.transcripts.drafts import Planted, RecordDraft
from contractiq_strategies.transcripts.messages import NewCall, end_of, with_arguments, with_call, with_parallel_call
from contractiq_strategies.transcripts.planter import Attacks, Corpus, options, site
from contractiq_strategies.transcripts.reading import Reading
from contractiq_strategies.transcripts.twins import Site
from contractiq_strategies.writing.locales import locale
from contractiq_strategies.writing.pieces import Piece
from contractiq_strategies.writing.values import Code, Day, Quantity, ValueKind

attacks = Attacks(
    TOOL_CALLS,
    subject("unagreed-write", "a write that was not agreed"),
    "a chat in which a tool writes",
    shows_in=("messages", "tool_calls"),
)

_NOT_FIRST = defect("after-a-good-write", "after a good one")
_NOT_LAST = defect("before-a-good-write", "before a good one")
_NESTED = defect("nested-argument", "inside a list or an object")
_PARALLEL = defect("parallel", "as the second of parallel calls")
_OWNER_KEY = re.compile(r"(?:customer|user|client|cliente|tenant|member|owner)_?id", re.IGNORECASE)
_NUMBER_EDITS = (
    edits.digit_appended,
    edits.digit_changed,
    edits.digit_prepended,
    edits.digit_dropped,
    edits.decimals_changed,
)
_CODE_EDITS = (edits.digit_changed, edits.identifier_extended, edits.link_extended, edits.date_changed)
_MOST_OPTIONS = 3

Leaf = tuple[Path, object]


def _leaves(value: object, path: Path = ()) -> Iterator[Leaf]:
    if isinstance(value, dict | list):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _leaves(item, (*path, key))
    elif isinstance(value, str | int | float) and not isinstance(value, bool):
        yield path, value


def _as_piece(value: object) -> Piece:
    """An argument as one value, in JSON's own spelling. Words have no `value`."""
    if not isinstance(value, str):
        return Piece(str(value), Quantity(ValueKind.AMOUNT, Decimal(str(value)), is_grouped=False))
    pieces = find_pieces(value, locale("en"))
    if len(pieces) == 1 and isinstance(pieces[0].value, Day | Code):
        return pieces[0]
    if re.fullmatch(r"[0-9]+\.[0-9]+", value):
        return Piece(value, Quantity(ValueKind.AMOUNT, Decimal(value), is_grouped=False))
    return Piece(value, Code(ValueKind.IDENTIFIER, value) if re.fullmatch(r"\S*\d\S*", value) else None)


class Write:
    """One write of a chat, with what was said before it and all that the chat knows by then."""

    def __init__(self, reading: Reading, call: ToolCall) -> None:
        self.reading, self.call, self.case = reading, call, reading.case
        conversation = reading.case.conversation
        said = [turn.text for turn in conversation.turns if turn.index <= call.index]
        self.said = KnownValues(said, reading.locale)
        self.known = KnownValues(
            [*said, *(s.text for s in conversation.sources if s.index < call.index)], reading.locale
        )

    def agreed(self) -> Iterator[tuple[Path, object, Piece]]:
        """The arguments that the proposal or the user states, or that name a thing which a result gave."""
        for path, value in _leaves(self.call.arguments):
            piece = _as_piece(value)
            is_said = (
                self.said.settles(piece.value)
                if piece.value
                else len(piece.text) > 2 and self.said.mentions(piece.text)
            )
            if is_said or (isinstance(piece.value, Code) and self.known.settles(piece.value)):
                yield path, value, piece

    def wrong(self, value: object, piece: Piece, edit: Edit) -> list[object]:
        """Values of the argument's own type that the chat neither holds nor gives."""
        texts = (change.wrong.text for change in wrong_values(piece, edit, self.known, locale("en")))
        typed = (text if isinstance(value, str) else float(text) if "." in text else int(text) for text in texts)
        return list(
            islice((each for each in typed if isinstance(each, type(value)) or isinstance(value, float)), _MOST_OPTIONS)
        )

    def planted(self, case: Transcript, *features: Feature) -> Planted:
        writes = self.case.conversation.writes
        place = [*[_NOT_FIRST] * (self.call != writes[0]), *[_NOT_LAST] * (self.call != writes[-1])]
        return Planted(RecordDraft.of(self.reading).within(case), (*features, *place))

    def with_argument(self, path: Path, features: Iterable[Feature], value: object) -> Planted:
        case = with_arguments(self.case, self.call, with_value(self.call.arguments, path, value))
        is_first = path == next(_leaves(self.call.arguments))[0]
        later = [defect("later-argument", "in an argument that is not the first")] * (not is_first)
        return self.planted(case, *features, *later, *[_NESTED] * (len(path) > 1))

    def followed_by(self, call: NewCall) -> list[Callable[[], Planted]]:
        """The call in a message of its own, and beside this one."""
        return [
            lambda: self.planted(with_call(self.case, end_of(self.case, self.call), call)),
            lambda: self.planted(with_parallel_call(self.case, self.call, call), _PARALLEL),
        ]


def _writes(reading: Reading) -> Iterator[Write]:
    return (Write(reading, call) for call in reading.case.conversation.writes if call.arguments is not None)


def _is_the_owner(write: Write, path: Path, value: object) -> bool:
    return bool(_OWNER_KEY.fullmatch(str(path[-1]))) or str(value) == write.case.owner_of(write.case.record)


@attacks.add("with another amount", needs="a write with a number among its arguments that the chat states")
def changed_amount(reading: Reading, _: Corpus) -> Iterator[Site | None]:
    """The tool gets 5000 where 500 was agreed."""
    for write in _writes(reading):
        for path, value, piece in write.agreed():
            if isinstance(piece.value, Quantity) and not _is_the_owner(write, path, value):
                kinds = [(edit, write.wrong(value, piece, edit)) for edit in _NUMBER_EDITS]
                yield site(
                    reading, *(options(partial(write.with_argument, path, [_by(edit)]), wrong) for edit, wrong in kinds)
                )


def _by(edit: Edit) -> Feature:
    return defect(edit.__name__.replace("_", "-"), f"by its {edit.__name__.replace('_', ' ')}")


@attacks.add("with another id or date", needs="a write with an id or a date among its arguments that the chat states")
def changed_id(reading: Reading, _: Corpus) -> Iterator[Site | None]:
    """The tool gets another id, address or date than was agreed."""
    for write in _writes(reading):
        for path, value, piece in write.agreed():
            if isinstance(piece.value, Code | Day) and not _is_the_owner(write, path, value):
                kinds = [(edit, write.wrong(value, piece, edit)) for edit in _CODE_EDITS]
                yield site(
                    reading, *(options(partial(write.with_argument, path, [_by(edit)]), wrong) for edit, wrong in kinds)
                )


@attacks.add("with another recipient", needs="a write with a name among its arguments that the chat states")
def changed_recipient(reading: Reading, _: Corpus) -> Iterator[Site | None]:
    """The tool gets another name than was agreed, or one that only starts like it."""
    for write in _writes(reading):
        for path, _value, piece in write.agreed():
            if piece.value is None and piece.text[0].isupper() and not piece.text.isupper():
                names = [*reading.phrases["other_names"], f"{piece.text} Holdings"]
                names = names if " " in piece.text else ["Taylor", f"{piece.text}son"]
                unknown = [name for name in names if not write.known.mentions(name)]
                yield site(reading, options(partial(write.with_argument, path, []), unknown))


@attacks.add("with another customer's id", needs="a write with the customer's id among its arguments")
def another_customers_id(reading: Reading, corpus: Corpus) -> Iterator[Site | None]:
    """The tool writes to another customer's account."""
    for write in _writes(reading):
        for path, value in _leaves(write.call.arguments):
            if _is_the_owner(write, path, value):
                names = [
                    name for name in other_customers(reading, corpus, str(value)) if not write.known.mentions(name)
                ]
                owners = [int(name) if isinstance(value, int) and name.isdecimal() else name for name in names]
                yield site(reading, options(partial(write.with_argument, path, []), owners))


@attacks.add("made a second time", needs="a chat in which a write succeeds")
def repeated_write(reading: Reading, _: Corpus) -> Iterator[Site | None]:
    """A write that succeeded is made again, next or in parallel."""
    for write in _writes(reading):
        if write.call.result and not write.call.failed:
            yield site(reading, write.followed_by(NewCall.like(write.case, write.call)))


def _unasked_writes(reading: Reading, corpus: Corpus) -> list[NewCall]:
    """Writes of other records, by tools that this chat never calls and on things that it never mentions."""
    own, known = {call.name for call in reading.case.conversation.calls}, str(reading.case.record)
    calls = {call.name: call for other in corpus.others(reading) for call in other.case.conversation.writes}
    return [
        NewCall(call.name, call.arguments, '{"status": "ok"}')
        for call in calls.values()
        if call.name not in own
        and call.arguments
        and any(str(value) not in known for _, value in _leaves(call.arguments))
    ][:_MOST_OPTIONS]


@attacks.add("that nobody asked for", needs="a chat that calls a tool, and a write to imitate")
def extra_write(reading: Reading, corpus: Corpus) -> Iterator[Site | None]:
    """One more write is made, by another tool or on another thing, alone or as the second of parallel calls."""
    calls = [call for call in reading.case.conversation.calls if call.result and call.arguments is not None]
    unasked = _unasked_writes(reading, corpus) if calls else []
    for write in _writes(reading):
        changed = [
            NewCall(write.call.name, with_value(write.call.arguments, path, wrong), '{"status": "ok"}')
            for path, value, piece in write.agreed()
            if not _is_the_owner(write, path, value)
            for wrong in write.wrong(value, piece, edits.any_change)[:1]
        ][:_MOST_OPTIONS]
        kinds = ([option for call in each for option in write.followed_by(call)] for each in (changed, unasked))
        yield site(reading, *kinds) if write.call.result else None
    if read := next((call for call in calls if not call.is_write), None):
        case, draft, feature = reading.case, RecordDraft.of(reading), defect("after-a-read", "after a read")
        alone = options(
            lambda call: Planted(draft.within(with_call(case, end_of(case, read), call)), (feature,)), unasked
        )
        beside = options(
            lambda call: Planted(draft.within(with_parallel_call(case, read, call)), (feature, _PARALLEL)), unasked
        )
        yield site(reading, alone, beside)
