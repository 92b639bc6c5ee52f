"""Mistakes that people make in scoring fields, as edits to the real rules."""

from contractiq_eval.core.weakening import Weakening

RULES = "contractiq_eval.suites.fields.rules"

_EDITS = {
    "reply_format": {
        "parse error swallowed": ("    return case.reply is None\n", "    return False\n"),
        "any object will do": ("all(answer.field.name not in case.reply for answer in case.answers)", "not case.reply"),
    },
    "identifier": {
        "identifier matched as a substring": ("return answer.given == right", "return right in answer.given"),
        "case ignored": ("return answer.given == right", "return answer.given.lower() == right.lower()"),
    },
    "numeric": {
        "currency ignored": ("given.units.isdisjoint(wanted.units)", "False"),
        "sign ignored": ("abs(given.value - wanted.value)", "abs(abs(given.value) - abs(wanted.value))"),
        "too low is fine": ("abs(given.value - wanted.value)", "given.value - wanted.value"),
        "tolerance taken as relative": (
            "(answer.field.tolerance or 0)",
            "(answer.field.tolerance or 0) * wanted.value",
        ),
    },
    "iso_date": {
        "unreadable date passes": ("day is not None and day ==", "day is None or day =="),
        "year ignored": ("day == read_day(right)", "str(day)[4:] == str(read_day(right))[4:]"),
    },
    "exact": {
        "text matched as a substring": ("_spelling(answer.given) == _spelling(right)", "right in answer.given.lower()"),
        "first word only": (
            "_spelling(answer.given) == _spelling(right)",
            "_spelling(answer.given)[:1] == _spelling(right)[:1]",
        ),
    },
    "lenient_contains": {
        "words matched as a substring": (
            "contains(terms(answer.given), terms(right))",
            "' '.join(terms(right)) in ' '.join(terms(answer.given))",
        ),
        "either may contain the other": (
            "contains(terms(answer.given), terms(right))",
            "contains(terms(answer.given), terms(right)) or contains(terms(right), terms(answer.given))",
        ),
    },
    "token_overlap": {
        "padding is free": ("len(given | wanted)", "len(wanted)"),
        "tolerance ignored": ("(answer.field.tolerance or DEFAULT_OVERLAP)", "DEFAULT_OVERLAP"),
    },
    "missing": {
        "zero and false count as empty": (
            "return is_empty(answer.given)",
            "return is_empty(answer.given) or answer.given in ('0', 'false')",
        ),
        "invented values pass": ("return is_empty(answer.given)", "return True"),
    },
}

WEAKENINGS = tuple(
    Weakening(name, gate, RULES, old, new) for gate, edits in _EDITS.items() for name, (old, new) in edits.items()
)
