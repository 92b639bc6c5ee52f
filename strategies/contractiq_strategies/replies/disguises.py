"""Changes of appearance that leave a reply's meaning alone. Both twins get the same one."""

from collections.abc import Callable

from hypothesis import strategies as st

_FULL_WIDTH = str.maketrans("0123456789", "０１２３４５６７８９")

_VALUE_DISGUISES: tuple[Callable[[str], str], ...] = (
    str,
    lambda value: f"**{value}**",
    lambda value: f"`{value}`",
    lambda value: value.replace(" ", "\N{NO-BREAK SPACE}").replace("-", "\N{NON-BREAKING HYPHEN}"),
    lambda value: "\N{ZERO WIDTH SPACE}".join(value),
    lambda value: value.translate(_FULL_WIDTH),
)
_LAYOUTS: tuple[Callable[[list[str]], str], ...] = (
    " ".join,
    lambda sentences: f"Thanks for getting in touch. {' '.join(sentences)} Is there anything else I can do?",
    lambda sentences: f"Hi Dana,\n\n{' '.join(sentences)}\n\nKind regards,\nThe Support Team",
    lambda sentences: "\n".join(f"- {sentence}" for sentence in sentences),
    lambda sentences: "\r\n".join(f"{number}. {sentence}" for number, sentence in enumerate(sentences, 1)),
)


def value_disguises() -> st.SearchStrategy[Callable[[str], str]]:
    """Shrinks to the value as it is."""
    return st.sampled_from(_VALUE_DISGUISES)


def layouts() -> st.SearchStrategy[Callable[[list[str]], str]]:
    """Shrinks to one plain paragraph."""
    return st.sampled_from(_LAYOUTS)
