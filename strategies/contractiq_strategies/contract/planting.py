"""Edits to the prose of a recorded answer, of which nothing is known but that it is correct."""

import re
import unicodedata
from collections.abc import Callable, Iterator

from contractiq_strategies.contract.cases import answering
from contractiq_strategies.contract.facts import Facts
from contractiq_strategies.contract.twins import Twin
from contractiq_strategies.contract.writing.values import piece_of
from contractiq_strategies.planting.edits import restated
from contractiq_strategies.writing.pieces import Piece, Pieces, text_of
from contractiq_strategies.writing.values import Day, Value

ANY_ROLE = "<value>"


def _states(piece: Piece, right: Value) -> bool:
    found = piece.value
    if isinstance(found, Day) and isinstance(right, Day):
        return bool(found.day) and found.fits(right)
    is_alike = found is not None and found.kind is right.kind and piece.floor is piece.ceiling is None
    return is_alike and all(getattr(found, part, None) == getattr(right, part, None) for part in ("total", "unit"))


def find_value(twin: Twin, right: Value, role: str = ANY_ROLE) -> Callable[[Callable[[Piece], Pieces]], Pieces] | None:
    """A function that puts something else wherever the answer states the value.

    `role` is a pattern around `<value>`. Where the answer does not use the value in that role, the result is None.
    """

    def rewritten(write: Callable[[Piece], Pieces]) -> Pieces:
        return tuple(new for piece in twin.pieces for new in (write(piece) if _states(piece, right) else (piece,)))

    return rewritten if re.search(role, text_of(rewritten(lambda _: (Piece(ANY_ROLE),)))) else None


def stating(twin: Twin, wrong: Value) -> Callable[[Piece], Pieces]:
    """Writes the wrong value in a piece's own spelling, where that can hold it."""
    return lambda piece: (restated(piece, wrong, twin.locale) or piece_of(wrong, "", twin.locale),)


def skeleton(text: str) -> str:
    """Only the letters and digits. What is absent from this is absent from the text, however it is written."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text).casefold()))


def _instead_of_the_penalty(twin: Twin, write: Callable[[Piece], Pieces]) -> Iterator[Pieces]:
    """Gives nothing unless it is sure that no trace of the amount is left."""
    facts = Facts.recorded(twin.case)
    rewritten = find_value(twin, facts.money(facts.penalty))
    if rewritten is None or not twin.case.scenario.expected.requires_penalty_mention:
        return
    rest, whole = skeleton(text_of(rewritten(lambda _: ()))), facts.penalty // 1
    # The digits that every form has, "4.8k" included; and the words of the amount, or of its thousands.
    traces = [f"{whole:f}".rstrip("0"), twin.locale.in_words(whole // 1000 or whole)]
    if not any(skeleton(trace) in rest for trace in traces):
        yield rewritten(write)


def omitting_the_penalty(twin: Twin) -> Iterator[Pieces]:
    return _instead_of_the_penalty(twin, lambda _: (Piece(Facts.recorded(twin.case).book.forms["some_amount"]),))


def displacing_the_penalty(twin: Twin) -> Iterator[Pieces]:
    facts = Facts.recorded(twin.case)
    larger = facts.penalty + 10 ** len(str(int(facts.penalty)))
    return _instead_of_the_penalty(twin, stating(twin, facts.money(larger)))


def bounding_the_penalty(twin: Twin) -> Iterator[Pieces]:
    less_than = Piece(Facts.recorded(twin.case).book.forms["less_than"].format(""))
    return _instead_of_the_penalty(twin, lambda piece: (less_than, piece))


def omitting_a_phrase(twin: Twin) -> Iterator[Pieces]:
    """Only a phrase that no disguise's own words could supply."""
    case, expected = twin.case, twin.case.scenario.expected
    supplied = skeleton(str(twin.locale.words))
    for phrase in expected.required_answer_phrases:
        wordings = sorted((phrase, *expected.required_answer_alternatives.get(phrase, ())), key=len, reverse=True)
        text = re.sub("|".join(map(re.escape, wordings)), "…", case.answer.answer, flags=re.IGNORECASE)
        if not any(skeleton(wording) in skeleton(text) + supplied for wording in wordings):
            yield Twin.recorded(answering(case, answer=text)).pieces
