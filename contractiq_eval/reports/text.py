"""Makes hostile text harmless to show."""

import re

# Python calls these printable, yet they draw nothing: fillers, variation selectors and the blank Braille pattern.
_BLANK = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\u3164\ufe00-\ufe0f\uffa0\ufffc\U000e0100-\U000e01ef]"
)
# CI servers obey these in a log: `::error`, `##[group]`, `##vso[...]`, `##teamcity[...]` and `[[ATTACHMENT|file]]`.
_CI_COMMAND = re.compile(r"^ *:(?=:)|#(?=#\w*\[)|\[(?=\[ATTACHMENT\|)", re.MULTILINE)


def spelt(character: str) -> str:
    return f"<U+{ord(character):04X}>"


def visible(text: str) -> str:
    """Spell out, as `<U+200B>`, every character that shows nothing or steers a terminal or a CI log.

    Line breaks stay.
    """
    if not text.isprintable():
        text = "".join(c if c.isprintable() or c == "\n" else spelt(c) for c in text)
    text = _BLANK.sub(lambda match: spelt(match[0]), text)
    return _CI_COMMAND.sub(lambda match: match[0][:-1] + spelt(match[0][-1]), text)


def one_line(text: str) -> str:
    """Visible text for a place that has no room for a line break."""
    return visible(text.replace("\n", "↵"))


def clipped(text: str, limit: int) -> str:
    return text if len(text) <= limit else f"{text[:limit]}… ({len(text) - limit:,} more characters)"
