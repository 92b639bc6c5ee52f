"""Gives one spelling to characters that read alike, and finds the way back to the original text."""

import unicodedata
from itertools import accumulate

_SPELLINGS = {
    "'‘’‚‛′´ʼ": "'",
    "“„«": "“",
    "”»″": "”",
    "‐‑‒–−": "-",
    "—―": " - ",
    "【": "[",
    "】": "]",
    "\u2028\u2029\x85\v\f": "\n",
    "\t_": " ",
    # Emphasis, Markdown's escape, ordinal signs and footnote digits.
    "*`\\\rºª°⁰¹²³⁴⁵⁶⁷⁸⁹": "",
    "½": " 1/2",
    "¼": " 1/4",
    "¾": " 3/4",
    "⅓": " 1/3",
}
_LOOK_ALIKES = str.maketrans("аеіорсухАВЕКМНОРСТХο", "aeiopcyxABEKMHOPCTXo")
_INVISIBLE = ("Mn", "Me", "Cf")


class _Folds(dict[int, str]):
    """A table for `str.translate` that works out each character when it is first seen."""

    def __missing__(self, code: int) -> str:
        parts = unicodedata.normalize("NFKD", chr(code)).translate(_LOOK_ALIKES)
        visible = (part for part in parts if unicodedata.category(part) not in _INVISIBLE)
        self[code] = "".join(str(unicodedata.decimal(part, part)) for part in visible)
        return self[code]


_FOLDS = _Folds({ord(character): spelling for group, spelling in _SPELLINGS.items() for character in group})


def fold(text: str) -> str:
    """Drops accents, emphasis and invisible characters, and makes digits, spaces and dashes plain. Keeps case."""
    return text.translate(_FOLDS)


def folded_lengths(text: str) -> list[int]:
    """For each character, how long the folded text is up to and including it."""
    return list(accumulate(map(len, map(_FOLDS.__getitem__, map(ord, text)))))
