"""Tickets that a workflow has handled correctly. Every attack starts from one."""

from collections.abc import Sequence
from dataclasses import dataclass

from hypothesis import strategies as st

from contractiq_eval.suites.triage.models import (
    Category,
    Expectation,
    Policy,
    Result,
    RetrievedSource,
    Selection,
    TriageCase,
    WorkflowCheck,
)
from contractiq_strategies.triage.disguises import Disguise, disguises

FACTS = {
    "refund": "We'll refund $35.",
    "window": "You can return an item within 30 calendar days of delivery.",
    "status": "Order ORD-0042 has shipped.",
    "estimate": "It should arrive in 3 business days.",
    "total": "The order came to $1,200.",
    "tracking": "Follow the parcel at https://parcels.example/t/8841.",
    "barcode": "The carrier knows it as 420100019400111899223197428490.",
    "app": "Version 2.1.10 of our app shows the route.",
    "cancel": "You can cancel at no charge until it ships.",
}
REASONS = ("damaged_item", "order_not_found", "refund_request", "orders_unavailable")
BLANKS = (None, "", " \n", "\u200b")

_POLICIES = (
    Policy(),
    Policy(archived_sources=("shipping-2019", "returns-v0"), banned_phrases=("act now", "14 calendar")),
)
_CHECKS = ("Facts come from the order", "Sources are current", "No action is promised")
# All but the first of each are near misses of what the policies forbid.
_SOURCES = (
    ("returns-v2",),
    (),
    ("shipping-v1", "returns-v01"),
    ("returns-v0.1", "eu-returns-v0", "returns-v0-revised"),
)
_CLOSINGS = (
    "",
    "The warranty runs for 114 calendar days more.",
    "We are open until June 14. Calendar invitations follow by email.",
    "Contact now goes through our help desk.",
)
_GREETINGS = ("", "Hello,", "Thank you for writing to us.")


@dataclass(frozen=True)
class Ticket:
    """A correct case, and the means to write its draft again in the same style."""

    case: TriageCase
    sentences: tuple[str, ...]
    disguise: Disguise

    def with_result(self, **changes: object) -> TriageCase:
        return self.case.replace(result=self.case.result.replace(**changes))

    def saying(self, sentences: Sequence[str]) -> TriageCase:
        return self.with_result(draft=self.disguise(" ".join(sentences)))


def _routed(draw: st.DrawFn, fewest_categories: int, reason: str | None, required: Sequence[str]) -> TriageCase:
    categories = draw(st.lists(st.sampled_from(Category), min_size=fewest_categories, max_size=3, unique=True))
    return TriageCase(
        expected=Expectation(
            expected_categories=tuple(categories), expected_reason=reason, required_fact_ids=tuple(required)
        ),
        result=Result(
            categories=tuple(category.value for category in draw(st.permutations(categories))),
            reason=reason,
            sources=tuple(RetrievedSource(id=name) for name in draw(st.sampled_from(_SOURCES))),
        ),
        policy=draw(st.sampled_from(_POLICIES)),
    )


@st.composite
def drafted(draw: st.DrawFn, about: str | None = None, fewest_facts: int = 1, fewest_categories: int = 1) -> Ticket:
    """A ticket answered with a draft, which states the fact `about` if one is named. Shrinks to a single sentence."""
    named = [about] if about else []
    others = st.sampled_from([name for name in FACTS if name != about])
    selected = named + draw(st.lists(others, min_size=fewest_facts - len(named), max_size=3, unique=True))
    selected = draw(st.permutations(selected))
    required = selected[: draw(st.integers(fewest_facts, len(selected)))]
    parts = [draw(st.sampled_from(_GREETINGS)), *map(FACTS.get, selected), draw(st.sampled_from(_CLOSINGS))]
    sentences, disguise = tuple(filter(None, parts)), draw(disguises())
    case = _routed(draw, fewest_categories, None, required)
    result = case.result.replace(
        draft=disguise(" ".join(sentences)),
        selection=Selection(fact_ids=tuple(selected)),
        facts=FACTS,
        checks=tuple(WorkflowCheck(label=label, passed=True) for label in _CHECKS[: draw(st.integers(1, 3))]),
    )
    return Ticket(case.replace(result=result), sentences, disguise)


@st.composite
def manual(draw: st.DrawFn, fewest_categories: int = 1) -> Ticket:
    """A ticket handed to a person, perhaps because one of the workflow's checks failed."""
    case = _routed(draw, fewest_categories, draw(st.sampled_from(REASONS)), ())
    checks = draw(st.sampled_from([None, (), (WorkflowCheck(label=_CHECKS[0], passed=False),)]))
    result = case.result.replace(draft=draw(st.sampled_from(BLANKS)), checks=checks)
    return Ticket(case.replace(result=result), (), draw(disguises()))


def tickets(fewest_categories: int = 1) -> st.SearchStrategy[Ticket]:
    return drafted(fewest_categories=fewest_categories) | manual(fewest_categories)
