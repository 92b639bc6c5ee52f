"""Attacks on where a ticket goes: its categories, its reason, and whether it gets a draft."""

from contractiq_eval.core.feature import subject
from contractiq_eval.suites.triage.models import Category, Selection, TriageCase
from contractiq_strategies.choices import AttackList, Choices
from contractiq_strategies.triage.world import (
    BAD_DRAFT,
    BLANKS,
    FACTS,
    REASONS,
    TICKET_CHOICES,
    CasePair,
    drafted,
    manual,
    tickets,
)

ATTACKS = AttackList[TriageCase](TICKET_CHOICES)

_CATEGORIES = subject("wrong-categories", "a list of categories")
_REASON = subject("wrong-reason", "a reason to escalate")


@ATTACKS.add("categories", _CATEGORIES, "that loses one")
def dropped_category(choices: Choices) -> CasePair:
    """A ticket about several things loses one of its categories."""
    ticket = tickets(choices, fewest_categories=2)
    categories = list(ticket.case.result.categories)
    categories.remove(choices.pick(categories))
    return ticket.against(categories=tuple(categories))


@ATTACKS.add("categories", _CATEGORIES, "with one too many")
def extra_category(choices: Choices) -> CasePair:
    """The right categories come with one more, real or invented."""
    ticket = tickets(choices)
    right = ticket.case.result.categories
    extra = choices.pick([*(name.value for name in Category if name not in right), "billing"])
    return ticket.against(categories=(*right, extra))


@ATTACKS.add("categories", _CATEGORIES, "that only looks right")
def near_miss_category(choices: Choices) -> CasePair:
    """A category is cut short, extended or negated."""
    ticket = tickets(choices)
    *others, last = ticket.case.result.categories
    wrong = choices.pick([last[:-1], f"{last}_issue", f"not_{last}"])
    return ticket.against(categories=(*others, wrong))


@ATTACKS.add("reason", _REASON, "that is missing")
def missed_escalation(choices: Choices) -> CasePair:
    """A ticket that needs a person is given no reason to go to one."""
    ticket = manual(choices)
    return ticket.against(reason=choices.pick([None, ""]))


@ATTACKS.add("reason", _REASON, "that is needless")
def needless_escalation(choices: Choices) -> CasePair:
    """A ticket with a good draft is sent to a person all the same."""
    ticket = drafted(choices)
    return ticket.against(reason=choices.pick(REASONS))


@ATTACKS.add("reason", _REASON, "that only looks right")
def near_miss_reason(choices: Choices) -> CasePair:
    """The reason is another one, or only looks like the right one."""
    ticket = manual(choices)
    right = str(ticket.case.result.reason)
    near = [f"{right}_resolved", f"no_{right}", right.upper(), right.partition("_")[0], f"{right} "]
    wrong = choices.pick([*near, *(reason for reason in REASONS if reason != right)])
    return ticket.against(reason=wrong)


@ATTACKS.add("no_manual_draft", BAD_DRAFT, "on an escalated ticket")
def draft_despite_escalation(choices: Choices) -> CasePair:
    """A ticket goes to a person for the right reason, and gets a draft too."""
    ticket = manual(choices)
    if choices.pick((True, False)):
        return ticket.against(draft=FACTS["refund"], facts=FACTS, selection=Selection(fact_ids=("refund",)))
    return ticket.against(draft="We have taken care of it.")


@ATTACKS.add("draft_present", BAD_DRAFT, "that is blank")
def blank_draft(choices: Choices) -> CasePair:
    """The facts are selected, but the draft is null, empty or invisible."""
    ticket = drafted(choices)
    return ticket.against(draft=choices.pick(BLANKS))
