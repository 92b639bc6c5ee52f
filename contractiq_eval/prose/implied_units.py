"""Gives a bare number the unit that is written beside it only once."""

from decimal import Decimal

from contractiq_eval.prose.document import Document
from contractiq_eval.prose.layout import COLON
from contractiq_eval.prose.quantities import QuantityMatch, in_unit_at
from contractiq_eval.prose.tokens import Span
from contractiq_eval.prose.values import Duration, MoneyValue, Number, Percentage, Value


def with_implied_units(document: Document, order: list[int]) -> list[QuantityMatch]:
    """`order` is the reading order, in which a table's cell follows its heading."""
    quantities = list(document.quantities)
    bare = {q.span.first: (index, q.value.amount) for index, q in enumerate(quantities) if isinstance(q.value, Number)}
    for step in [step for step, place in enumerate(order) if place in bare] if bare else ():
        index, amount = bare[order[step]]
        span = quantities[index].span
        if value := _from_label(document, order[max(step - 3, 0) : step], amount):
            quantities[index] = QuantityMatch(value, span)
        elif value := _from_range(document, index, amount):
            high = quantities[index + 1]
            whole = Span(document.tokens, span.first, high.span.stop)
            quantities[index : index + 2] = QuantityMatch(value, whole), QuantityMatch(high.value, whole)
    return quantities


def _from_label(document: Document, before: list[int], amount: Decimal) -> Value | None:
    """As in "Wait (days): 30" and "Total in USD: 4,800"."""
    words = document.tokens.words
    if len(before) < 3 or (before[2] != COLON and words[before[2]] != ":"):
        return None
    is_bracketed = words[before[1]] == ")"
    value = in_unit_at(before[not is_bracketed], amount, document.tokens, document.conventions)
    return value if is_bracketed or isinstance(value, MoneyValue) else None


def _from_range(document: Document, index: int, amount: Decimal) -> Value | None:
    """As in "20-25%" and "15 to 30 days"."""
    tokens, (low, *rest) = document.tokens, document.quantities[index : index + 2]
    joint = low.span.stop
    if not rest or rest[0].span.first != joint + 1 or tokens.words[joint] not in document.conventions.range_words:
        return None
    is_a_dash = tokens.words[joint] == "-" and tokens.start_of(joint) != low.span.end
    if is_a_dash or not isinstance(rest[0].value, Percentage | Duration):
        return None
    return in_unit_at(joint + 2, amount, tokens, document.conventions)
