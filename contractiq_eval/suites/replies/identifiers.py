"""Finds order numbers, codes, links, addresses and phone numbers, whose digits are not quantities."""

import re
from dataclasses import dataclass, field

from contractiq_eval.prose.document import Document
from contractiq_eval.prose.values import Number

_IDENTIFIER = re.compile(
    r"""
    (?<![\w$€£¥]) (?<!\d[.,:]) (?:
      (?P<address> (?<![.+-]) (?:
          [\w.+-]++ @ [\w-]+ (?:\.[\w-]+)+
        | (?: (?i:https?://|www\.) [\w-]++ (?:\.[\w-]++)* (?::\d+)?
            | (?:[\w-]++\.)+ (?:com|net|org|io|co|app|dev|ai|shop|store|gov|edu|uk|de|br|ca|au|example|test) \b )
          (?: [/?] [^\s<>()\[\]"“”|]* )? ))
    | (?P<phone> (?:\+\d{1,3}[ .-]?)? (?: \(\d{2,4}\)[ .-]? | \d{2,4}[ .-] ) \d{3,4} (?:[ .-]\d{3,4}){1,2} (?![\w-]) )
    | (?P<code> \#? [A-Za-z\d]++ (?: (?:[-_]|\.(?=\d)) [A-Za-z\d]++ )*+ )
    )
    """,
    re.VERBOSE,
)
_FIGURE = r"(?:0|[1-9]\d{0,3})(?:\.\d+)?(?:[a-z]*|[A-Z]{2,3})"
_MEASURE = re.compile(rf"(?:[1-9]\d*(?:\.\d+)?|0\d|{_FIGURE}(?:-(?:to-)?{_FIGURE})?)(?:-[A-Za-z]+)*")
"""Such as 35.00, 3rd, 10GB, 3-5 and 2-step."""
_NAMES_A_NUMBER = re.compile(r"\b(?:seat|room|gate|number|version|ending in) $", re.IGNORECASE)
_MAY_NAME_A_NUMBER = re.compile(r"\b(?:order|ticket|invoice|case) $", re.IGNORECASE)
_ENDS_A_NAME = re.compile(r"[.;:!?)]|, |$| (?:is|was|has|had|will)\b")
"""Tells "order 42 is late" from "order 2 more"."""
_NAMES_A_WORD = re.compile(r"\b(?:code|coupon|voucher|reference)(?: is|:)? [\"“']?$", re.IGNORECASE)
_LONGEST_CUE = 16
_CAPITALS = re.compile(r"\b[A-Z]{4,}\b")
_SPACED_CODE = re.compile(r"\b[A-Z]{2,} \d+\b")
_VERSION = re.compile(r"v?(\d+(?:\.\d+)+)", re.IGNORECASE)
_GROUP = re.compile(r"^[a-z]+(?=\d+$)|[a-z\d]+")
_MOST_GROUPS_IN_A_TAIL = 3


@dataclass(frozen=True, slots=True)
class Identifier:
    """`code` has no case and no separators. `short_forms` are what people shorten it to: 48213 for ORD-48213."""

    code: str
    short_forms: frozenset[str] = field(default=frozenset(), compare=False)


def take_identifiers(text: str) -> tuple[list[tuple[Identifier, str]], str]:
    """Each identifier with its words, and the text without them."""
    found: list[tuple[Identifier, str]] = []

    def take(match: re.Match[str]) -> str:
        if match["code"] and not _is_a_code(match):
            return match[0]
        words = match[0].rstrip(".,;:!?'")
        if version := match["code"] and _VERSION.fullmatch(words):
            found.append((Identifier(version[1]), words))
        else:
            found.append((_address(words) if match["address"] else _code(words), words))
        return " § "

    return found, _IDENTIFIER.sub(take, text)


def possible_codes(text: str) -> list[Identifier]:
    """What a reply may rightly go on to write as a code, such as FREESHIP and ORD 48213."""
    return [_code(words) for pattern in (_CAPITALS, _SPACED_CODE) for words in pattern.findall(text)]


def _is_a_code(match: re.Match[str]) -> bool:
    word, text = match[0], match.string
    before = max(0, match.start() - _LONGEST_CUE), match.start()
    if not any(map(str.isdecimal, word)):
        return bool(_CAPITALS.fullmatch(word) and _NAMES_A_WORD.search(text, *before))
    if _MEASURE.fullmatch(word):
        is_named = _NAMES_A_NUMBER.search(text, *before) or (
            _MAY_NAME_A_NUMBER.search(text, *before) and _ENDS_A_NAME.match(text, match.end())
        )
        return word.isdecimal() and bool(is_named)
    return not _is_a_quantity(word)


def _is_a_quantity(word: str) -> bool:
    """Such as 2026-03-03 and USD35."""
    quantities = Document(word).quantities
    return any(not isinstance(quantity.value, Number) and str(quantity.span) == word for quantity in quantities)


def _code(words: str) -> Identifier:
    groups = _GROUP.findall(words.lower())
    tails = ("".join(groups[-length:]) for length in range(1, _MOST_GROUPS_IN_A_TAIL + 1))
    return Identifier("".join(groups), frozenset(tails))


def _address(words: str) -> Identifier:
    address = re.sub(r"^(?:https?://)?(?:www\.)?", "", words.lower()).rstrip("/")
    host = address.partition("/")[0].rpartition("@")[2]
    # A link often holds the tracking number that a reply then gives by itself.
    return Identifier(address, frozenset({host, _code(re.split("[/=]", address)[-1]).code}))
