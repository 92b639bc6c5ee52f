"""Finds order numbers, codes, links, addresses and phone numbers, whose digits are not quantities."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import TypeAlias

from contractiq_eval.prose.document import Document
from contractiq_eval.prose.lexicons import mentions as words
from contractiq_eval.prose.values import Number

_ADDRESS = re.compile(r"(?P<scheme>https?://)?(?P<site>[\w.+@-]+)(?::\d+)?(?:[/?][^\s<>()\[\]\"“”|]*)?")
_PHONE = re.compile(r"(?<![\w.-])(?!\d{1,3}(?:[ .]\d{3})+(?:[.,]\d\d)?(?![ .-]?\d))\d+(?:\)?[ .-]\(?\d{3,}){2,}")
_TOKEN = re.compile(r"([#$€£¥₹¤]?\w+(?:(?:-|[.,](?=\d))\w+)*|[.,!?])")
_FIGURE = re.compile(r"(?!0\d\d|\d{16})(?:[\d,]+(?:\.\d+)?|\d{1,3}(?:\.\d{3})+(?:,\d+)?)(?:[a-z]*|[A-Z]{2,})")
"""Such as 35.00, 3rd and 10GB, but not 00482, 14C or the digits of a bar code."""
_SPACED_THOUSANDS = re.compile(r"[$€£¥₹]?\d{1,3} \d{3}(?:[.,]\d\d)?")
"""The 000 of "35 000" is no code."""
_CAPITALS = re.compile(r"[A-Z]{4,}")
_SPACED_CODE = re.compile(r"\b[A-Z]+ \d+|\b[A-Za-z]+ \d\d?\b")
_VERSION = re.compile(r"[vV]?(\d+\.[\d.]+)")
_GROUP = re.compile(r"^[a-z]+(?=\d+$)|[a-z\d]+")
_MOST_GROUPS_IN_A_TAIL = 3
_PUNCTUATION = ".,;:!?'"


@dataclass(frozen=True, slots=True)
class Identifier:
    """`code` has no case and no separators. `short_forms` are what people shorten it to: 48213 for ORD-48213."""

    code: str
    short_forms: tuple[str, ...] = ()


Found: TypeAlias = Iterator[tuple[Identifier, int, int]]
"""Each identifier, with where it starts and ends."""


def find_addresses(text: str) -> Found:
    """Links and e-mail addresses."""
    for match in _ADDRESS.finditer(text):
        host = match["site"].lower().rstrip(_PUNCTUATION)
        name, _, domain = host.rpartition(".")
        if match["scheme"] or (name and ("@" in name or domain in words.TOP_LEVEL_DOMAINS)):
            written = match[0].rstrip(_PUNCTUATION)
            address = written.removeprefix(match["scheme"] or "").lower().removeprefix("www.").removesuffix("/")
            # A link often ends in the tracking number that a reply then gives by itself.
            last_part = address.replace("=", "/").split("/")[-1]
            short_forms = host.split("@")[-1].removeprefix("www."), as_code(last_part).code
            yield Identifier(address, short_forms), match.start(), match.start() + len(written)


def find_phone_numbers(text: str) -> Found:
    return ((as_code(match[0]), *match.span()) for match in _PHONE.finditer(text))


def find_codes(text: str) -> Found:
    tokens, cue = list(_TOKEN.finditer(text)), None
    for token, following in zip(tokens, [*(token[0] for token in tokens[1:]), "."], strict=False):
        if _is_a_code(token[0], cue, following) and not _SPACED_THOUSANDS.fullmatch(f"{cue} {token[0]}"):
            version = _VERSION.fullmatch(token[0])
            yield Identifier(version[1]) if version else as_code(token[0]), *token.span()
        if token[0] != "is":
            cue = token[0].lower()


def possible_codes(text: str) -> list[Identifier]:
    """What a reply may rightly go on to write as a code, such as FREESHIP, ORD 48213 and omega 3."""
    return [as_code(written) for pattern in (_CAPITALS, _SPACED_CODE) for written in pattern.findall(text)]


def _is_a_code(token: str, cue: str | None, following: str) -> bool:
    """`cue` is the word before it."""
    if not any(map(str.isdecimal, token)):
        return cue in words.NAME_A_WORD and bool(_CAPITALS.fullmatch(token))
    if token.startswith(tuple("$€£¥₹¤")):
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


def as_code(written: str) -> Identifier:
    groups = _GROUP.findall(written.lower())
    tails = ("".join(groups[-length:]) for length in range(1, _MOST_GROUPS_IN_A_TAIL + 1))
    return Identifier("".join(groups), tuple(tails))
