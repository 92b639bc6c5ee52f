"""Find values in text and compare them by value."""

import itertools
import re
from dataclasses import dataclass, replace
from decimal import Decimal

from .records import Bugs
from .text import NUMERIC_MARKER, fold
from .words import SCALES, to_digits

MONTH_NAMES = (
    "january|jan|janeiro february|feb|fevereiro|fev march|mar|marco april|apr|abril|abr may|maio june|jun|junho "
    "july|jul|julho august|aug|agosto september|sept|sep|setembro october|oct|outubro november|nov|novembro "
    "december|dec|dezembro"
)
MONTHS = {name: n for n, group in enumerate(MONTH_NAMES.split(), 1) for name in group.split("|")}
MONTH = rf"(?P<m>{'|'.join(MONTHS)})\b\.?"
DAY = r"(?P<d>\d+)(?:st|nd|rd|th|o)?\b"
YEAR = r"(?:(?:,| de)? (?P<y>\d{4,5})\b)?"
DATES = (
    r"\b(?P<y>\d{4})-(?P<m>\d\d)-(?P<d>\d\d)(?:t|\b)",
    r"\b(?P<a>\d\d?)[/.-](?P<b>\d\d?)[/.-](?P<y>\d{4})\b",
    rf"\b{DAY} (?:de |of )?{MONTH}{YEAR}",
    rf"\b{MONTH} {DAY}{YEAR}",
)
TIME = r"\b(\d\d?)(?::(\d\d))? ?([ap])m\b|\b(\d\d?)(?::(\d\d)(?::00)?h?|h(\d\d)?(?:min)?)\b"
LINK = r"(?:https?://|www\.)[^\s<>\"|)\]]*[^\s<>\"|)\].,;:!?']|[\w.+-]+@[\w-]+(?:\.[\w-]+)+"
IDENTIFIER = r"\b(?!usd|brl|eur|gbp)[a-z]+[-_]?\d[a-z\d]*(?:[-_][a-z\d]+)*\b"
CURRENCIES = {"USD": r"us\$|\$|usd|(?:us )?dollars?|dolar(?:es)?", "BRL": r"r\$|brl|reais|real"}
CURRENCIES |= {"EUR": "€|euros?|eur", "GBP": "£|gbp|pounds?|libras?", "other": r"ca?\$|a\$|cad|aud|¥|jpy|chf|mxn"}
UNITS = CURRENCIES | {
    "%": "%|percent|per cent|por cento",
    "minute": "minutes?|minutos?|mins?",
    "hour": "hours?|horas?|hrs?",
    "day": "(?:business |working |calendar )?days?|dias?(?: uteis)?|diarias?",
    "week": "weeks?|semanas?",
    "month": "months?|mes(?:es)?",
    "year": "years?|anos?",
    "mile": "miles?|milhas?",
    "km": "km|kilomet(?:er|re)s?|quilometros?",
    "gallon": "gallons?",
    "litre": "lit(?:er|re|ro)s?",
    "cent": "cents?|centavos?",
}
MINUTES = {"minute": 1, "hour": 60, "day": 1440, "week": 10080}
FACTORS = SCALES | {"k": 10**3, "m": 10**6, "mi": 10**6, "bn": 10**9}
UNIT = "|".join(UNITS.values())
NUMBER = re.compile(
    rf"(?P<sign>(?<![\w%])(?<!\d )-|minus |negative |menos (?=r\$))?"
    rf"(?:(?<![a-z])(?P<cur>(?:us|r|ca?|a)?\$|usd|brl|eur|gbp|cad|[€£¥]) ?(?P<neg>-)?)?"
    rf"(?P<n>\d+(?:[.,]\d+)*)(?: ?(?P<scale>{'|'.join(FACTORS)})\b(?: de(?= rea| dol))?)?"
    rf"(?:[ -]?(?P<unit>{UNIT})(?![a-z])(?!(?<=\$) ?\d))?(?:(?: per | an? | por | ao | ?/ ?)(?P<per>{UNIT})\b)?"
)
RANGE = re.compile(r" ?(?:-|to|a|ate) ?")


@dataclass(frozen=True)
class Value:
    """A value with its place in the prepared text."""

    kind: str
    start: int
    end: int
    number: Decimal = Decimal(0)
    unit: str = ""
    per: str = ""
    key: str = ""


def prepare(text: str, bugs: Bugs = frozenset()) -> str:
    """Fold visible text, drop its markers and spell its numbers in digits."""
    text = fold(NUMERIC_MARKER.sub("", text))
    text = re.sub(r"\b(?:noon|meio-dia)\b", "12:00", text)
    return text if "expected_misses_number_words" in bugs else to_digits(text)


