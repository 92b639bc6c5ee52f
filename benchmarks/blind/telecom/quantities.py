"""Find the values in plain text and compare them by meaning."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from itertools import combinations

from .text import MARKER, NONE, Bugs, fold
from .words import CURRENCIES, MONTHS, POWERS, UNITS, either, to_digits

MONEY = frozenset(CURRENCIES.values())
_MONTH = rf"({either(MONTHS)})\b"
_DAY = r"(\d{1,3})(?:st|nd|rd|th|o)?\b"
_YEAR = r"(?:,? (?:de )?(\d{3,5})\b)?"
_SIGNS = {name: code for name, code in CURRENCIES.items() if not name.isalpha() or name == code.lower()}
_SCALES = POWERS | {"k": 3, "m": 6, "mi": 6, "bn": 9}
_NUMBER = re.compile(
    rf"(?P<sign>(?<![\w%])-|\bminus |\bnegative |\bmenos (?=r?\$))?(?:(?P<before>{either(_SIGNS)}) ?)?(?P<minus>"
    rf"(?<![\w%])-)?(?P<digits>\d+(?:[.,]\d+)*)(?: ?(?P<scale>{either(_SCALES)})\b(?: de(?= reais| dolares))?)?"
    rf"(?:[ -]?(?P<after>{either(UNITS)})(?!\w|(?<=\$) ?\d))?"
    r"(?:(?<=[a-z]) (?:and|e) (?P<cents>\d{1,2}) (?:cents?|centavos?))?"
)
RANGE = re.compile(r" ?(?:-|to|a|and|e|ate) ?")


@dataclass(frozen=True)
class Value:
    """One value, with its place in the prepared text."""

    kind: str
    key: str = ""
    number: Decimal = Decimal(0)
    unit: str = ""
    start: int = 0
    end: int = 0


def prepare(text: str, *, spelled: bool = True) -> str:
    """Fold plain text, drop its markers and turn number words into digits."""
    text = re.sub(" +", " ", fold(MARKER.sub("", text)))
    text = re.sub(r"\bnoon\b|\bmeio-dia\b", "12:00", text)
    return to_digits(text) if spelled else text


def _decimal(digits: str, portuguese: bool) -> Decimal:
    """Read a number by the separators of its language."""
    group, point = (".", ",") if portuguese else (",", ".")
    if re.fullmatch(rf"[1-9]\d{{0,2}}(?:[{group}]\d{{3}})+(?:[{point}]\d+)?", digits):
        return Decimal(digits.replace(group, "").replace(point, "."))
    *head, tail = re.split("[.,]", digits)
    return Decimal("".join(head) + "." + tail if head else tail)


def _date(year: str | None, month: str, day: str) -> str:
    """Give a date's key, with an empty year where none is written."""
    return f"{year or ''}/{MONTHS.get(month) or int(month)}/{int(day)}"


def _time(hour: str, minute: str | None, half: str | None) -> str:
    """Give a time's key on the 24-hour clock."""
    hours = int(hour) % 12 + 12 * (half == "p") if half and int(hour) <= 12 else int(hour)
    return f"{hours}:{minute or '00'}"


def find(text: str, portuguese: bool, bugs: Bugs = NONE) -> list[Value]:
    """List the values of a prepared text in order."""
    found: list[Value] = []
    rest = text

    def take(kind: str, pattern: str, key: Callable[[re.Match[str]], str]) -> None:
        """Collect one pattern and blank what it matched."""
        nonlocal rest
        found.extend(Value(kind, key(m), start=m.start(), end=m.end()) for m in re.finditer(pattern, rest))
        rest = re.sub(pattern, lambda m: "~" * len(m[0]), rest)

    take("link", r"https?://[^\s\"'<>)]+(?<![.,;:!?])|\b[\w.+-]+@[\w.-]+\w", lambda m: m[0].rstrip("/"))
    take("date", r"\b(\d{4})-(\d\d)-(\d\d)(?:t|\b)", lambda m: _date(m[1], m[2], m[3]))
    take("id", r"\b(?!(?:usd|brl|eur|gbp)-?\d)[a-z]{2,}-?\d\w*(?:-\w+)*", lambda m: m[0])
    day, month = (1, 2) if portuguese else (2, 1)
    take("date", r"\b(\d\d?)/(\d\d?)/(\d{4})\b", lambda m: _date(m[3], m[month], m[day]))
    if portuguese or "values_english_dates_month_first_only" not in bugs:
        take("date", rf"\b{_DAY} (?:de |of )?{_MONTH}{_YEAR}", lambda m: _date(m[3], m[2], m[1]))
    take("date", rf"\b{_MONTH}\.? {_DAY}{_YEAR}", lambda m: _date(m[3], m[1], m[2]))
    take("time", r"\b(\d\d?)(?::(\d\d))? ?([ap])\.?m\b", lambda m: _time(m[1], m[2], m[3]))
    take("time", r"\b(\d\d?)(?::(\d\d)(?::00|h)?|h(\d\d)?(?:min)?)\b", lambda m: _time(m[1], m[2] or m[3], None))
    numbers: list[Value] = []
    for m in _NUMBER.finditer(rest):
        number = _decimal(m["digits"], portuguese).scaleb(_SCALES.get(m["scale"], 0)) + Decimal(m["cents"] or 0) / 100
        unit = UNITS.get(m["after"] or m["before"], "")
        value = Value("number", m["digits"], -number if m["sign"] or m["minus"] else number, unit, m.start(), m.end())
        if numbers and not numbers[-1].unit and RANGE.fullmatch(rest, numbers[-1].end, value.start):
            numbers[-1] = replace(numbers[-1], unit=unit)
        numbers.append(value)
    return sorted(found + numbers, key=lambda value: value.start)


def same(said: Value, known: Value, bugs: Bugs = NONE) -> bool:
    """Tell whether a stated value means a known one."""
    if said.kind != known.kind:
        return False
    if said.kind == "number":
        money = said.unit in MONEY and known.unit in MONEY
        if said.unit and said.unit != known.unit and not (money and "values_any_currency" in bugs):
            return False
        if money and "values_whole_amounts_only" in bugs:
            return int(said.number) == int(known.number)
        if "expected_relative_tolerance" in bugs:
            return abs(said.number - known.number) <= abs(known.number) / 1000
        return said.number == known.number
    if said.kind == "date" and said.key.startswith("/"):
        return known.key.endswith(said.key)
    if said.kind == "time" and "values_twelve_hour_clock" in bugs:
        (hour, minute), (other_hour, other_minute) = said.key.split(":"), known.key.split(":")
        return (int(hour) % 12, minute) == (int(other_hour) % 12, other_minute)
    if said.kind == "link" and "values_link_prefix" in bugs:
        return said.key.startswith(known.key)
    return said.key == known.key


def derived(said: Value, known: Sequence[Value]) -> bool:
    """Tell whether an amount is one step of arithmetic away from the known values."""
    if said.unit not in MONEY:
        return False
    amounts = {value.number for value in known if value.unit == said.unit}
    results = {result for a, b in combinations(amounts, 2) for result in (a + b, abs(a - b))}
    results |= {round(a * rate.number / 100, 2) for a in amounts for rate in known if rate.unit == "%"}
    results |= {a * term.number for a in amounts for term in known if term.unit == "month"}
    return said.number in results


def grounded(said: Value, known: Sequence[Value], bugs: Bugs = NONE) -> bool:
    """Tell whether a value is known or follows from what is known."""
    return any(same(said, value, bugs) for value in known) or derived(said, known)
