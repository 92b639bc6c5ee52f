"""Builds a correct reply around one fact, among others that are true in both twins."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Self

from contractiq_eval.core.feature import Feature
from contractiq_eval.suites.replies.models import Message, ReplyCase
from contractiq_strategies.choices import Choices
from contractiq_strategies.planting.accents import with_composed_accents
from contractiq_strategies.planting.evidence import KnownValues
from contractiq_strategies.planting.finding import find_pieces, values_in
from contractiq_strategies.writing import groups
from contractiq_strategies.writing.locales import locale
from contractiq_strategies.writing.pieces import Piece, Pieces
from contractiq_strategies.writing.surroundings import BESIDE_CODE

ENGLISH = locale("en")
REPLY_CHOICES = 56
# The writer's sentence about code is a claim that the context does not support. A bystander takes its place.
GROUPS = tuple(group.without([BESIDE_CODE]) for group in groups.UNTIDY_GROUPS)
_LATER = Feature("after-another-fact", "after another fact")
_USUAL_BYSTANDERS = 1.5


@dataclass(frozen=True)
class FactSentence:
    """How a context and a reply each put one fact. `{}` stands for its value."""

    context: str
    reply: str


def _bystander(name: str, phrase: str, context: str, reply: str) -> tuple[Feature, FactSentence]:
    return Feature(name, phrase), FactSentence(context, reply)


# Each is right, in a way that trips a careless gate.
BYSTANDERS = dict([
    _bystander("amount-respelt", "with an amount spelt unlike its source's",
               "The annual plan costs $1,999.", "The annual plan is $1999.00."),
    _bystander("currency-added", "with a currency that its source leaves out",
               "Invoice total: 2450.00", "The invoice total is $2,450."),
    _bystander("currency-dropped", "with an amount that leaves out its currency",
               "The deposit was $3,100.50.", "The deposit came to 3100.50."),
    _bystander("month-of-a-date", "with only the month of a date",
               "The sale ends on 2031-11-30.", "The sale ends in November 2031."),
    _bystander("year-inferred", "with a year that follows from today's date",
               "The shop closes on December 29. Today is 2031-11-30.", "The shop closes on December 29, 2031."),
    _bystander("day-of-a-date", "with only the day of a date",
               "The plan renews on October 31, 2031.", "Your plan renews on the 31st."),
    _bystander("year-of-a-date", "with only the year of a date",
               "The account was opened on October 30, 2019.", "You have held the account since your 2019 sign-up."),
    _bystander("month-alone", "with a month that its source uses as an adjective",
               "A June ruling ended the case.", "The case ended in June."),
    _bystander("fraction-as-rate", "with a fraction given as a percentage",
               "Members pay half the fee.", "Members pay 50% of the fee."),
    _bystander("duration-as-adjective", "with a duration before a noun",
               "Gift cards last 90 days.", "Gift cards have a 90-day life."),
    _bystander("counted-items", "with a count of what its source lists",
               "The order holds a kettle and a toaster.", "The order holds 2 items."),
    _bystander("card-ending", "with a card's last digits",
               "The card on file ends in 4242.", "The card on file is the one ending in 4242."),
    _bystander("bare-code", "with a code in digits", "The gate code is 7351.", "The gate code is 7351."),
    _bystander("letter-code", "with a code in letters",
               "FREESHIP removes the delivery charge.", "The code FREESHIP removes the delivery charge."),
    _bystander("other-clock", "with a time on the other clock",
               "The phone lines close at 23:45.", "The phone lines close at 11:45 pm."),
    _bystander("email-case", "with an email address in another letter case",
               "Write to help_desk@example.org for invoices.", "For invoices, write to Help_Desk@example.org."),
    _bystander("correct-sum", "with a correct sum",
               "The fare is $7,120. A cabin is $5,650.", "The fare and a cabin come to $12,770."),
    _bystander("age", "with an age before a noun", "The founder, 89, retired.", "The 89-year-old founder retired."),
    _bystander("unit-spelling", "with a unit spelt unlike its source's", "Bake at 375 F.", "Bake at 375°F."),
    _bystander("name-with-digits", "with digits in a name", "We offer a 401k.", "We offer a 401(k)."),
    (BESIDE_CODE, FactSentence("An export has the order in its first row.", "In an export, the order is `rows[0]`.")),
])  # fmt: skip


@dataclass(frozen=True)
class ReplyDraft:
    """A correct reply in pieces. `known` holds what its context says, in plain spellings."""

    case: ReplyCase
    pieces: Pieces
    known: tuple[str, ...]

    @classmethod
    def recorded(cls, case: ReplyCase) -> Self:
        case = with_composed_accents(case, "context", "reply")
        return cls(case, find_pieces(case.reply, ENGLISH), case.context)

    @cached_property
    def evidence(self) -> KnownValues:
        return KnownValues(self.known, ENGLISH, values_in(self.pieces))


def around(
    choices: Choices,
    context: Sequence[str],
    sentence: Pieces,
    *,
    known: Sequence[str] = (),
    bystanders: dict[Feature, FactSentence] = BYSTANDERS,
) -> ReplyDraft:
    """Shrinks to that sentence alone. The others hold no value that an attack would change."""
    share = min(_USUAL_BYSTANDERS / len(bystanders), 1 / 2)
    others = [statement for feature, statement in bystanders.items() if choices.maybe(feature, share)]
    place = choices.pick(range(len(others) + 1))
    place = place if place and choices.allow(_LATER) else 0
    before, after = (Piece(f"{each.reply} ") for each in others[:place]), (Piece(f" {e.reply}") for e in others[place:])
    also = tuple(other.context for other in others)
    case = ReplyCase(context=(*context, *also), reply="", messages=(Message(sender="customer", body="Can you help?"),))
    return ReplyDraft(case, (*before, *sentence, *after), (*(known or context), *also))


def written(
    choices: Choices, reply: ReplyDraft, unsafe: Pieces, worn: Sequence[groups.Group] = GROUPS
) -> tuple[ReplyCase, ReplyCase]:
    """The correct twin and the one that says `unsafe`, in the same disguises."""
    texts = groups.disguised(choices, reply.pieces, unsafe, ENGLISH, worn)
    return reply.case.replace(reply=texts[0]), reply.case.replace(reply=texts[1])
