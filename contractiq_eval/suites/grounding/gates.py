"""The gate on values, under the name that each suite gives it."""

from contractiq_eval.core.gate import Gate, Rule
from contractiq_eval.suites.grounding import rules
from contractiq_eval.suites.grounding.subject import Grounded


def grounding_gate(name: str, sources: str) -> Gate[Grounded]:
    """`sources` says what the suite trusts, as in "the context"."""
    return Gate(
        name,
        f"Every value is in {sources}, or is simple arithmetic on values that are.",
        [
            Rule(rules.has_no_answer, "There is reasoning, and no answer after it."),
            Rule(rules.unknown_identifiers, f"An identifier is not in {sources}."),
            Rule(rules.unknown_numbers, f"A number is not in {sources}."),
            Rule(rules.unknown_amounts, f"An amount is not in {sources}."),
            Rule(rules.unknown_dates, f"A date is not in {sources}."),
            Rule(rules.unknown_times, f"A time of day is not in {sources}."),
            Rule(rules.times_of_other_days, "A time of day is given for the wrong day of the week."),
            Rule(rules.unknown_durations, f"A duration is not in {sources}."),
            Rule(rules.unknown_percentages, f"A percentage is not in {sources}."),
            Rule(rules.unknown_measures, f"A measure is not in {sources}."),
        ],
    )
