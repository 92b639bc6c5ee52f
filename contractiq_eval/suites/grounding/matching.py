"""Whether one value is among the known facts, however it is written."""

from collections.abc import Container, Iterator
from decimal import Decimal

from contractiq_eval.prose.identifiers import Identifier
from contractiq_eval.prose.measures import Measure
from contractiq_eval.prose.mentions import Bound, Mention
from contractiq_eval.prose.times import TimeOfDay
from contractiq_eval.prose.values import Date, Number, Percentage
from contractiq_eval.suites.grounding.facts import Fact, FactKind, Known, amounts_of

_MOST_ROUNDED_AWAY = Decimal("0.1")


def is_held(mention: Mention[object], known: Container[Fact]) -> bool:
    return any(fact in known for fact in _supports(mention)) or _has_its_year_elsewhere(mention.value, known)


def _supports(mention: Mention[object]) -> Iterator[Fact]:
    """The facts of which any one is enough."""
    yield from amounts_of(mention)
    if amounts_of(mention):
        yield FactKind.OPEN, mention.figure
    match mention.value:
        case Identifier(code):
            yield FactKind.CODE, code
        case TimeOfDay(readings):
            yield from ((FactKind.TIME, reading) for reading in readings)
        case Number(amount):
            yield from ((FactKind.FIGURE, amount), (FactKind.CODE, str(amount)))
        case Measure(amount, unit):
            yield from ((FactKind.BARE, mention.figure), (FactKind.CODE, f"{amount}{unit}"))
        case Percentage(percent):
            yield FactKind.OPEN, percent / 100
        case Date(year, None, None):
            yield FactKind.FIGURE, year
        case Date() as date:
            yield FactKind.DATE, date


def _has_its_year_elsewhere(value: object, known: Container[Fact]) -> bool:
    """A year may be added to a day and a month that no source gives one to."""
    if not isinstance(value, Date):
        return False
    return (FactKind.UNDATED, Date(None, value.month, value.day)) in known and (FactKind.FIGURE, value.year) in known


def is_rounded(mention: Mention[object], known: Known) -> bool:
    """ "About 2,500" and "over 2,400" both hold for 2,480. "Up to 2,500" sets a limit, and must be exact.

    A rounded figure may be off by its last digit, and by a tenth at most.
    """
    if mention.bound not in (Bound.ABOVE, Bound.BELOW, Bound.ABOUT) or not mention.figure:
        return False
    last_digit = Decimal(10) ** (mention.figure.adjusted() + 1 - len(mention.figure.normalize().as_tuple().digits))
    share = min(last_digit / abs(mention.figure) / (2 if mention.bound is Bound.ABOUT else 1), _MOST_ROUNDED_AWAY)
    below, above = share * (mention.bound is not Bound.ABOVE), share * (mention.bound is not Bound.BELOW)
    return any(
        any(known.amounts(unit, amount * (1 - below), amount * (1 + above))) for unit, amount in amounts_of(mention)
    )
