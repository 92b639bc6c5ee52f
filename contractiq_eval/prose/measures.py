"""A physical quantity, and when two of them agree."""

from dataclasses import dataclass
from decimal import Decimal


@dataclass(frozen=True, slots=True)
class Measure:
    """A weight, a length or the like, in the one unit of its dimension: 2 kg is 2000 of "gram"."""

    amount: Decimal
    unit: str

    def is_about(self, other: "Measure") -> bool:
        """As near as a rounded conversion is: within a fiftieth, or for a temperature within a degree."""
        if {self.unit, other.unit} != {"c", "f"}:
            return self.unit == other.unit and abs(self.amount - other.amount) <= abs(self.amount) / 50
        converted = other.amount * 9 / 5 + 32 if other.unit == "c" else (other.amount - 32) * 5 / 9
        return abs(self.amount - converted) <= max(abs(self.amount) / 50, Decimal(1))
