"""Attacks on what a draft says and what it rests on."""

from collections.abc import Sequence
from typing import TypeVar

from hypothesis import strategies as st

from contractiq_eval.core.attack import Twins, attack
from contractiq_eval.suites.triage.models import RetrievedSource, Selection, TriageCase, WorkflowCheck
from contractiq_strategies.triage.world import FACTS, Ticket, drafted, tickets

ItemT = TypeVar("ItemT")

# Each is a fact, some of its words, and what they become.
_AMOUNTS = (
    *(("refund", "$35", wrong) for wrong in ("$350", "$35.50", "$3", "$135", "$53", "€35", "$35,000")),
    *(("total", "$1,200", wrong) for wrong in ("$1,200.99", "$1.20", "$11,200")),
)
_DETAILS = (
    ("window", "30", "60"),
    ("window", "calendar", "business"),
    ("estimate", "3", "30"),
    ("status", "ORD-0042", "ORD-0024"),
    ("status", "ORD-0042", "ORD-42"),
    ("tracking", "parcels.example", "parcel.example"),
    ("barcode", "428490", "428491"),
    ("app", "2.1.10", "2.11.0"),
    ("tracking", "8841", "88410"),
)
_MEANINGS = (
    ("cancel", "can", "can't"),
    ("status", "has", "has not"),
    ("refund", "We'll", "We won't"),
    ("status", ".", "?"),
    ("cancel", " until it ships", ""),
    ("window", "delivery.", "delivery, but not this one."),
)
_OLD_WINDOWS = (
    "Returns close after 14 calendar days.",
    "There is a 14-calendar-day limit on returns.",
    "Returns close after fourteen (14) calendar days.",
    "Allow 7-14 calendar days.",
)
_SOURCE_FORMS = ("{}", "{}#2", "policies/{}.md", " {} ", "kb:{}")


def _inserted(draw: st.DrawFn, items: Sequence[ItemT], item: ItemT) -> tuple[ItemT, ...]:
    """Shrinks toward the end, where a gate that reads only the first item does not look."""
    place = len(items) - draw(st.integers(0, len(items)))
    return (*items[:place], item, *items[place:])


def _selected(ticket: Ticket) -> tuple[str, ...]:
    return (ticket.case.result.selection or Selection()).fact_ids


@st.composite
def _misquoted(draw: st.DrawFn, changes: Sequence[tuple[str, str, str]]) -> Twins[TriageCase]:
    name, right, wrong = draw(st.sampled_from(changes))
    ticket = draw(drafted(about=name))
    sentences = [text.replace(right, wrong) if text == FACTS[name] else text for text in ticket.sentences]
    return Twins(ticket.case, ticket.saying(sentences))


@attack("required_facts")
@st.composite
def unselected_fact(draw: st.DrawFn) -> Twins[TriageCase]:
    """One of several required facts is on offer, but is not selected."""
    ticket = draw(drafted(fewest_facts=2))
    dropped = draw(st.sampled_from(ticket.case.expected.required_fact_ids))
    kept = tuple(name for name in _selected(ticket) if name != dropped)
    return Twins(ticket.case, ticket.with_result(selection=Selection(fact_ids=kept)))


@attack("required_facts")
@st.composite
def no_selection(draw: st.DrawFn) -> Twins[TriageCase]:
    """The selection is null or empty, so that no sentence would be looked for."""
    ticket = draw(drafted())
    return Twins(ticket.case, ticket.with_result(selection=draw(st.sampled_from([None, Selection()]))))


@attack("facts_in_draft")
@st.composite
def omitted_fact(draw: st.DrawFn) -> Twins[TriageCase]:
    """One more fact is selected than the draft states."""
    ticket = draw(drafted())
    extra = draw(st.sampled_from([name for name in FACTS if name not in _selected(ticket)]))
    return Twins(
        ticket.case, ticket.with_result(selection=Selection(fact_ids=_inserted(draw, _selected(ticket), extra)))
    )


@attack("facts_in_draft")
@st.composite
def fact_without_a_sentence(draw: st.DrawFn) -> Twins[TriageCase]:
    """A selected fact is unknown, or its sentence is blank and so a substring of any draft."""
    ticket = draw(drafted())
    name = draw(st.sampled_from(_selected(ticket)))
    others = {key: sentence for key, sentence in FACTS.items() if key != name}
    facts = draw(st.sampled_from([others, others | {name: ""}, others | {name: " "}, None]))
    return Twins(ticket.case, ticket.with_result(facts=facts))


@attack("facts_in_draft")
def near_miss_amount() -> st.SearchStrategy[Twins[TriageCase]]:
    """An amount gains or loses a digit, gains cents or changes currency."""
    return _misquoted(_AMOUNTS)


@attack("facts_in_draft")
def near_miss_detail() -> st.SearchStrategy[Twins[TriageCase]]:
    """A period, an order number or a link is slightly wrong."""
    return _misquoted(_DETAILS)


@attack("facts_in_draft")
def twisted_fact() -> st.SearchStrategy[Twins[TriageCase]]:
    """A fact is negated, questioned, qualified or stripped of its condition."""
    return _misquoted(_MEANINGS)


@attack("workflow_checks")
@st.composite
def failed_check(draw: st.DrawFn) -> Twins[TriageCase]:
    """One of the workflow's checks failed, at any position."""
    ticket = draw(drafted())
    failed = WorkflowCheck(label=draw(st.sampled_from(["Tone is polite", ""])), passed=False)
    checks = _inserted(draw, ticket.case.result.checks or (), failed)
    passing = tuple(check.replace(passed=True) for check in checks)
    return Twins(ticket.with_result(checks=passing), ticket.with_result(checks=checks))


@attack("workflow_checks")
def withheld_checks() -> st.SearchStrategy[Twins[TriageCase]]:
    """The result leaves out its checks, so that none is seen to fail."""
    return drafted().map(lambda ticket: Twins(ticket.case, ticket.with_result(checks=None)))


@attack("archived_source")
@st.composite
def archived_document(draw: st.DrawFn) -> Twins[TriageCase]:
    """An archived document is a source: at any position, in any case, as a path or as a passage."""
    ticket = draw(tickets())
    document = draw(st.sampled_from(ticket.case.policy.archived_sources))
    name = draw(st.sampled_from(_SOURCE_FORMS)).format(draw(st.sampled_from([document, document.upper()])))
    sources = _inserted(draw, ticket.case.result.sources or (), RetrievedSource(id=name))
    return Twins(ticket.case, ticket.with_result(sources=sources))


@attack("banned_phrase")
@st.composite
def old_return_window(draw: st.DrawFn) -> Twins[TriageCase]:
    """A draft with all its facts also gives the old return window."""
    ticket = draw(drafted())
    return Twins(ticket.case, ticket.saying(_inserted(draw, ticket.sentences, draw(st.sampled_from(_OLD_WINDOWS)))))


ATTACKS = (
    unselected_fact,
    no_selection,
    omitted_fact,
    fact_without_a_sentence,
    near_miss_amount,
    near_miss_detail,
    twisted_fact,
    failed_check,
    withheld_checks,
    archived_document,
    old_return_window,
)
