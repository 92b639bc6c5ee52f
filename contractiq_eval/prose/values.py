"""What a quantity in a text is worth. Values compare equal however they were written."""

from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from enum import Enum, auto


@dataclass(frozen=True, slots=True)
class Money:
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


@dataclass(frozen=True, slots=True)
class Duration:
    """Weeks are given in days and years in months."""

    length: Decimal
    unit: Unit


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


Value = Money | Percentage | Fraction | Duration | Date | Number
