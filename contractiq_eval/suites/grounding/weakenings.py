"""What mutation may change in the gate on values, and the mistakes that people really make in such a gate."""

from contractiq_eval.core.weakening import Weakening
from contractiq_eval.prose import (
    identifiers,
    measures,
    mentions,
    ranges,
    schedules,
    sentences,
    statements,
    times,
    wrapping,
)
from contractiq_eval.suites.grounding import arithmetic, facts, matching, rules, words

RULES = [module.__name__ for module in (rules, matching, arithmetic)]
READERS = [
    module.__name__
    for module in (facts, identifiers, measures, mentions, ranges, schedules, sentences, statements, times, wrapping)
]
WORD_LISTS = [words.__name__, "contractiq_eval.prose.lexicons.mentions"]

_MISTAKES = {
    "amount_matched_as_a_substring": (
        rules,
        "return is_negated or",
        "return any(str(mention.figure) in str(each) for each in known.amounts(FactKind.FIGURE)) or is_negated or",
    ),
    "identifier_matched_as_a_substring": (
        rules,
        "return _unheld(case, Identifier)",
        "return [each for each in _unheld(case, Identifier) "
        "if not any(each.value.code in str(code) for _, code in case.utterances[-1].known.timeline.places)]",
    ),
    "currency_ignored": (matching, "yield FactKind.OPEN, mention.figure", "yield FactKind.FIGURE, mention.figure"),
    "only_the_first_amount_checked": (
        rules,
        "in enumerate(said):",
        "in enumerate(said[:1]):",
    ),
    "business_days_taken_for_days": (facts, "Unit.DAY: 1440", "Unit.DAY: 1440, Unit.BUSINESS_DAY: 1440"),
    "year_ignored": (matching, "yield FactKind.DATE, date", "yield FactKind.DATE, Date(None, date.month, date.day)"),
    "any_total_believed": (rules, "and is_worked_out(mention, nearby, known)", ""),
}


def weakenings_of(gate: str) -> list[Weakening]:
    return [Weakening(name, gate, module.__name__, old, new) for name, (module, old, new) in _MISTAKES.items()]
