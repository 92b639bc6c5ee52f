"""Cuts plain prose into sentences."""

import re
from collections.abc import Iterator

from contractiq_eval.prose.lexicons.mentions import ABBREVIATIONS

_BULLET = re.compile(r"[ >]*+(?:(?:[-+•×]|\d\d?[.)]|#+) +(?:\[[ xX]\] +)?)?")
_END = re.compile(r"""(?<![.!?])[.!?]++["”')]*+(?: ?\[[^\[\]]{1,40}\](?!\())*+(?= ++(?P<next>.))""")
_LAST_WORD = re.compile(r"[^\W_]*\Z")
_LONGEST_ABBREVIATION = 8
_SHORT_FORM = re.compile(r"[a-z]|[A-Z][a-z]{1,3}")
"""As in "i.e." and "Ave.". After any other word, a small letter only shows a writer who uses no capitals."""
_BEFORE_A_NUMBER = frozenset({"no", "set", "out", "ago", "mar", "dez", "art"})


def split_sentences(folded: str) -> Iterator[str]:
    """A heading, a list item and a table row each count as one. Bullets go, and a marker stays with what it follows."""
    for line in folded.splitlines():
        start = match.end() if (match := _BULLET.match(line)) else 0
        ends = [end.end() for end in _END.finditer(line, start) if _ends_a_sentence(end)]
        for first, stop in zip([start, *ends], [*ends, len(line)], strict=True):
            if any(map(str.isalnum, sentence := line[first:stop].strip())):
                yield sentence


def _ends_a_sentence(end: re.Match[str]) -> bool:
    if end[0] != ".":
        return True
    word = _LAST_WORD.findall(end.string[max(0, end.start() - _LONGEST_ABBREVIATION) : end.start()])[0]
    is_an_initial = len(word) == 1 and word.isupper()
    is_numbered = word.lower() in _BEFORE_A_NUMBER and end["next"].isdecimal()
    is_cut_short = end["next"].islower() and _SHORT_FORM.fullmatch(word)
    return not (is_cut_short or is_an_initial or is_numbered or word.lower() in ABBREVIATIONS)
