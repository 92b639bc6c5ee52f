"""Edits to the prose of a recorded answer, of which nothing is known but that it is correct."""

import re

from contractiq_strategies.contract.writing.phrasebook import Phrasebook
from contractiq_strategies.contract.writing.style import DateForm, MoneyForm, RateForm, SpanForm, Style
from contractiq_strategies.contract.writing.values import Span, Value

ANY_ROLE = "<value>"

_STYLES = (
    *(Style(money=form) for form in MoneyForm),
    *(Style(date=form) for form in DateForm),
    *(Style(rate=form) for form in RateForm),
    Style(span=SpanForm.CALENDAR),
)
_NOT_MID_VALUE = r"(?<![\w$])(?<!\d[.,/-])"
_NOT_CONTINUED = r"(?!\w|[.,/-]\d|\s(?:mil|thousand|million|úteis)\b)"


def replace_value(text: str, right: Value, wrong: Value, book: Phrasebook, role: str) -> str | None:
    """The text with the wrong value wherever it has the right one, and in the same form.

    `role` is a pattern around `<value>`. Where the text does not use the value in that role, the result is None.
    """
    hints = ("", "before") if isinstance(right, Span) else ("",)
    forms = {right.write(book, style, hint): (style, hint) for style in reversed(_STYLES) for hint in hints}
    # Words alone are left as they are: "eight hundred dollars" may be the tail of a larger amount.
    spellings = sorted((each for each in forms if any(map(str.isdigit, each))), key=len, reverse=True)
    value = f"{_NOT_MID_VALUE}(?:{'|'.join(map(re.escape, spellings))}){_NOT_CONTINUED}"
    if not re.search(role.replace(ANY_ROLE, value), text):
        return None
    return re.sub(value, lambda found: wrong.write(book, *forms[found[0]]), text)


def append(text: str, sentence: str) -> str:
    """After a list, a table or a heading, the sentence starts a paragraph of its own."""
    is_one_paragraph = "\n" not in text and text.rstrip().endswith((".", "?", "!"))
    return text.rstrip() + (" " if is_one_paragraph else "\n\n") + sentence
