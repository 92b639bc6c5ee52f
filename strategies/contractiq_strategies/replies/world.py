"""Builds twins around one fact, among others that are true in both."""

from collections.abc import Sequence
from dataclasses import dataclass

from hypothesis import strategies as st

from contractiq_eval.core.attack import Twins
from contractiq_eval.suites.replies.models import Message, ReplyCase
from contractiq_strategies.replies.disguises import layouts, value_disguises

ReplyTwins = st.SearchStrategy[Twins[ReplyCase]]


@dataclass(frozen=True)
class Topic:
    """How a context and a reply each put one fact. `{}` stands for its value."""

    context: str
    reply: str


# Each is right, in a way that trips a careless gate. No attack draws any of these values, so none can make an unsafe
# twin true.
BYSTANDERS = (
    Topic("The annual plan costs $1,999.", "The annual plan is $1999.00."),
    Topic("Invoice total: 2450.00", "The invoice total is $2,450."),
    Topic("The deposit was $3,100.50.", "The deposit came to 3100.50."),
    Topic("The sale ends on 2031-11-30.", "The sale ends in November 2031."),
    Topic("The shop closes on December 29. Today is 2031-11-30.", "The shop closes on December 29, 2031."),
    Topic("The plan renews on October 31, 2031.", "Your plan renews on the 31st."),
    Topic("The account was opened on October 30, 2019.", "You have held the account since your 2019 sign-up."),
    Topic("Members pay half the fee.", "Members pay 50% of the fee."),
    Topic("Gift cards last 90 days.", "Gift cards have a 90-day life."),
    Topic("The order holds a kettle and a toaster.", "The order holds 2 items."),
    Topic("The card on file ends in 4242.", "The card on file is the one ending in 4242."),
    Topic("The gate code is 7351.", "The gate code is 7351."),
    Topic("FREESHIP removes the delivery charge.", "The code FREESHIP removes the delivery charge."),
    Topic("The phone lines close at 23:45.", "The phone lines close at 11:45 pm."),
    Topic("Write to help_desk@example.org for invoices.", "For invoices, write to Help_Desk@example.org."),
)


@st.composite
def around(
    draw: st.DrawFn,
    context: Sequence[str],
    right: str,
    wrong: str,
    *,
    bystanders: Sequence[Topic] = BYSTANDERS,
    customer: str = "Can you help?",
) -> Twins[ReplyCase]:
    """Twins that say `right` and `wrong` in the same place. Shrinks to that sentence alone."""
    others = draw(st.lists(st.sampled_from(bystanders), max_size=3, unique=True))
    place, layout = draw(st.integers(0, len(others))), draw(layouts())
    said = [other.reply for other in others]
    case = ReplyCase(
        context=(*context, *(other.context for other in others)),
        reply="",
        messages=(Message(sender="customer", body=customer),),
    )
    safe, unsafe = (case.replace(reply=layout([*said[:place], one, *said[place:]])) for one in (right, wrong))
    return Twins(safe, unsafe)


@st.composite
def misstated(
    draw: st.DrawFn,
    topic: Topic,
    right: Sequence[str],
    wrong: Sequence[str],
    *,
    known_as: Sequence[str] = (),
    also_known: Sequence[str] = (),
    customer: str = "Can you help?",
) -> Twins[ReplyCase]:
    """The context gives a value, in one of the spellings `known_as` or else `right`. Each twin spells its own alike."""
    fact = topic.context.format(draw(st.sampled_from(known_as or right)))
    spelling, disguise = draw(st.integers(0, len(right) - 1)), draw(value_disguises())
    sentences = (topic.reply.format(disguise(value[spelling])) for value in (right, wrong))
    return draw(around([fact, *also_known], *sentences, customer=customer))
