"""The ways in which people write a value. Each function gives them plainest first, in the same order for any value."""

from datetime import date, time
from decimal import Decimal

_UNITS = (
    "zero one two three four five six seven eight nine ten eleven twelve "
    "thirteen fourteen fifteen sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_MONTHS = "January February March April May June July August September October November December"
_SMALLER_UNITS = {"hour": (60, "minute"), "day": (24, "hour"), "week": (7, "day"), "year": (12, "month")}

MONTHS = _MONTHS.split()
CURRENCIES = {"USD": ("$", "dollars"), "EUR": ("€", "euros"), "GBP": ("£", "pounds")}


def in_words(number: int) -> str:
    """Up to 99."""
    if number < 20:
        return _UNITS.split()[number]
    tens, units = divmod(number, 10)
    return _TENS.split()[tens - 2] + (f"-{in_words(units)}" if units else "")


def money(amount: Decimal, currency: str = "USD") -> list[str]:
    sign, name = CURRENCIES[currency]
    return [
        f"{sign}{amount}",
        f"{sign}{amount:.2f}",
        f"{currency} {amount:.2f}",
        f"{amount} {currency}",
        f"{amount} {name}",
        f"{currency}{amount}",
    ]


def _ordinal(day: int) -> str:
    return f"{day}{'th' if 11 <= day <= 13 else {1: 'st', 2: 'nd', 3: 'rd'}.get(day % 10, 'th')}"


def whole_date(day: date) -> list[str]:
    month = MONTHS[day.month - 1]
    return [
        f"{month} {day.day}, {day.year}",
        day.isoformat(),
        f"{day.day} {month} {day.year}",
        f"{month[:3]} {_ordinal(day.day)}, {day.year}",
        f"{day.month}/{day.day}/{day.year}",
        f"{day.day}-{month[:3]}-{day.year}",
    ]


def any_date(day: date) -> list[str]:
    month = MONTHS[day.month - 1]
    return [f"{month} {day.day}", f"the {_ordinal(day.day)} of {month}", *whole_date(day)]


def time_of_day(moment: time) -> list[str]:
    hour, half = (moment.hour - 1) % 12 + 1, "am" if moment.hour < 12 else "pm"
    minutes = f":{moment.minute:02}" if moment.minute else ""
    return [f"{hour}{minutes} {half}", f"{hour}{minutes}{half.upper()}", f"{hour}:{moment.minute:02} {half[0]}.m."]


def duration(length: int, unit: str) -> list[str]:
    size, smaller = _SMALLER_UNITS.get(unit, (1, unit))
    return [f"{length} {unit}s", f"{in_words(length)} {unit}s", f"{length * size} {smaller}s"]


def duration_range(shortest: int, longest: int, unit: str) -> list[str]:
    return [
        f"{shortest}-{longest} {unit}s",
        f"{shortest} to {longest} {unit}s",
        f"{shortest}–{longest} {unit}s",
        f"between {in_words(shortest)} and {in_words(longest)} {unit}s",
    ]


def percentage(percent: int) -> list[str]:
    return [f"{percent}%", f"{percent} percent", f"{percent}.0 %", f"{in_words(percent)} per cent"]


def order_id(digits: str) -> list[str]:
    return [f"ORD-{digits}", f"ord-{digits}", f"ORD{digits}", f"#ORD-{digits}", f"#{digits}", digits]


def link(page: str) -> list[str]:
    address = f"help.example.com/{page}"
    return [address, f"https://{address}", f"https://www.{address}/", f"[our guide](https://{address})"]


def phone(line: int) -> list[str]:
    return [f"202-555-{line:04}", f"(202) 555-{line:04}", f"202.555.{line:04}", f"202 555 {line:04}"]
