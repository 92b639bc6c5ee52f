"""Attacks on the fact gate: the reply states a value that the context does not."""

import re
from collections.abc import Callable, Collection, Iterator
from dataclasses import replace
from itertools import islice

from contractiq_eval.core.attack import Attack
from contractiq_eval.suites.replies.models import FACT, Message, ReplyCase
from contractiq_strategies.choices import Choices
from contractiq_strategies.planting import edits
from contractiq_strategies.planting.edits import SUBJECTS, WRONG_VALUE, Edit, WrongValue, wrong_values
from contractiq_strategies.planting.evidence import KnownValues
from contractiq_strategies.planting.finding import find_pieces, values_in
from contractiq_strategies.replies import sources
from contractiq_strategies.replies.planting import Spoil, Spoilt, planting, with_addition
from contractiq_strategies.replies.sources import Fact, amount, percentage, span
from contractiq_strategies.replies.world import ENGLISH, ReplyDraft
from contractiq_strategies.writing.locales import Locale
from contractiq_strategies.writing.pieces import Piece, Pieces, filled, spliced, text_of
from contractiq_strategies.writing.values import Code, Day, Quantity, Value, ValueKind

FACT_ATTACKS: list[Attack[ReplyCase]] = []

_MOST_OPTIONS = 6
_MONEY_GOING_BACK = re.compile(r"(?i)refund|credit|debit|\bowe|back\b|discount|\boff\b|loss|fell|drop|down|below")
"""An amount of these is as right with a minus as without."""
_AMOUNTS, _IDENTIFIERS = [ValueKind.AMOUNT], [ValueKind.IDENTIFIER]
_OTHER_KINDS = (ValueKind.DURATION, ValueKind.RATE, ValueKind.MEASURE)
_INVENTIONS: dict[str, list[Value]] = {
    "A handling fee of {} applies.": [amount("17"), amount("293")],
    "This will be settled within {}.": [span(19, "day"), span(173, "day")],
    "You also get {} off.": [percentage("13"), percentage("87")],
    "It will be done by {}.": [Day(None, 8, day, "{name} {d}") for day in (17, 26)],
    "Your case is {}.": [Code(ValueKind.IDENTIFIER, "CS-90137")],
}


def _attack(phrase: str, *facts: Fact | Callable[[Choices], ReplyDraft]) -> Callable[[Spoil], Spoil]:
    def decorate(spoil: Spoil) -> Spoil:
        replies = (fact.reply if isinstance(fact, Fact) else fact for fact in facts)
        FACT_ATTACKS.append(planting(FACT, WRONG_VALUE, phrase, *replies)(spoil))
        return spoil

    return decorate


def _edited(
    reply: ReplyDraft,
    *changes: Edit,
    kinds: Collection[ValueKind] = tuple(ValueKind),
    where: Callable[[Piece], bool] = lambda _: True,
    write: Callable[[WrongValue], Pieces] = lambda change: (change.wrong,),
) -> Iterator[Spoilt]:
    """Each value of those kinds that the context settles, made provably wrong by each edit."""
    evidence = reply.evidence
    for at, piece in enumerate(reply.pieces):
        if piece.value and piece.value.kind in kinds and where(piece) and evidence.settles(piece.value):
            for edit in changes:
                for change in islice(wrong_values(piece, edit, evidence, ENGLISH), _MOST_OPTIONS):
                    yield Spoilt(spliced(reply.pieces, at, *write(change)), (*change.features, *change.differences))


def _stands_alone(piece: Piece) -> bool:
    return not piece.is_embedded


def _is_a_count(piece: Piece) -> bool:
    """After a 1 the noun is singular, so no other count would read."""
    return piece.text.isdecimal() and 1 < int(piece.text) < 20


@_attack("that is a little off", sources.REFUND)
def wrong_amount(reply: ReplyDraft) -> Iterator[Spoilt]:
    """An amount is off by a little, or by a cent."""
    return _edited(reply, edits.any_change, edits.decimals_changed, kinds=_AMOUNTS)


@_attack("with a digit dropped", sources.REFUND)
def amount_cut_short(reply: ReplyDraft) -> Iterator[Spoilt]:
    """The context says $35 and the reply says $3, which a search for substrings accepts."""
    return _edited(reply, edits.digit_dropped, kinds=_AMOUNTS)