def _unit(word: str | None) -> str:
    """Name the unit that a word spells."""
    return next((name for name, pattern in UNITS.items() if re.fullmatch(pattern, word or "")), "")


def _decimal(digits: str, portuguese: bool) -> Decimal:
    """Read digits with the separators of the given language."""
    *head, last = re.split(r"[.,]", digits)
    marks = re.findall(r"[.,]", digits)
    if not head or (len(last) == 3 and set(marks) == {"." if portuguese else ","}):
        return Decimal("".join([*head, last]))
    return Decimal("".join(head) + "." + last)


def _date(match: re.Match[str], portuguese: bool) -> str:
    """Spell a date as month, day and optional year."""
    parts = match.groupdict()
    if "a" in parts:
        day, month = (parts["a"], parts["b"]) if portuguese or int(parts["a"]) > 12 else (parts["b"], parts["a"])
    else:
        day, month = parts["d"], parts["m"]
    return f"{MONTHS.get(month) or int(month)}/{int(day)}/{parts['y'] or ''}"


def read(text: str, portuguese: bool) -> list[Value]:
    """List the values of prepared text in order."""
    found: list[Value] = []
    rest = text

    def take(kind: str, match: re.Match[str], key: str = "", number: int = 0) -> None:
        """Keep a value and blank its place."""
        nonlocal rest
        found.append(Value(kind, match.start(), match.end(), Decimal(number), key=key))
        rest = rest[: match.start()] + "~" * len(match[0]) + rest[match.end() :]

    for match in re.finditer(LINK, rest):
        take("link", match, match[0].rstrip("/"))
    for match in re.finditer(IDENTIFIER, rest):
        take("id", match, match[0])
    for pattern in DATES:
        for match in re.finditer(pattern, rest):
            take("date", match, _date(match, portuguese))
    for match in re.finditer(TIME, rest):
        hour = int(match[1] or match[4])
        if match[3] and hour <= 12:
            hour = hour % 12 + 12 * (match[3] == "p")
        take("time", match, number=hour * 60 + int(match[2] or match[5] or match[6] or 0))
    for match in NUMBER.finditer(rest):
        unit = _unit(match["cur"]) or _unit(match["unit"])
        if match["cur"] == "$" and _unit(match["unit"]) in CURRENCIES:
            unit = _unit(match["unit"])
        number = _decimal(match["n"], portuguese) * FACTORS.get(match["scale"], 1)
        if unit == "cent":
            number, unit = number / 100, "BRL" if portuguese else "USD"
        number = -number if match["sign"] or match["neg"] else number
        found.append(Value("number", match.start(), match.end(), number, unit, _unit(match["per"])))
    found.sort(key=lambda value: value.start)
    for index, (low, high) in enumerate(itertools.pairwise(found)):
        if low.kind == high.kind == "number" and not low.unit and is_range(text, low, high):
            found[index] = replace(low, unit=high.unit)
    return found


def is_range(text: str, low: Value, high: Value) -> bool:
    """Tell whether two neighbouring values are the ends of a range."""
    gap = text[low.end : high.start]
    between = gap in (" and ", " e ") and text[: low.start].endswith(("between ", "entre "))
    return low.kind == high.kind and (between or bool(RANGE.fullmatch(gap)))


def same(said: Value, known: Value, bugs: Bugs = frozenset()) -> bool:
    """Tell whether a stated value equals a known one."""
    if said.kind != known.kind:
        return False
    if said.kind == "link" and "values_link_matches_by_prefix" in bugs:
        return said.key.startswith(known.key)
    if said.kind == "date":
        (day, year), (known_day, known_year) = said.key.rsplit("/", 1), known.key.rsplit("/", 1)
        return day == known_day and (year in ("", known_year) or "values_ignores_year" in bugs)
    if said.kind == "time" and "values_ignores_am_pm" in bugs:
        return said.number % 720 == known.number % 720
    if said.kind != "number":
        return (said.key, said.number) == (known.key, known.number)
    if said.per and known.per and said.per != known.per:
        return False
    if said.unit in MINUTES and known.unit in MINUTES:
        return said.number * MINUTES[said.unit] == known.number * MINUTES[known.unit]
    money = said.unit in CURRENCIES and known.unit in CURRENCIES
    if said.unit and known.unit and said.unit != known.unit and not (money and "values_ignores_currency" in bugs):
        return False
    if said.unit in CURRENCIES and "values_truncates_cents" in bugs:
        return int(said.number) == int(known.number)
    if "expected_relative_tolerance" in bugs:
        return abs(said.number - known.number) <= abs(known.number) / 100
    return said.number == known.number
