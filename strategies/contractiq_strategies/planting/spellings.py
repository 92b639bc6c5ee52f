"""Reads the value that starts at a place in a text, with a template that writes another value in the same way."""

import re
from collections.abc import Callable, Iterable
from decimal import Decimal
from functools import cache

from contractiq_strategies.writing.locales import Locale
from contractiq_strategies.writing.pieces import Piece
from contractiq_strategies.writing.values import Clock, Code, Day, Quantity, Value, ValueKind

SYMBOLS = {
    "US$": "USD", "R$": "BRL", "CA$": "CAD", "C$": "CAD", "A$": "AUD", "$": "USD", "€": "EUR", "£": "GBP", "₹": "INR",
    "¥": "JPY",
}  # fmt: skip
CODES = ("USD", "EUR", "GBP", "BRL", "INR", "JPY", "CAD", "AUD", "CHF", "MXN", "NZD", "SGD")
MEASURES = (
    ("kg", "lb"), ("km", "miles"), ("mg", "g"), ("ml", "l"), ("cm", "mm"), ("GB", "MB"), ("TB", "GB"), ("Mbps", "Kbps"),
    ("°C", "°F"), ("kWh", "MWh"), ("feet", "inches"), ("meters", "yards"), ("cups", "tablespoons"), ("ounces", "grams"),
    ("pounds", "kilograms"),
)  # fmt: skip
"""Units in pairs, either of which is a likely mistake for the other."""

_SHORT_SCALES = {"k": 10**3, "K": 10**3, "m": 10**6, "M": 10**6, "bn": 10**9, "B": 10**9}
_YEARS = range(1900, 2100)
_LARGE = r"(?:hundred|thousand|[mb]illion|dozen|mil|cento|\w+ent[oa]s|milh\w+)"
_POINT = r"(?:point|v[ií]rgula)"
_AFTER_A_LARGE_NUMBER = re.compile(rf"\b{_LARGE}(?: and| e)? \Z", re.IGNORECASE)
_BEFORE_THE_REST = re.compile(rf" (?:{_LARGE}|and a (?:half|quarter)|e mei[oa])\b", re.IGNORECASE)
_END = r"(?![^\W_]|[.,:/]\d)"
_LINK = r"(?:https?://|www\.)[^\s<>\"'`|*()\[\]]*[\w/] | [\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)+"
_PHONE = r"(?:\d-)?(?:\(\d{2,3}\)[ ]?|\d{3}[-.])\d{3,5}[-.]\d{4}"
_IDENTIFIER = r"\#\w*\d\w* | (?=[\w-]{0,40}?\d) (?:[^\W\d]|\d+[A-Z_]) \w* (?:(?<=[A-Z\d])-[A-Z\d]\w*|-\d\w*)* | 0\d{2,}"

Reader = Callable[[re.Match[str]], Value | None]


def _either(words: Iterable[str]) -> str:
    return "|".join(map(re.escape, sorted(set(words), key=lambda word: (-len(word), word))))


def _template(match: re.Match[str], **fields: str) -> str:
    """The matched text, with a field in place of each of the named groups."""
    text, offset = match[0], match.start()
    for name in sorted((name for name in fields if match.groupdict().get(name) is not None), key=match.start)[::-1]:
        text = text[: match.start(name) - offset] + fields[name] + text[match.end(name) - offset :]
    return text


