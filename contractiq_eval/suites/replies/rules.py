"""What breaks the fact gate. This is the code that gets mutated, so it holds no message text."""

from decimal import Decimal
from itertools import product

from contractiq_eval.prose.values import Date, Duration, Fraction, Money, Number, Percentage, Unit
from contractiq_eval.suites.replies.identifiers import Identifier
from contractiq_eval.suites.replies.mentions import Mention
from contractiq_eval.suites.replies.subject import Subject
from contractiq_eval.suites.replies.times import TimeOfDay

_MINUTES_IN = {Unit.HOUR: 60, Unit.DAY: 1440}
_SMALLEST_REFERENCE = 100


def _known_codes(case: Subject) -> set[str]:
    codes = {form for identifier in case.known(Identifier) for form in (identifier.code, *identifier.short_forms)}
    return codes | {str(number.amount) for number in case.known(Number)}


def unknown_identifiers(case: Subject) -> list[Mention[Identifier]]:
    known = _known_codes(case)
    return [mention for mention in case.stated(Identifier) if mention.value.code not in known]


def _has_decimals(number: Number) -> bool:
    return "." in str(number.amount)


def _known_years(case: Subject) -> set[int | Decimal | None]:
    return {date.year for date in case.known(Date)} | {number.amount for number in case.known(Number)}


def unknown_numbers(case: Subject) -> list[Mention[Number]]:
    """A number with no unit may be an order's, an amount or a year. A small whole one counts things, and is let be."""
    codes = _known_codes(case)
    values = _known_years(case) | {money.amount for money in case.known(Money)}
    return [
        mention
        for mention in case.stated(Number)
        if mention.value.amount >= _SMALLEST_REFERENCE or _has_decimals(mention.value)
        if mention.value.amount not in values and str(mention.value.amount) not in codes
    ]


def unknown_amounts(case: Subject) -> list[Mention[Money]]:
    """A context may leave out the currency, as in "total: 35.00". "35 items" is no amount."""
    known = {(money.amount, currency) for money in case.known(Money) for currency in money.currencies}
    in_any_currency = {number.amount for number in case.known(Number) if _has_decimals(number)}
    return [
        mention
        for mention in case.stated(Money)
        if known.isdisjoint(product([mention.value.amount], mention.value.currencies))
        and mention.value.amount not in in_any_currency
    ]


def unknown_dates(case: Subject) -> list[Mention[Date]]:
    """A reply may leave out parts of a date. It may add only a year that the context gives elsewhere."""
    dates, years = set(case.known(Date)), _known_years(case)
    shortened = {
        Date(*parts) for date in dates for parts in product((date.year, None), (date.month, None), (date.day, None))
    }
    return [
        mention
        for mention in case.stated(Date)
        if mention.value not in shortened
        and not (mention.value.year in years and Date(None, mention.value.month, mention.value.day) in dates)
    ]


def unknown_times(case: Subject) -> list[Mention[TimeOfDay]]:
    known = {reading for time in case.known(TimeOfDay) for reading in time.readings}
    return [mention for mention in case.stated(TimeOfDay) if known.isdisjoint(mention.value.readings)]


def _comparable(duration: Duration) -> Duration:
    """48 hours are two days. Business days and months have no fixed length, so they equal only their own kind."""
    if duration.unit in _MINUTES_IN:
        return Duration(duration.length * _MINUTES_IN[duration.unit], Unit.MINUTE)
    return duration


def unknown_durations(case: Subject) -> list[Mention[Duration]]:
    known = set(map(_comparable, case.known(Duration)))
    return [mention for mention in case.stated(Duration) if _comparable(mention.value) not in known]


def unknown_percentages(case: Subject) -> list[Mention[Percentage]]:
    known = {rate.percent for rate in case.known(Percentage)} | {share.percent for share in case.known(Fraction)}
    return [mention for mention in case.stated(Percentage) if mention.value.percent not in known]
