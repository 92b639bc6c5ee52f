"""Edits to the prose of a recorded answer, of which nothing is known but that it is correct."""

import re
import unicodedata
from collections.abc import Callable

from contractiq_strategies.contract.writing.phrasebook import Phrasebook
from contractiq_strategies.contract.writing.style import DateForm, MoneyForm, RateForm, SpanForm, Style
from contractiq_strategies.contract.writing.values import Amount, Day, Rate, Span, Value

ANY_ROLE = "<value>"

Writer = Callable[[Phrasebook, Style, str], str]
"""A value's `write`, or anything that stands in for one."""

_FORMS: dict[type, list[tuple[Style, str]]] = {
    Amount: [(Style(money=form), "") for form in MoneyForm],
    Day: [(Style(date=form), "") for form in DateForm],
    Rate: [(Style(rate=form), "") for form in RateForm],
    Span: [(Style(span=form), hint) for form in SpanForm for hint in ("", "before")],
}
_NOT_MID_VALUE = r"(?<![\w$])(?<!\d[.,/-])"
_NOT_CONTINUED = r"(?!\w|[.,/-]\d|\s(?:mil|thousand|million|úteis)\b)"


def find_value(text: str, right: Value, book: Phrasebook, role: str = ANY_ROLE) -> Callable[[Writer], str] | None:
    """A function that writes something else wherever the text has the value in digits, in the form that it has there.

    `role` is a pattern around `<value>`. Where the text does not use the value in that role, the result is None.
    """
    forms = {right.write(book, style, hint): (style, hint) for style, hint in reversed(_FORMS[type(right)])}
    # Words alone are left as they are: "eight hundred dollars" may be the tail of a larger amount.
    spellings = [each for each in forms if each in text and any(map(str.isdigit, each))]
    longest_first = "|".join(map(re.escape, sorted(spellings, key=len, reverse=True)))
    value = f"{_NOT_MID_VALUE}(?:{longest_first}){_NOT_CONTINUED}"
    if not spellings or not re.search(role.replace(ANY_ROLE, value), text):
        return None
    return lambda write: re.sub(value, lambda found: write(book, *forms[found[0]]), text)


def append(text: str, sentence: str) -> str:
    """After a list, a table or a heading, the sentence starts a paragraph of its own."""
    is_one_paragraph = "\n" not in text and text.rstrip().endswith((".", "?", "!"))
    return text.rstrip() + (" " if is_one_paragraph else "\n\n") + sentence


def skeleton(text: str) -> str:
    """Only the letters and digits. What is absent from this is absent from the text, however it is written."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text).casefold()))
