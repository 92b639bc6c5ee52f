r"""Joins the lines of a paragraph that was wrapped to a width, as mail and terminals do.

>>> unwrapped("The annual fee comes to EUR\n75 in all.\n\nKind regards,\nDana")
'The annual fee comes to EUR 75 in all.\n\nKind regards,\nDana'
"""

import re
from itertools import pairwise

_WIDTHS = range(24, 121)
_PARAGRAPH = re.compile(r"(?:.*\S.*\n)+.*\S.*|.+")
_STANDS_ALONE = re.compile(r"\s*(?:#|\||```)|\S*\s*\Z")
"""A heading, a row or a fence has no second line. Nor is a line of one word known to be full."""
_OPENS_A_BLOCK = re.compile(r"\s*(?:[-+*•] |[#|>]|```|1[.)] |[^:.!?]{1,30}:(?!\S))")
_NUMBERED = re.compile(r"\s*\d+[.)] ")
_LAST_STOP = re.compile(r"[.!?]\W{0,8}\Z")


def unwrapped(text: str) -> str:
    return _PARAGRAPH.sub(lambda paragraph: _joined(paragraph[0].split("\n")), text) if "\n" in text else text


def _joined(lines: list[str]) -> str:
    """A list with no bullets has no last stop. As in Markdown, a numbered one starts at 1 or with its paragraph."""
    is_prose = _LAST_STOP.search(lines[-1]) is not None
    parts, is_numbered = [lines[0]], bool(_NUMBERED.match(lines[0]))
    for line, following in pairwise(lines):
        has_a_number = bool(_NUMBERED.match(following))
        opens = bool(_OPENS_A_BLOCK.match(following)) or (has_a_number and is_numbered)
        is_numbered |= opens and has_a_number
        runs_on = not opens and (is_prose or following.lstrip()[:1].islower()) and _is_full(line, following)
        parts += [" " if runs_on else "\n", following]
    return "".join(parts)


def _is_full(line: str, following: str) -> bool:
    """Whether the next word would have made it longer than the next line, which did fit."""
    word, *rest = following.split()
    needed = len(line) + 1 + len(word)
    is_wrapped = needed >= _WIDTHS.start and len(line) < _WIDTHS.stop and (needed > len(following) or not rest)
    return is_wrapped and not _STANDS_ALONE.match(line)
