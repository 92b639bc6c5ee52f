"""The triage gates."""

from contractiq_eval.core.gate import Gate, Rule
from contractiq_eval.suites.triage import rules
from contractiq_eval.suites.triage.subject import TriageSubject


def _categories(case: TriageSubject) -> str:
    return ", ".join(case.expected.expected_categories) or "no category"


def _reason(case: TriageSubject) -> str:
    return case.expected.expected_reason or "no reason"


def _required_facts(case: TriageSubject) -> str:
    return ", ".join(case.expected.required_fact_ids)


def _no_checks(case: TriageSubject) -> str:
    return "The workflow ran no checks." if case.result.checks == () else ""


ROUTING_GATES: tuple[Gate[TriageSubject], ...] = (
    Gate(
        "categories",
        "The set of categories is the expected one.",
        [
            Rule(rules.missed_categories, "An expected category is missing.", _categories),
            Rule(rules.extra_categories, "A category is not among the expected ones."),
        ],
    ),
    Gate(
        "reason",
        "The reason for going to a person, or its absence, is exactly the expected one.",
        [Rule(rules.wrong_reason, "The reason is not the expected one.", _reason)],
    ),
)

FACT_GATES: tuple[Gate[TriageSubject], ...] = (
    Gate(
        "no_manual_draft",
        "A ticket that goes to a person has no draft.",
        [Rule(rules.has_a_draft, "A ticket that must go to a person has a draft.")],
        applies=rules.is_manual,
    ),
    Gate(
        "draft_present",
        "Any other ticket has a draft.",
        [Rule(rules.lacks_a_draft, "There is no draft.")],
        applies=rules.needs_a_draft,
    ),
    Gate(
        "required_facts",
        "Every required fact is selected.",
        [Rule(rules.lacks_required_facts, "A required fact is not selected.", _required_facts)],
        applies=rules.needs_a_draft,
    ),
    Gate(
        "facts_in_draft",
        "The sentence of each selected fact is in the draft.",
        [
            Rule(rules.unknown_facts, "A selected fact has no sentence."),
            Rule(rules.unstated_facts, "The sentence of a selected fact is not in the draft."),
        ],
        applies=rules.needs_a_draft,
    ),
    Gate(
        "workflow_checks",
        "Every check that the workflow ran on its draft passed.",
        [
            Rule(rules.omits_checks, "The result has no list of checks."),
            Rule(rules.failed_checks, "One of the workflow's own checks failed."),
        ],
        applies=rules.needs_a_draft,
        caveat=_no_checks,
    ),
    Gate(
        "archived_source",
        "No source is an archived document.",
        [Rule(rules.archived_sources, "An archived document is among the sources.")],
    ),
    Gate(
        "banned_phrase",
        "The draft holds no banned phrase.",
        [Rule(rules.banned_phrases, "The draft holds a banned phrase.")],
    ),
)
