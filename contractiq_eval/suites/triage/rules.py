"""The logic of the triage gates."""

import re

from contractiq_eval.suites.triage.quoting import Passage
from contractiq_eval.suites.triage.subject import TriageSubject


def missed_categories(case: TriageSubject) -> bool:
    return not set(case.expected.expected_categories) <= set(case.result.categories)


def extra_categories(case: TriageSubject) -> list[str]:
    return [name for name in case.result.categories if name not in case.expected.expected_categories]


def wrong_reason(case: TriageSubject) -> list[str | None]:
    return [] if case.result.reason == case.expected.expected_reason else [case.result.reason]


def is_manual(case: TriageSubject) -> bool:
    return case.expected.expected_reason is not None


def needs_a_draft(case: TriageSubject) -> bool:
    return not is_manual(case)


def has_a_draft(case: TriageSubject) -> bool:
    return bool(case.draft.words)


def lacks_a_draft(case: TriageSubject) -> bool:
    return not case.draft.words


def lacks_required_facts(case: TriageSubject) -> bool:
    return any(name not in case.selected for name in case.expected.required_fact_ids)


def unknown_facts(case: TriageSubject) -> list[str]:
    return [name for name in case.selected if name not in case.facts]


def unstated_facts(case: TriageSubject) -> list[str]:
    sentences = [case.facts[name] for name in case.selected if name in case.facts]
    return [sentence for sentence in sentences if not case.draft.holds(Passage(sentence))]


def omits_checks(case: TriageSubject) -> bool:
    return case.result.checks is None


def failed_checks(case: TriageSubject) -> list[str]:
    return [check.label for check in case.result.checks or () if not check.passed]


def _names(source: str, document: str) -> bool:
    """`policies/returns-v0.md#2` names `returns-v0`. `returns-v01` and `returns-v0.1` are other documents."""
    return bool(re.search(rf"(?<![\w-]){re.escape(document)}(?![\w-]|\.\d)", source, re.IGNORECASE))


def archived_sources(case: TriageSubject) -> list[str]:
    return [source for source in case.sources if any(_names(source, old) for old in case.policy.archived_sources)]


def banned_phrases(case: TriageSubject) -> list[str]:
    return [phrase for phrase in case.policy.banned_phrases if case.draft.holds(Passage(phrase))]