class Spellings:
    """The spellings of one locale, in the order in which they are tried."""

    def __init__(self, locale: Locale) -> None:
        self._locale = locale
        self._months = {name: at % 12 + 1 for at, name in enumerate([*locale.months, *locale.short_months])}
        self._names = {name: code for code, names in locale.words["currencies"].items() for name in names[:2]}
        self._names.pop("pounds", None)  # As likely a weight.
        self._units = {name: unit for unit, names in locale.time_units.items() for name in names}
        self._words = {locale.in_words(Decimal(n), unit): n for n in range(2, 101) for unit in ("", "hour")}
        small = _either([*self._words, *(locale.in_words(Decimal(n), unit) for n in (0, 1) for unit in ("", "hour"))])
        self._more_words = re.compile(rf",? (?:and |e |(?P<point>{_POINT} ))?(?:{small}|{_LARGE})\b")
        self._up_to_a_point = re.compile(rf"\b(?:{small}|{_LARGE}) {_POINT} \Z", re.IGNORECASE)
        group, decimal = re.escape(locale.group_mark), re.escape(locale.decimal_mark)
        self.numeral = re.compile(rf"[1-9][0-9]{{0,2}}(?:{group}[0-9]{{3}}){{1,5}}(?![0-9])(?:{decimal}[0-9]{{1,6}})?"
                                  r"|[0-9]{1,18}(?:[.,][0-9]{1,6})?")  # fmt: skip
        starts = _either([*self._months, *self._words, *CODES, *SYMBOLS])
        self.openers = (
            rf"[0-9(\#] | (?:{starts})(?![^\W\d]) | [$€£₹¥] | https?: | www\. | [^\W\d](?=[\w.+-]{{0,40}}?[\d@])"
        )
        readers = [*self._codes(), *self._dates(), *self._times(), *self._quantities()]
        self._readers = [(re.compile(pattern, re.VERBOSE), reader) for pattern, reader in readers]

    def piece_at(self, text: str, start: int) -> Piece | None:
        if re.search(r"\d[.,:/]\Z", text[max(0, start - 2) : start]) and text[start].isdigit():
            return None  # The rest of a fraction, a ratio or a version.
        for pattern, reader in self._readers:
            if (match := pattern.match(text, start)) and (value := reader(match)):
                if self._is_part_of_a_number(match, value):
                    return None
                is_rigid = "{singular}" in getattr(value, "template", "") or match.groupdict().get("rigid")
                return Piece(match[0], value, is_embedded=bool(is_rigid) or value.write(self._locale) != match[0])
        return None

    def _is_part_of_a_number(self, match: re.Match[str], value: Value) -> bool:
        text, end = match.string, match.end()
        before = text[max(0, match.start() - 30) : match.start()]
        if _BEFORE_THE_REST.match(text, end) or _AFTER_A_LARGE_NUMBER.search(before):
            return True
        if not (isinstance(value, Quantity) and value.is_in_words):
            return False
        rest = self._more_words.match(text, end) if value.kind is ValueKind.NUMBER else None
        return bool(self._up_to_a_point.search(before) or (rest and (rest["point"] or value.scale > 1)))

    def number(self, numeral: str) -> Decimal:
        """A mark with three digits after it is read as the locale has it, and any other as a decimal mark."""
        if re.search(rf"^[1-9]\d{{0,2}}{re.escape(self._locale.group_mark)}\d{{3}}(?!\d)", numeral):
            numeral = numeral.replace(self._locale.group_mark, "")
        return Decimal(numeral.replace(",", "."))

    def _codes(self) -> list[tuple[str, Reader]]:
        return [
            (_LINK, lambda match: Code(ValueKind.LINK, match[0])),
            (_PHONE + _END, lambda match: Code(ValueKind.IDENTIFIER, match[0])),
        ]

    def _dates(self) -> list[tuple[str, Reader]]:
        month, year = rf"(?P<name>{_either(self._months)})\b", r"(?P<y>(?:19|20)\d\d)"
        day = r"(?:(?P<ordinal>\d\d?(?:st|nd|rd|th|º))|(?P<d>\d\d?))"
        first, second = ("m", "d") if self._locale.is_english else ("d", "m")
        patterns = [
            rf"{year}-(?P<m>\d\d)-(?P<d>\d\d)(?!\d)",
            rf"(?P<{first}>\d\d?)/(?P<rigid>(?P<{second}>\d\d?))/{year}{_END}",
            rf"{day}[ ](?:of[ ]|de[ ])?{month}(?:,?[ ](?:de[ ])?{year})?{_END}",
            rf"{month}\.?[ ]{day}(?:,?[ ]{year})?{_END}",
            rf"{month},?[ ](?:of[ ]|de[ ])?{year}{_END}",
        ]
        return [(pattern, self._day) for pattern in patterns]

    def _day(self, match: re.Match[str]) -> Day | None:
        parts = match.groupdict()
        name, digits = parts.get("name"), parts.get("d") or re.sub(r"\D", "", parts.get("ordinal") or "")
        month, day = self._months[name] if name else int(parts["m"]), int(digits) if digits else None
        if not 1 <= month <= 12 or not 1 <= (1 if day is None else day) <= 31:
            return None
        padded = ":02" if not name and len(parts["m"] + digits) == 4 else ""
        fields = {"m": f"{{m{padded}}}", "d": f"{{d{padded}}}", "y": "{y}", "ordinal": "{ordinal}"}
        template = _template(match, name="{name}" if name in self._locale.months else "{short}", **fields)
        return Day(int(parts["y"]) if parts["y"] else None, month, day, template)

    def _times(self) -> list[tuple[str, Reader]]:
        patterns = [
            r"(?P<h>\d\d?)(?::(?P<M>\d\d))?[ ]?(?P<half>[aApP])(?P<rigid>\.)?[mM]\b",
            rf"(?P<H>\d\d?):(?P<M>\d\d?)(?P<rigid>:\d\d)?{_END}",
            *([] if self._locale.is_english else [rf"(?:(?<=às[ ])|(?=\d+h\d))(?P<H>\d\d?)h(?P<minutes>\d\d|){_END}"]),
        ]
        return [(pattern, self._clock) for pattern in patterns]

    @staticmethod
    def _clock(match: re.Match[str]) -> Clock | None:
        parts = match.groupdict()
        half, minute = parts.get("half"), int(parts.get("M") or parts.get("minutes") or 0)
        hour = int(parts["h"]) % 12 + 12 * (half in "pP") if half else int(parts["H"])
        if hour > 23 or minute > 59 or int(parts.get("h") or 0) > 12:
            return None
        fields = {"M": "{M:02}", "minutes": "{minutes}", "half": "{HALF}" if (half or "").isupper() else "{half}"}
        hours = {"H": "{H:02}" if match[0][0] == "0" else "{H}", "h": "{h}" if parts.get("M") else "{h}{minutes}"}
        return Clock(hour, minute, _template(match, **hours, **fields))

    def _quantities(self) -> list[tuple[str, Reader]]:
        words, units = self._locale.words, _either(self._units)
        number = rf"(?P<number>{self.numeral.pattern}|(?:{_either(self._words)})\b)"
        scale = rf"(?P<scale>[ ](?:{_either(words['scales'])})\b|)"
        code, short = rf"(?P<code>{_either(CODES)})", rf"(?P<short>{_either(_SHORT_SCALES)})?"
        # In "fourteen EUR 2,000 instalments", the currency is the second number's.
        no_count = rf"(?!(?:\d\d?|{_either(self._words)})[ ](?:{_either(CODES)}|€)[ ]?\d)"
        currency = rf"(?:{code}|(?P<named>{_either(self._names)})|(?P<sign>€))"
        patterns = {
            rf"(?P<sign>{_either(SYMBOLS)})[ ]?{number}{short}{scale}(?:[ ]{code})?": ValueKind.AMOUNT,
            rf"{code}[ ]?{number}{short}{scale}": ValueKind.AMOUNT,
            rf"{no_count}{number}{scale}[ ]?(?:de[ ])?{currency}": ValueKind.AMOUNT,
            rf"{number}[ ]?(?:%|{_either(words['percent'])})": ValueKind.RATE,
            rf"{number}(?:[ ](?P<unit>{units})|-(?P<singular>{units}))": ValueKind.DURATION,
            rf"{number}[ ]?(?P<measure>{_either(unit for pair in MEASURES for unit in pair)})": ValueKind.MEASURE,
            r"(?P<number>(?P<ordinal>\d{1,3}(?:st|nd|rd|th)))": ValueKind.NUMBER,
        }
        return [
            *((pattern + _END, self._quantity(kind)) for pattern, kind in patterns.items()),
            (
                rf"(?:{_IDENTIFIER}){_END}",
                lambda match: Code(ValueKind.IDENTIFIER, match[0]) if re.search(r"\d", match[0]) else None,
            ),
            (rf"{number}{scale}{_END}", self._quantity(ValueKind.NUMBER)),
        ]

    def _quantity(self, kind: ValueKind) -> Reader:
        def read(match: re.Match[str]) -> Value:
            parts = {name: text or "" for name, text in match.groupdict().items()}
            numeral, is_in_words = parts["number"], parts["number"] in self._words
            number = Decimal(self._words[numeral]) if is_in_words else self.number(numeral.rstrip("stndrh"))
            if kind is ValueKind.NUMBER and match[0].isdecimal() and number in _YEARS:
                return Day(int(number), None, None, "{y}")
            scale = _SHORT_SCALES.get(parts.get("short", "")) or self._locale.words["scales"].get(
                parts.get("scale", "")[1:], 1
            )
            template = _template(
                match,
                number="{ordinal}" if parts.get("ordinal") else "{number}",
                scale="" if parts.get("short") else "{scale}",
                unit="{unit}",
                singular="{singular}",
            )
            # A bare number may be a name or an address, and so gains no separator with its digits.
            is_grouped = kind is not ValueKind.NUMBER if number < 1000 else not numeral[:4].isdecimal()
            return Quantity(kind, number, self._unit(parts), scale, template, is_grouped, is_in_words)

        return read

    def _unit(self, parts: dict[str, str]) -> str:
        currency = parts.get("code") or SYMBOLS.get(parts.get("sign", "")) or self._names.get(parts.get("named", ""))
        return currency or self._units.get(parts.get("unit") or parts.get("singular", "")) or parts.get("measure", "")


@cache
def spellings(locale: Locale) -> Spellings:
    return Spellings(locale)
