"""Tickets that a workflow has handled correctly. Every attack starts from one."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import lru_cache
from typing import TypeAlias

from contractiq_eval.core.feature import Feature, subject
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
from contractiq_strategies.choices import Choices
from contractiq_strategies.planting.finding import find_pieces
from contractiq_strategies.writing import groups
from contractiq_strategies.writing.characters import CASES
from contractiq_strategies.writing.disguises import Disguise, Manner
from contractiq_strategies.writing.forms import CODE_SPELLING, IN_WORDS
from contractiq_strategies.writing.layouts import WRAPPED
from contractiq_strategies.writing.locales import locale
from contractiq_strategies.writing.pieces import Piece, Pieces, text_of

CasePair: TypeAlias = tuple[TriageCase, TriageCase]

TICKET_CHOICES = 40
_DEFECT_CHOICES = 8
ENGLISH = locale("en")
BAD_DRAFT = subject("bad-draft", "a draft")

FACTS = {
    "refund": "We'll refund $35.",
    "window": "You can return an item within 30 calendar days of delivery.",
    "status": "Order ORD-0042 has shipped.",
    "estimate": "It should arrive in 3 business days.",
    "total": "The order came to $1,200.",
    "tracking": "Follow the parcel at https://parcels.example/t/8841.",
    "barcode": "The carrier knows it as 420100019400111899223197428490.",
    "app": "Version 2.1.10 of our app shows the route.",
    "courier": "The courier comes on March 14, 2027 at 5:30 pm.",
    "discount": "Your next order gets 15% off.",
    "hold": "We keep the parcel for 21 days.",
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
_SEVERAL_FACTS = Feature("several-facts", "with several facts")
_SEVERAL_CATEGORIES = Feature("several-categories", "with several categories")
_OTHER_ORDER = Feature("category-order", "with its categories in another order")
_OTHER_SOURCES = Feature("lookalike-sources", "with no source, or one named like an archived one")
_OTHER_POLICY = Feature("other-policy", "under another policy")
_CLOSING = Feature("lookalike-phrase", "with words that resemble a banned phrase")
_OTHER_BLANK = Feature("blank-draft", "with a blank draft in place of none")
_OTHER_CHECKS = Feature("other-checks", "with other checks of the workflow's")
_ESCALATED = Feature("escalated", "on a ticket that goes to a person")


def _replaced(old: str, new: str) -> Disguise:
    return lambda pieces, _: (Piece(text_of(pieces).replace(old, new)),) if old in text_of(pieces) else pieces


_RUN_TOGETHER = {
    CODE_SPELLING: _replaced("ORD-", "ORD"),
    Feature("no-space-after-a-stop", "with no space between its sentences"): _replaced(". ", "."),
}


def _in_words(pieces: Pieces, manner: Manner) -> Pieces:
    """The finder takes the 30 of "30 calendar days" for a bare number, which the writer leaves in digits."""

    def in_words(count: re.Match[str]) -> str:
        return manner.locale.in_words(Decimal(count[0]))

    pieces = groups.VALUES.members[IN_WORDS](pieces, manner)
    text = re.sub(r"(?<= )\d+(?=[ -](?:calendar|business))", in_words, text_of(pieces))
    return pieces if text == text_of(pieces) else find_pieces(text, manner.locale)


_GROUPS = (
    groups.DECIMALS,
    groups.VALUES.joined({IN_WORDS: _in_words}),
    groups.CHARACTERS.joined(CASES),
    groups.EMPHASES,
    groups.LAYOUTS.joined(WRAPPED | _RUN_TOGETHER),
    groups.FRAMES,
    groups.PLACES,
)


@lru_cache(maxsize=256)
def _pieces(sentences: tuple[str, ...]) -> Pieces:
    return find_pieces(" ".join(sentences), ENGLISH)


def with_result(case: TriageCase, **changes: object) -> TriageCase:
    return case.replace(result=case.result.replace(**changes))


@dataclass(frozen=True)
class Ticket:
    """A correct case, whose draft is still to be written from `sentences`, in the disguises that `choices` give."""

    case: TriageCase
    sentences: tuple[str, ...]
    choices: Choices

    def against_saying(self, sentences: Sequence[str]) -> CasePair:
        """The correct case, and the one whose draft says this."""
        drafts = groups.disguised(self.choices, _pieces(self.sentences), _pieces(tuple(sentences)), ENGLISH, _GROUPS)
        return with_result(self.case, draft=drafts[0]), with_result(self.case, draft=drafts[1])

    def against(self, **changes: object) -> CasePair:
        """The correct case, and the one whose result has these changes."""
        safe = self.against_saying(self.sentences)[0] if self.sentences else self.case
        return safe, with_result(safe, **changes)


def _routed(choices: Choices, fewest_categories: int, reason: str | None, required: Sequence[str]) -> TriageCase:
    categories = choices.take(list(Category), 3)[: choices.vary(_SEVERAL_CATEGORIES, range(fewest_categories, 4))]
    names = tuple(category.value for category in categories)
    return TriageCase(
        expected=Expectation(
            expected_categories=tuple(categories), expected_reason=reason, required_fact_ids=tuple(required)
        ),
        result=Result(
            categories=choices.vary(_OTHER_ORDER, [names, names[::-1]]),
            reason=reason,
            sources=tuple(RetrievedSource(id=name) for name in choices.vary(_OTHER_SOURCES, _SOURCES)),
        ),
        policy=choices.vary(_OTHER_POLICY, _POLICIES),
    )


def drafted(choices: Choices, about: str | None = None, fewest_facts: int = 1, fewest_categories: int = 1) -> Ticket:
    """A ticket answered with a draft, which states the fact `about` if one is named. Shrinks to a single sentence."""
    others = choices.take([name for name in FACTS if name != about], 3)
    selected = ([about, *others] if about else others)[: choices.vary(_SEVERAL_FACTS, range(fewest_facts, 4))]
    turn = choices.pick(range(len(selected)))
    selected = selected[turn:] + selected[:turn]
    required = selected[: choices.pick(range(fewest_facts, len(selected) + 1))]
    sentences = tuple(filter(None, [*map(FACTS.get, selected), choices.vary(_CLOSING, _CLOSINGS)]))
    checks = tuple(
        WorkflowCheck(label=label, passed=True) for label in _CHECKS[: choices.vary(_OTHER_CHECKS, (1, 2, 3))]
    )
    case = _routed(choices, fewest_categories, None, required)
    case = with_result(case, selection=Selection(fact_ids=tuple(selected)), facts=FACTS, checks=checks)
    return Ticket(case, sentences, choices.section(groups.DISGUISE_CHOICES))


def manual(choices: Choices, fewest_categories: int = 1) -> Ticket:
    """A ticket handed to a person, perhaps because one of the workflow's checks failed."""
    case = _routed(choices, fewest_categories, choices.pick(REASONS), ())
    checks = choices.vary(_OTHER_CHECKS, [None, (), (WorkflowCheck(label=_CHECKS[0], passed=False),)])
    return Ticket(with_result(case, draft=choices.vary(_OTHER_BLANK, BLANKS), checks=checks), (), choices)


def tickets(choices: Choices, fewest_categories: int = 1) -> Ticket:
    make = manual if choices.maybe(_ESCALATED) else drafted
    return make(choices.section(TICKET_CHOICES - _DEFECT_CHOICES), fewest_categories=fewest_categories)
