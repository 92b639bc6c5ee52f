"""Ways to write the same words differently. Each list shrinks toward its first entry, which changes nothing."""

import re
import textwrap
from collections.abc import Callable

from hypothesis import strategies as st

Disguise = Callable[[str], str]

_NUMBER_WORDS = {"3": "three", "5": "five", "14": "fourteen", "21": "twenty-one", "30": "thirty", "60": "sixty"}
_FULL_WIDTH = str.maketrans("0123456789", "０１２３４５６７８９")


def _spell_counts(text: str) -> str:
    return re.sub(r"(?<= )\d+(?=[ -](?:calendar|business))", lambda count: _NUMBER_WORDS.get(count[0], count[0]), text)


_FORMS: tuple[Disguise, ...] = (
    lambda text: text,
    lambda text: re.sub(r"\$[\d,]*\d(?![.,]?\d)", r"\g<0>.00", text),
    lambda text: re.sub(r"(?<=\d),(?=\d{3})", "", text),
    lambda text: text.replace("ORD-", "ORD"),
    _spell_counts,
)
_TYPOGRAPHY: tuple[Disguise, ...] = (
    lambda text: text,
    lambda text: re.sub(r"(?<= )\$?\d+(?:[.,]\d+)*", r"**\g<0>**", text),
    lambda text: textwrap.fill(text, 28, break_long_words=False, break_on_hyphens=False),
    lambda text: text.replace(" ", "\u00a0"),
    lambda text: text.replace("'", "’"),
    lambda text: re.sub(r"(?<=\w)(?=\w\b)", "\u200b", text),
    lambda text: text.translate(_FULL_WIDTH),
    lambda text: text.replace(". ", "."),
    str.upper,
)


@st.composite
def disguises(draw: st.DrawFn) -> Disguise:
    """A way to write numbers, followed by a way to set the type."""
    form, typography = draw(st.sampled_from(_FORMS)), draw(st.sampled_from(_TYPOGRAPHY))
    return lambda text: typography(form(text))
