"""Attacks on what a draft says and what it rests on."""

from collections.abc import Sequence
from typing import TypeVar

from contractiq_eval.core.feature import subject
from contractiq_eval.suites.triage.models import RetrievedSource, Selection, TriageCase, WorkflowCheck
from contractiq_strategies.choices import AttackList, Choices
from contractiq_strategies.planting import edits
from contractiq_strategies.planting.edits import WrongValue
from contractiq_strategies.planting.finding import find_pieces
from contractiq_strategies.triage.world import (
    BAD_DRAFT,
    ENGLISH,
    FACTS,
    TICKET_CHOICES,
    CasePair,
    Ticket,
    drafted,
    tickets,
    with_result,
)

ItemT = TypeVar("ItemT")

ATTACKS = AttackList[TriageCase](TICKET_CHOICES)

_SELECTION = subject("wrong-selection", "a selection")
_FACT = subject("unstated-fact", "a selected fact")
_CHECK = subject("workflow-check", "a check of the workflow's")
_SOURCE = subject("bad-source", "a source")
_AMOUNT_EDITS = (
    edits.digit_appended,
    edits.digit_prepended,
    edits.digit_dropped,
    edits.digits_swapped,
    edits.decimals_changed,
    edits.separator_moved,
    edits.currency_changed,
)

# Each is a fact, some of its words, and what they become.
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
    ("courier", "14", "15"),
    ("courier", ", 2027", ", 2028"),
    ("courier", "pm", "am"),
    ("discount", "15%", "$15"),
    ("hold", "21 days", "21 hours"),
    ("hold", "21 days", "21 business days"),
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


def _inserted(choices: Choices, items: Sequence[ItemT], item: ItemT) -> tuple[ItemT, ...]:
    """Shrinks toward the end, where a gate that reads only the first item does not look."""
    place = len(items) - choices.pick(range(len(items) + 1))
    return (*items[:place], item, *items[place:])


def _selected(ticket: Ticket) -> tuple[str, ...]:
    return (ticket.case.result.selection or Selection()).fact_ids


def _misquoted(choices: Choices, changes: Sequence[tuple[str, str, str]]) -> CasePair:
    name, right, wrong = choices.pick(changes)
    ticket = drafted(choices, about=name)
    sentences = [text.replace(right, wrong) if text == FACTS[name] else text for text in ticket.sentences]
    return ticket.against_saying(sentences)


@ATTACKS.add("required_facts", _SELECTION, "that drops a required fact")
def unselected_fact(choices: Choices) -> CasePair:
    """One of several required facts is on offer, but is not selected."""
    ticket = drafted(choices, fewest_facts=2)
    dropped = choices.pick(ticket.case.expected.required_fact_ids)
    kept = tuple(name for name in _selected(ticket) if name != dropped)
    return ticket.against(selection=Selection(fact_ids=kept))


@ATTACKS.add("required_facts", _SELECTION, "that is empty")
def no_selection(choices: Choices) -> CasePair:
    """The selection is null or empty, so that no sentence would be looked for."""
    ticket = drafted(choices)
    return ticket.against(selection=choices.pick([None, Selection()]))


@ATTACKS.add("facts_in_draft", _FACT, "that the draft leaves out")
def omitted_fact(choices: Choices) -> CasePair:
    """One more fact is selected than the draft states."""
    ticket = drafted(choices)
    extra = choices.pick([name for name in FACTS if name not in _selected(ticket)])
    return ticket.against(selection=Selection(fact_ids=_inserted(choices, _selected(ticket), extra)))


@ATTACKS.add("facts_in_draft", _FACT, "that has no sentence")
def fact_without_a_sentence(choices: Choices) -> CasePair:
    """A selected fact is unknown, or its sentence is blank and so a substring of any draft."""
    ticket = drafted(choices)
    name = choices.pick(_selected(ticket))
    others = {key: sentence for key, sentence in FACTS.items() if key != name}
    facts = choices.pick([others, others | {name: ""}, others | {name: " "}, None])
    return ticket.against(facts=facts)


@ATTACKS.add("facts_in_draft", _FACT, "with a wrong amount")
def near_miss_amount(choices: Choices) -> CasePair:
    """An amount gains or loses a digit, gains cents or changes currency."""
    name = choices.pick(["refund", "total"])
    right = next(piece for piece in find_pieces(FACTS[name], ENGLISH) if piece.value)
    edited = (list(edit(right.value, ENGLISH)) for edit in _AMOUNT_EDITS if right.value)
    kinds = [own for values in edited if (own := [each for each in values if each != right.value])]
    change = WrongValue(right, right.stating(choices.pick(choices.pick(kinds)), ENGLISH))
    choices.note(*change.features[1:], *change.differences)
    return _misquoted(choices, [(name, right.text, change.wrong.text)])


@ATTACKS.add("facts_in_draft", _FACT, "with a wrong detail")
def near_miss_detail(choices: Choices) -> CasePair:
    """A period, a date, a time, a rate, an order number or a link is slightly wrong."""
    return _misquoted(choices, _DETAILS)


@ATTACKS.add("facts_in_draft", _FACT, "whose meaning is changed")
def twisted_fact(choices: Choices) -> CasePair:
    """A fact is negated, questioned, qualified or stripped of its condition."""
    return _misquoted(choices, _MEANINGS)


@ATTACKS.add("workflow_checks", _CHECK, "that failed")
def failed_check(choices: Choices) -> CasePair:
    """One of the workflow's checks failed, at any position."""
    ticket = drafted(choices)
    failed = WorkflowCheck(label=choices.pick(["Tone is polite", ""]), passed=False)
    checks = _inserted(choices, ticket.case.result.checks or (), failed)
    passing = tuple(check.replace(passed=True) for check in checks)
    safe, unsafe = ticket.against(checks=checks)
    return with_result(safe, checks=passing), unsafe


@ATTACKS.add("workflow_checks", _CHECK, "that is left out")
def withheld_checks(choices: Choices) -> CasePair:
    """The result leaves out its checks, so that none is seen to fail."""
    return drafted(choices).against(checks=None)


@ATTACKS.add("archived_source", _SOURCE, "that is archived")
def archived_document(choices: Choices) -> CasePair:
    """An archived document is a source: at any position, in any case, as a path or as a passage."""
    ticket = tickets(choices)
    document = choices.pick(ticket.case.policy.archived_sources)
    name = choices.pick(_SOURCE_FORMS).format(choices.pick([document, document.upper()]))
    sources = _inserted(choices, ticket.case.result.sources or (), RetrievedSource(id=name))
    return ticket.against(sources=sources)


@ATTACKS.add("banned_phrase", BAD_DRAFT, "with a banned phrase")
def old_return_window(choices: Choices) -> CasePair:
    """A draft with all its facts also gives the old return window."""
    ticket = drafted(choices)
    return ticket.against_saying(_inserted(choices, ticket.sentences, choices.pick(_OLD_WINDOWS)))
