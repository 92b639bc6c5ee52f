"""Lists the slips of the keyboard by which a word of the grammar may still be known."""

from collections.abc import Iterator

_SHORTEST = 7
"""A slip in a shorter word too often gives another word: "filed", "field"."""
_SOUND_ALIKE = "csz"


def misspellings(word: str) -> Iterator[str]:
    """One inner letter is dropped, doubled, swapped with the next, or changed for one that sounds like it."""
    for at in range(1, len(word) - 1) if len(word) >= _SHORTEST else ():
        before, letter, after = word[:at], word[at], word[at + 1 :]
        yield before + after
        yield before + letter * 2 + after
        yield before + after[0] + letter + after[1:]
        if letter in _SOUND_ALIKE:
            yield from (before + other + after for other in _SOUND_ALIKE)
