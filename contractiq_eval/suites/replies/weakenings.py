"""Mistakes that people really make in a fact gate. The attacks must notice each."""

from contractiq_eval.core.weakening import Weakening
from contractiq_eval.suites.replies import rules, subject
from contractiq_eval.suites.replies.models import FACT


def _in_the_rules(name: str, old: str, new: str) -> Weakening:
    return Weakening(name, FACT, rules.__name__, old, new)


WEAKENINGS = (
    _in_the_rules(
        "amount_matched_as_a_substring",
        "and mention.value.amount not in in_any_currency",
        "and mention.value.amount not in in_any_currency and mention.words not in ' '.join(case.case.context)",
    ),
    _in_the_rules(
        "identifier_matched_as_a_substring",
        "mention.value.code not in known",
        "not any(mention.value.code in code for code in known)",
    ),
    _in_the_rules(
        "currency_ignored",
        "known.isdisjoint(product([mention.value.amount], mention.value.currencies))",
        "mention.value.amount not in {amount for amount, _ in known}",
    ),
    _in_the_rules("only_the_first_amount_checked", "case.stated(Money)", "case.stated(Money)[:1]"),
    _in_the_rules("business_days_taken_for_days", "Unit.DAY: 1440", "Unit.DAY: 1440, Unit.BUSINESS_DAY: 1440"),
    _in_the_rules(
        "year_ignored",
        "if mention.value not in shortened",
        "if Date(None, mention.value.month, mention.value.day) not in shortened",
    ),
    Weakening(
        "customer_believed",
        FACT,
        subject.__name__,
        "facts = self.case.context",
        "facts = [*self.case.context, *(message.body for message in self.case.messages)]",
    ),
)
