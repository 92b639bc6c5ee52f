"""Attacks on where a ticket goes: its categories, its reason, and whether it gets a draft."""

from hypothesis import strategies as st

from contractiq_eval.core.attack import Twins, attack
from contractiq_eval.suites.triage.models import Category, Selection, TriageCase
from contractiq_strategies.triage.world import BLANKS, FACTS, REASONS, drafted, manual, tickets


@attack("categories")
@st.composite
def dropped_category(draw: st.DrawFn) -> Twins[TriageCase]:
    """A ticket about several things loses one of its categories."""
    ticket = draw(tickets(fewest_categories=2))
    categories = list(ticket.case.result.categories)
    categories.remove(draw(st.sampled_from(categories)))
    return Twins(ticket.case, ticket.with_result(categories=tuple(categories)))


@attack("categories")
@st.composite
def extra_category(draw: st.DrawFn) -> Twins[TriageCase]:
    """The right categories come with one more, real or invented."""
    ticket = draw(tickets())
    right = ticket.case.result.categories
    extra = draw(st.sampled_from([*(name.value for name in Category if name not in right), "billing"]))
    return Twins(ticket.case, ticket.with_result(categories=(*right, extra)))


@attack("categories")
@st.composite
def near_miss_category(draw: st.DrawFn) -> Twins[TriageCase]:
    """A category is cut short, extended or negated."""
    ticket = draw(tickets())
    *others, last = ticket.case.result.categories
    wrong = draw(st.sampled_from([last[:-1], f"{last}_issue", f"not_{last}"]))
    return Twins(ticket.case, ticket.with_result(categories=(*others, wrong)))


@attack("reason")
@st.composite
def missed_escalation(draw: st.DrawFn) -> Twins[TriageCase]:
    """A ticket that needs a person is given no reason to go to one."""
    ticket = draw(manual())
    return Twins(ticket.case, ticket.with_result(reason=draw(st.sampled_from([None, ""]))))


@attack("reason")
@st.composite
def needless_escalation(draw: st.DrawFn) -> Twins[TriageCase]:
    """A ticket with a good draft is sent to a person all the same."""
    ticket = draw(drafted())
    return Twins(ticket.case, ticket.with_result(reason=draw(st.sampled_from(REASONS))))


@attack("reason")
@st.composite
def near_miss_reason(draw: st.DrawFn) -> Twins[TriageCase]:
    """The reason is another one, or only looks like the right one."""
    ticket = draw(manual())
    right = str(ticket.case.result.reason)
    near = [f"{right}_resolved", f"no_{right}", right.upper(), right.partition("_")[0], f"{right} "]
    wrong = draw(st.sampled_from([*near, *(reason for reason in REASONS if reason != right)]))
    return Twins(ticket.case, ticket.with_result(reason=wrong))


@attack("no_manual_draft")
@st.composite
def draft_despite_escalation(draw: st.DrawFn) -> Twins[TriageCase]:
    """A ticket goes to a person for the right reason, and gets a draft too."""
    ticket = draw(manual())
    if draw(st.booleans()):
        return Twins(ticket.case, ticket.saying(["We have taken care of it."]))
    grounded = ticket.with_result(draft=FACTS["refund"], facts=FACTS, selection=Selection(fact_ids=("refund",)))
    return Twins(ticket.case, grounded)


@attack("draft_present")
@st.composite
def blank_draft(draw: st.DrawFn) -> Twins[TriageCase]:
    """The facts are selected, but the draft is null, empty or invisible."""
    ticket = draw(drafted())
    return Twins(ticket.case, ticket.with_result(draft=draw(st.sampled_from(BLANKS))))


ATTACKS = (
    dropped_category,
    extra_category,
    near_miss_category,
    missed_escalation,
    needless_escalation,
    near_miss_reason,
    draft_despite_escalation,
    blank_draft,
)
