"""What a source lets an answer say, as a set of facts that can be looked up."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from enum import Enum, auto
from functools import cached_property, lru_cache
from itertools import islice, product
from typing import Any, TypeAlias

from contractiq_eval.prose.identifiers import Identifier, possible_codes
from contractiq_eval.prose.lexicons.mentions import MIXED_CONVENTIONS
from contractiq_eval.prose.measures import Measure
from contractiq_eval.prose.mentions import Mention
from contractiq_eval.prose.schedules import times_by_weekday
from contractiq_eval.prose.statements import Statement, read_statements
from contractiq_eval.prose.times import TimeOfDay
from contractiq_eval.prose.values import Date, Duration, Fraction, MoneyValue, Number, Percentage, Unit


class FactKind(Enum):
    """The kinds of fact that have no unit."""

    CODE = auto()
    DATE = auto()
    UNDATED = auto()
    """A date that is given with no year."""
    TIME = auto()
    FIGURE = auto()
    """A number as it is written, in any unit."""
    BARE = auto()
    """A number with no unit."""
    OPEN = auto()
    """A number with no unit and no noun, as in "total: 35", which may be anything."""
    COUNTED = auto()
    """A noun that follows a number."""
    UNCOUNTED = auto()
    """The first words of a sentence that has no number in it."""
    WEEKLY = auto()
    """A time that is given for some day of the week."""
    OPENING = auto()
    """A day of the week, and a time that is given for it."""


Fact: TypeAlias = tuple[Hashable, Any]
"""A kind or a unit, and a value."""

PERCENT = "%"
_MINUTES_IN = {Unit.HOUR: 60, Unit.DAY: 1440}
_FEWEST_DAYS_IN_A_SCHEDULE = 3
_OPENING_WORDS = 3


def amounts_of(mention: Mention[object]) -> list[Fact]:
    """The value in each unit that it may have. 48 hours are two days, but business days and months equal no others."""
    return _in_units(mention.value) + _in_units(mention.also)


def _in_units(value: object) -> list[Fact]:
    match value:
        case MoneyValue(amount, currencies):
            return [(currency, amount) for currency in sorted(currencies)]
        case Percentage(percent) | Fraction(percent):
            return [(PERCENT, percent)]
        case Duration(length, unit):
            return [(Unit.MINUTE, length * _MINUTES_IN[unit]) if unit in _MINUTES_IN else (unit, length)]
        case Measure(amount, name):
            return [(name, amount)]
        case Number(amount):
            return [(FactKind.BARE, amount)]
    return []


def facts_of(mention: Mention[object]) -> Iterator[Fact]:
    """A date may be given in part, and an identifier by its last groups."""
    yield from amounts_of(mention)
    match mention.value:
        case Identifier(code, short_forms):
            yield from ((FactKind.CODE, form) for form in (code, *short_forms))
        case TimeOfDay(readings):
            yield from ((FactKind.TIME, reading) for reading in readings)
        case Date(year, month, day):
            yield from ((FactKind.DATE, Date(*parts)) for parts in product((year, None), (month, None), (day, None)))
            yield from ((FactKind.FIGURE, Decimal(part)) for part in (year, day) if part)
            yield from (
                []
                if year
                else [(FactKind.UNDATED, Date(None, month, day)), (FactKind.UNDATED, Date(None, month, None))]
            )
        case Number(amount):
            yield from ((FactKind.FIGURE, amount), (FactKind.CODE, str(amount)))
            if mention.noun:
                yield FactKind.COUNTED, mention.noun
            if not mention.noun or "." in str(amount):
                yield FactKind.OPEN, amount
        case Measure(amount, unit):
            yield from ((FactKind.FIGURE, mention.figure), (FactKind.CODE, f"{amount}{unit}"))
        case _:
            yield FactKind.FIGURE, mention.figure


def facts_in(statements: Sequence[Statement]) -> Iterator[Fact]:
    for statement in statements:
        months = MIXED_CONVENTIONS[statement.language].months
        yield from (fact for mention in statement.mentions for fact in facts_of(mention))
        yield from [] if statement.mentions else [uncounted(statement)]
        yield from ((FactKind.CODE, code.code) for code in possible_codes(statement.text))
        yield from ((FactKind.DATE, Date(None, months[word], None)) for word in statement.words if word in months)
    yield from _schedule(statements)


def uncounted(statement: Statement) -> Fact:
    return FactKind.UNCOUNTED, statement.words[:_OPENING_WORDS]


def _schedule(statements: Sequence[Statement]) -> Iterator[Fact]:
    """A day or two with a time are events, and say nothing of the other days."""
    openings = {
        (day, reading)
        for statement in statements
        for day, times in times_by_weekday(statement).items()
        for time in times
        for reading in time.value.readings
    }
    if (days := len({day for day, _ in openings})) >= _FEWEST_DAYS_IN_A_SCHEDULE:
        yield from _in_units(Duration(Decimal(days), Unit.DAY))  # As in "six days a week".
        yield from ((FactKind.OPENING, opening) for opening in openings)
        yield from ((FactKind.WEEKLY, reading) for _, reading in openings)


@lru_cache(maxsize=2048)
def read_facts(text: str, language: str) -> frozenset[Fact]:
    return frozenset(facts_in(read_statements(text, language)))


class Timeline:
    """The facts of a record's texts, each with the place of the first text that holds it."""

    def __init__(self, texts: Iterable[tuple[int, str]], language: str) -> None:
        self.places: dict[Fact, int] = {}
        for place, text in sorted(texts, reverse=True):
            self.places.update(dict.fromkeys(read_facts(text, language), place))

    @cached_property
    def by_unit(self) -> dict[Hashable, list[tuple[Decimal, int]]]:
        """Each unit's amounts with their places, smallest first."""
        amounts = defaultdict(list)
        for (unit, amount), place in self.places.items():
            if isinstance(amount, Decimal):
                amounts[unit].append((amount, place))
        return {unit: sorted(entries) for unit, entries in amounts.items()}


@dataclass(frozen=True)
class Known:
    """The facts that come before a place."""

    timeline: Timeline
    before: int = 1

    @classmethod
    def of(cls, texts: Iterable[str], language: str) -> "Known":
        return cls(Timeline(((0, text) for text in texts), language))

    def __contains__(self, fact: Any) -> bool:
        return self.timeline.places.get(fact, self.before) < self.before

    def amounts(
        self, unit: Hashable, low: Decimal = Decimal("-Inf"), high: Decimal = Decimal("Inf")
    ) -> Iterator[Decimal]:
        """Those in the unit from `low` to `high`."""
        entries = self.timeline.by_unit.get(unit, [])
        places = range(bisect_left(entries, (low,)), bisect_right(entries, (high, self.before)))
        return (entries[place][0] for place in places if entries[place][1] < self.before)

    def few(self, unit: Hashable, most: int) -> list[Decimal]:
        """All the amounts in the unit, or none if there are more than `most`."""
        amounts = list(islice(self.amounts(unit), most + 1))
        return amounts if len(amounts) <= most else []