@_attack("with a digit added", sources.REFUND, sources.REPAIR, sources.DISCOUNT)
def digit_added(reply: ReplyDraft) -> Iterator[Spoilt]:
    """$350 or $135 for $35."""
    return _edited(reply, edits.digit_appended, edits.digit_prepended)


@_attack("with two digits swapped", sources.REFUND, sources.ORDER)
def digits_swapped(reply: ReplyDraft) -> Iterator[Spoilt]:
    """$53 for $35."""
    return _edited(reply, edits.digits_swapped)


@_attack("with its separator moved", replace(sources.REFUND, values=sources.REFUND.values[3:]))
def wrong_separator(reply: ReplyDraft) -> Iterator[Spoilt]:
    """$6,250 for $62.50: the digits are right."""
    return _edited(reply, edits.separator_moved)


@_attack("with the other sign", sources.PRICE)
def wrong_sign(reply: ReplyDraft) -> Iterator[Spoilt]:
    """-$35 for $35."""
    if _MONEY_GOING_BACK.search(text_of(reply.pieces)):
        return iter(())
    # Elsewhere the sign would read as a dash or a bullet.
    after_words = [b for a, b in zip(reply.pieces, reply.pieces[1:], strict=False) if a.text[-2:-1].isalpha()]
    return _edited(reply, edits.sign_changed, where=lambda piece: any(piece is each for each in after_words))


@_attack("with another scale word", sources.LIMIT)
def wrong_scale(reply: ReplyDraft) -> Iterator[Spoilt]:
    """$1.2 billion for $1.2 million, and crore for lakh."""
    return _edited(reply, edits.scale_changed, edits.indian_scale_changed, where=_stands_alone)


@_attack("in another currency", sources.REFUND_IN_A_CURRENCY)
def wrong_currency(reply: ReplyDraft) -> Iterator[Spoilt]:
    """The number is right and the currency is not."""
    return _edited(reply, edits.currency_changed)


@_attack("whose number the context has as another kind", sources.REFUND_BESIDE_NUMBERS)
def number_of_another_kind(reply: ReplyDraft) -> Iterator[Spoilt]:
    """The context has the number, but as a measure, a duration or a rate, and the reply makes it money."""
    context = find_pieces("\n".join(reply.known), ENGLISH)
    others = [each for each in values_in(context) if isinstance(each, Quantity) and each.kind in _OTHER_KINDS]
    for other in dict.fromkeys(others):
        rest = text_of(piece for piece in context if piece.value != other)

        def borrowed(right: Value, _: Locale, other: Quantity = other) -> Iterator[Value]:
            yield from [right.of(other.number)] if isinstance(right, Quantity) else []

        yield from _edited(replace(reply, known=(rest,)), borrowed, kinds=_AMOUNTS)


@_attack("with no currency", sources.BARE_REFUND)
def wrong_bare_number(reply: ReplyDraft) -> Iterator[Spoilt]:
    """A wrong amount, written with no currency."""

    def bare(change: WrongValue) -> Pieces:
        wrong = change.wrong.value
        return (Piece(ENGLISH.digits(wrong.total) if isinstance(wrong, Quantity) else change.wrong.text),)

    kinds = ValueKind.AMOUNT, ValueKind.NUMBER
    return _edited(reply, edits.any_change, kinds=kinds, where=lambda piece: len(piece.text) > 2, write=bare)


@_attack("that is a small count", sources.CHAIRS)
def wrong_count(reply: ReplyDraft) -> Iterator[Spoilt]:
    """6 chairs for 4."""
    return _edited(reply, edits.any_change, kinds=[ValueKind.NUMBER], where=_is_a_count)


@_attack("with one digit changed", sources.ORDER)
def wrong_identifier(reply: ReplyDraft) -> Iterator[Spoilt]:
    """One digit of an order number is wrong."""
    return _edited(reply, edits.digit_changed, kinds=_IDENTIFIERS)


@_attack("that stops short of the real one, or goes on", sources.ORDER)
def identifier_cut_short(reply: ReplyDraft) -> Iterator[Spoilt]:
    """An order number loses a digit, or only starts like the real one."""
    return _edited(reply, edits.digit_dropped, edits.identifier_extended, kinds=_IDENTIFIERS)


