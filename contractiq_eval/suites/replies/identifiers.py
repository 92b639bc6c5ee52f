"""Finds order numbers, codes, links, addresses and phone numbers, whose digits are not quantities."""

import re
from dataclasses import dataclass
from itertools import zip_longest

from contractiq_eval.prose.document import Document
from contractiq_eval.prose.tokens import NAME
from contractiq_eval.prose.values import Number
from contractiq_eval.suites.replies import words

_ADDRESS = re.compile(r"(?P<scheme>https?://)?(?P<site>[\w.+@-]+)(?::\d+)?(?:[/?][^\s<>()\[\]\"“”|]*)?")
_PHONE = re.compile(r"(?<![\w-])\d+(?:\)?[ .-]\(?\d{3,}){2,}")
_TOKEN = re.compile(r"([#$€£¥]?\w+(?:(?:-|[.,](?=\d))\w+)*|[.,!?])")
_FIGURE = re.compile(r"(?!0\d\d)[\d,]+(?:\.\d+)?(?:[a-z]*|[A-Z]{2,})")
"""Such as 35.00, 3rd and 10GB, but not 00482 or 14C."""
_CAPITALS = re.compile(r"[A-Z]{4,}")
_SPACED_CODE = re.compile(r"\b[A-Z]+ \d+")
_VERSION = re.compile(r"[vV]?(\d+\.[\d.]+)")
_GROUP = re.compile(r"^[a-z]+(?=\d+$)|[a-z\d]+")
_MOST_GROUPS_IN_A_TAIL = 3
_PUNCTUATION = ".,;:!?'"
_BLANK = f" {NAME} "


@dataclass(frozen=True, slots=True)
class Identifier:
    """`code` has no case and no separators. `short_forms` are what people shorten it to: 48213 for ORD-48213."""

    code: str
    short_forms: tuple[str, ...] = ()


Taken = tuple[list[tuple[Identifier, str]], str]
"""Each identifier with its words, and the text without them."""


def take_identifiers(text: str) -> Taken:
    addresses, rest = _take_addresses(text)
    phones = [(_code(number), number) for number in _PHONE.findall(rest)]
    codes, rest = _take_codes(_PHONE.sub(_BLANK, rest))
    return addresses + phones + codes, rest


def possible_codes(text: str) -> list[Identifier]:
    """What a reply may rightly go on to write as a code, such as FREESHIP and ORD 48213."""
    return [_code(written) for pattern in (_CAPITALS, _SPACED_CODE) for written in pattern.findall(text)]


def _take_addresses(text: str) -> Taken:
    found = []

    def take(match: re.Match[str]) -> str:
        host = match["site"].lower().rstrip(_PUNCTUATION)
        name, _, domain = host.rpartition(".")
        if not (match["scheme"] or (name and ("@" in name or domain in words.TOP_LEVEL_DOMAINS))):
            return match[0]
        written = match[0].rstrip(_PUNCTUATION)
        address = written.removeprefix(match["scheme"] or "").lower().removeprefix("www.").removesuffix("/")
        # A link often ends in the tracking number that a reply then gives by itself.
        last_part = address.replace("=", "/").split("/")[-1]
        found.append((Identifier(address, (host.split("@")[-1].removeprefix("www."), _code(last_part).code)), written))
        return _BLANK

    return found, _ADDRESS.sub(take, text)


def _take_codes(text: str) -> Taken:
    pieces = _TOKEN.split(text)
    tokens, found, cue = pieces[1::2], [], None
    for place, (token, following) in enumerate(zip_longest(tokens, tokens[1:], fillvalue=".")):
        if _is_a_code(token, cue, following):
            version = _VERSION.fullmatch(token)
            found.append((Identifier(version[1]) if version else _code(token), token))
            pieces[2 * place + 1] = _BLANK
        if token != "is":
            cue = token.lower()
    return found, "".join(pieces)


def _is_a_code(token: str, cue: str | None, following: str) -> bool:
    """`cue` is the word before it."""
    if not any(map(str.isdecimal, token)):
        return cue in words.NAME_A_WORD and bool(_CAPITALS.fullmatch(token))
    if token.startswith(("$", "€", "£", "¥")):
        return False
    if _is_a_measure(token):
        is_named = cue in words.NAME_A_NUMBER or (cue in words.MAY_NAME_A_NUMBER and following in words.FOLLOW_A_NAME)
        return is_named and token.isdecimal()
    return not _is_a_quantity(token)


def _is_a_measure(token: str) -> bool:
    """A figure or a range of two, with any words after it: 2-step, 3-5 and 3-to-5-day, but not 48213-02."""
    first, *rest = token.split("-")
    match [part for part in rest if not part.isalpha()]:
        case []:
            return bool(_FIGURE.fullmatch(first))
        case [second]:
            return bool(_FIGURE.fullmatch(first) and _FIGURE.fullmatch(second)) and _whole_digits(
                first
            ) <= _whole_digits(second)
    return False


def _whole_digits(figure: str) -> int:
    return sum(map(str.isdecimal, figure.partition(".")[0]))


def _is_a_quantity(token: str) -> bool:
    """Such as 2026-03-03 and USD35."""
    quantities = Document(token).quantities
    return any(not isinstance(quantity.value, Number) and str(quantity.span) == token for quantity in quantities)


def _code(written: str) -> Identifier:
    groups = _GROUP.findall(written.lower())
    tails = ("".join(groups[-length:]) for length in range(1, _MOST_GROUPS_IN_A_TAIL + 1))
    return Identifier("".join(groups), tuple(tails))
