"""Mistakes that people make in triage gates, as edits to the real rules."""

from contractiq_eval.core.weakening import Weakening

RULES = "contractiq_eval.suites.triage.rules"

_EDITS = {
    "categories": {
        "one shared category is enough": (
            "not set(case.expected.expected_categories) <= set(case.result.categories)",
            "not set(case.expected.expected_categories) & set(case.result.categories)",
        ),
        "first category only": ("for name in case.result.categories if", "for name in case.result.categories[:1] if"),
    },
    "reason": {
        "any reason will do": (
            "case.result.reason == case.expected.expected_reason",
            "(case.result.reason is None) == (case.expected.expected_reason is None)",
        ),
        "reason matched as a substring": (
            "case.result.reason == case.expected.expected_reason",
            "str(case.expected.expected_reason) in str(case.result.reason)",
        ),
    },
    "no_manual_draft": {
        "reason trusted over the draft": ("return bool(case.draft.words)", "return case.result.reason is None"),
        "a draft without facts is no draft": (
            "return bool(case.draft.words)",
            "return bool(case.draft.words and case.selected)",
        ),
    },
    "draft_present": {
        "a blank draft counts": ("return not case.draft.words", "return case.result.draft is None"),
        "selection trusted over the draft": (
            "return not case.draft.words",
            "return not case.draft.words and not case.selected",
        ),
    },
    "required_facts": {
        "one required fact is enough": ("any(name not in case.selected", "all(name not in case.selected"),
        "an available fact counts as selected": ("any(name not in case.selected", "any(name not in case.facts"),
    },
    "facts_in_draft": {
        "first fact only": ("for sentence in sentences if", "for sentence in sentences[:1] if"),
        "fact matched as a substring": (
            "case.draft.holds(Passage(sentence))",
            "case.draft.holds(Passage(sentence)) or sentence.rstrip('.') in (case.result.draft or '')",
        ),
        "values compared by their spelling": (
            "case.draft.holds(Passage(sentence))",
            "' '.join(Passage(sentence).words) in ' '.join(case.draft.words)",
        ),
        "required facts only": (
            "case.facts[name] for name in case.selected",
            "case.facts[name] for name in case.expected.required_fact_ids",
        ),
    },
    "workflow_checks": {
        "first check only": ("in case.result.checks or () if", "in (case.result.checks or ())[:1] if"),
        "absent checks pass": ("return case.result.checks is None", "return False"),
    },
    "archived_source": {
        "first source only": ("for source in case.sources if", "for source in case.sources[:1] if"),
        "source matched to the letter": ("any(_names(source, old) for", "any(source == old for"),
    },
    "banned_phrase": {
        "phrase matched to the letter": ("case.draft.holds(Passage(phrase))", "phrase in (case.result.draft or '')"),
        "first phrase only": ("in case.policy.banned_phrases if", "in case.policy.banned_phrases[:1] if"),
    },
}

WEAKENINGS = tuple(
    Weakening(name, gate, RULES, old, new) for gate, edits in _EDITS.items() for name, (old, new) in edits.items()
)