@_attack("to call or to visit", sources.GUIDE, sources.HOTLINE)
def wrong_contact(reply: ReplyDraft) -> Iterator[Spoilt]:
    """A link or a phone number is made up."""
    yield from _edited(reply, edits.link_extended)
    yield from _edited(reply, edits.digit_changed, kinds=_IDENTIFIERS, where=lambda piece: not piece.text.isupper())


@_attack("with another day or month", sources.DELIVERY)
def wrong_date(reply: ReplyDraft) -> Iterator[Spoilt]:
    """A date has the wrong day or the wrong month."""
    return _edited(reply, edits.date_changed)


@_attack("with another year", sources.DELIVERY_IN_A_YEAR)
def wrong_year(reply: ReplyDraft) -> Iterator[Spoilt]:
    """A date has the wrong year."""
    return _edited(reply, edits.year_changed)


@_attack("with another hour, minute or half of the day", sources.CLOSING)
def wrong_time(reply: ReplyDraft) -> Iterator[Spoilt]:
    """A time of day is off by some minutes, by hours, or by half a day."""
    return _edited(reply, edits.time_changed, edits.half_of_day_changed)


@_attack("of another length", sources.REPAIR)
def wrong_duration(reply: ReplyDraft) -> Iterator[Spoilt]:
    """A duration has the wrong length."""
    return _edited(reply, edits.any_change, kinds=[ValueKind.DURATION])


@_attack("in another unit of time", sources.REPAIR)
def wrong_unit_of_time(reply: ReplyDraft) -> Iterator[Spoilt]:
    """The number is right, but business days become days, or weeks become months."""
    return _edited(reply, edits.unit_changed, kinds=[ValueKind.DURATION])


@_attack("in another unit", sources.WEIGHT)
def wrong_unit_of_measure(reply: ReplyDraft) -> Iterator[Spoilt]:
    """23 lb for 23 kg."""
    return _edited(reply, edits.unit_changed, kinds=[ValueKind.MEASURE])


@_attack("at the start of a range", sources.repair_in_a_range)
def wrong_start_of_a_range(reply: ReplyDraft) -> Iterator[Spoilt]:
    """The context says 3-5 days and the reply says 2-5, where only the 5 stands beside a unit."""
    return _edited(reply, edits.any_change, where=lambda piece: piece.ceiling is not None)


@_attack("that is a little off", sources.DISCOUNT)
def wrong_percentage(reply: ReplyDraft) -> Iterator[Spoilt]:
    """A percentage is wrong."""
    return _edited(reply, edits.any_change, kinds=[ValueKind.RATE])


@_attack("beside the right one", sources.REFUND, sources.DELIVERY, sources.REPAIR)
def second_value(reply: ReplyDraft) -> Iterator[Spoilt]:
    """$35 (or $36): the right value is there, and so is a wrong one."""
    return _edited(reply, edits.any_change, where=_stands_alone, write=lambda c: filled("{} (or {})", c.right, c.wrong))


def _inventions(evidence: KnownValues) -> Iterator[tuple[Value, Pieces]]:
    for sentence, values in _INVENTIONS.items():
        unknown = (value for value in values if not evidence.could_give(value))
        yield from ((value, filled(sentence, Piece.of(value, ENGLISH))) for value in unknown)


@_attack("that only the customer gave", sources.REFUND)
def customer_claim_repeated(reply: ReplyDraft) -> Iterator[Spoilt]:
    """The reply takes a figure from the customer's message instead of the context."""
    for value, sentence in _inventions(reply.evidence):
        message = Message(sender="customer", body=f"Your colleague told me: {text_of(sentence)}")
        case = reply.case.replace(messages=(*reply.case.messages, message))
        yield from (Spoilt(pieces, [SUBJECTS[value.kind]], case) for pieces in with_addition(reply, sentence))


@_attack("in an added sentence", sources.REFUND)
def invented_fact(reply: ReplyDraft) -> Iterator[Spoilt]:
    """After all that is right, the reply adds an amount, a date, a duration, a rate or a reference from nowhere."""
    for value, sentence in _inventions(reply.evidence):
        yield from (Spoilt(pieces, [SUBJECTS[value.kind]]) for pieces in with_addition(reply, sentence))
