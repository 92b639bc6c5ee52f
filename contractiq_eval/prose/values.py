"""What a quantity in a text is worth. Values compare equal however they were written."""

from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from enum import Enum, auto


@dataclass(frozen=True, slots=True)
class MoneyValue:
    """`currencies` holds every ISO code that the words can mean: one for "EUR", several for "$"."""

    amount: Decimal
    currencies: frozenset[str]


@dataclass(frozen=True, slots=True)
class Percentage:
    percent: Decimal


@dataclass(frozen=True, slots=True)
class Fraction:
    """ "Half" or "3/4", which is a rate only in some sentences."""

    percent: Decimal


class Unit(Enum):
    MINUTE = auto()
    HOUR = auto()
    DAY = auto()
    BUSINESS_DAY = auto()
    MONTH = auto()


_MINUTES = {Unit.MINUTE: 1, Unit.HOUR: 60, Unit.DAY: 24 * 60, Unit.MONTH: 30 * 24 * 60}


@dataclass(frozen=True, slots=True)
class Duration:
    """Weeks are given in days and years in months."""

    length: Decimal
    unit: Unit

    @property
    def amount(self) -> Decimal:
        """The length, under the name that a count has."""
        return self.length

    def runs(self, start: date, end: date) -> bool:
        """Whether it is that many calendar days. A month may be 30 days or a page of the calendar."""
        months = (end.year - start.year) * 12 + end.month - start.month
        if self.unit is Unit.MONTH and start.day == end.day and self.length == months:
            return True
        return self.unit in _MINUTES and self.length * _MINUTES[self.unit] == (end - start).days * _MINUTES[Unit.DAY]


@dataclass(frozen=True, slots=True)
class Date:
    """A part that the text leaves out is None. The parts are as written, so the date may be impossible."""

    year: int | None
    month: int | None
    day: int | None

    def agrees_with(self, other: date) -> bool:
        return self.year in (None, other.year) and self.month in (None, other.month) and self.day in (None, other.day)


@dataclass(frozen=True, slots=True)
class Number:
    """A count, or any other number with no unit."""

    amount: Decimal


Value = MoneyValue | Percentage | Fraction | Duration | Date | Number
