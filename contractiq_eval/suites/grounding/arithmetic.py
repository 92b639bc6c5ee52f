"""Whether an amount is simple arithmetic on grounded ones.

With enough operands any number is some sum. So a result must say that it is one, and its operands are the few amounts
that were stated nearest to it, and the sources' own only where they hold few.
"""

from collections.abc import Hashable, Iterator, Sequence
from decimal import Decimal
from itertools import accumulate, combinations, product

from contractiq_eval.prose.measures import Measure
from contractiq_eval.prose.mentions import Mention
from contractiq_eval.prose.statements import Statement
from contractiq_eval.prose.values import Duration, Number
from contractiq_eval.suites.grounding import words
from contractiq_eval.suites.grounding.facts import PERCENT, FactKind, Known, amounts_of

_MOST_OPERANDS = 6
_HALF_A_CENT = Decimal("0.005")


def says_it_is_worked_out(statement: Statement) -> bool:
    return not words.ARITHMETIC.isdisjoint(statement.vocabulary)


def is_worked_out(mention: Mention[object], nearby: Sequence[Mention[object]], known: Known) -> bool:
    """`nearby` holds the grounded amounts around it, the nearest first. The end of a range is no result."""
    return not mention.is_in_a_range and any(
        abs(amount - result) <= _HALF_A_CENT
        for unit, amount in amounts_of(mention)
        for result in _results(unit, nearby, known)
    )


def _shown(unit: Hashable, nearby: Sequence[Mention[object]]) -> list[Decimal]:
    return [amount for each in nearby for other, amount in amounts_of(each) if other == unit]


def _operands(unit: Hashable, nearby: Sequence[Mention[object]], known: Known) -> list[Decimal]:
    amounts = _shown(unit, nearby)[:_MOST_OPERANDS]
    return amounts + [amount for amount in known.few(unit, _MOST_OPERANDS) if amount not in amounts]


def _results(unit: Hashable, nearby: Sequence[Mention[object]], known: Known) -> Iterator[Decimal]:
    operands = _operands(unit, nearby, known)
    counts = [each.figure for each in nearby if isinstance(each.value, Number | Duration) and each.figure]
    yield from (*accumulate(_shown(unit, nearby)), *accumulate(operands))
    for first, second in combinations(operands, 2):
        yield from (first + second, abs(first - second))
    for amount, count in product(operands, [*counts, *known.few(FactKind.BARE, _MOST_OPERANDS)]):
        yield amount * count
    for amount, rate in product(operands, _operands(PERCENT, nearby, known)):
        share = amount * rate / 100
        yield from (share, amount + share, amount - share)


def is_converted(mention: Mention[object], nearby: Sequence[Mention[object]], statement: Statement) -> bool:
    """Whether it gives a measure of its sentence in another unit, as in "50 miles (80 km)"."""
    return isinstance(mention.value, Measure) and any(
        isinstance(each.value, Measure) and mention.value.is_about(each.value)
        for each in nearby
        if each.figure != mention.figure and statement.text.startswith(each.words, each.start)
    )
