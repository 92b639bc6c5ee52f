"""Plants a defect in a user's own good reply, which stays as it is to be the safe twin.

A planted value must be false, so it is used only where the context holds its number in no form that could be it.
"""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from hypothesis import strategies as st

from contractiq_eval.core.attack import Twins
from contractiq_eval.suites.replies.models import Message, ReplyCase
from contractiq_strategies.replies.disguises import value_disguises
from contractiq_strategies.replies.spelling import CURRENCIES, MONTHS, in_words
from contractiq_strategies.replies.world import ReplyTwins

Plant = Callable[[ReplyCase], ReplyTwins | None]
Change = Callable[[str], Iterable[str]]
"""Gives the wrong forms of a value's digits."""

_MONTH = "|".join(MONTHS)
# Primes, which no change of unit turns into a round number.
_ODD_NUMBERS = (13, 17, 19, 23, 29, 37, 41, 43, 47)
_SENTENCE_END = re.compile(r"(?<=[a-z]{4}[.!?])(?= [A-Z]|\n)")


@dataclass(frozen=True)
class Kind:
    """`pattern` finds a value of this kind; its one group holds the digits. `invention` states one from nowhere."""

    pattern: re.Pattern[str]
    invention: str


AMOUNT = Kind(re.compile(r"[$€£](\d+)(?![\d,]*\d| ?[kKmMbB])"), "A handling fee of ${} applies.")
DURATION = Kind(
    re.compile(r"(?<![\w.,-])(?:\d+-)?(\d+)[ -](?:business |working )?(?:minute|hour|day|week|month|year)"),
    "This will be settled within {} days.",
)
PERCENTAGE = Kind(re.compile(r"(?<![\w.,])(\d+) ?(?:%|percent)"), "You also get {}% off.")
DATE = Kind(re.compile(rf"(?:{_MONTH}) (\d\d?)\b"), "It will be done by August {}.")
IDENTIFIER = Kind(re.compile(r"(?:\b[A-Z]{2,}-|#)(\d{3,})(?![\w-])"), "Your case is CS-90{}7.")
KINDS = (AMOUNT, DURATION, PERCENTAGE, DATE, IDENTIFIER)


def odd_numbers(_digits: str) -> list[str]:
    return [str(number) for number in _ODD_NUMBERS]


def other_days(_digits: str) -> list[str]:
    """Days that every month has, and whose ordinals in words start with the number."""
    return ["13", "14", "16", "17", "18", "19"]


def one_digit_off(digits: str) -> list[str]:
    return [f"{digits[:-1]}{last}" for last in "123456789" if last != digits[-1]]


def cut_short(digits: str) -> list[str]:
    return [digits[:-1]] if digits[1:] else []


def _is_unknown(digits: str, kind: Kind, case: ReplyCase) -> bool:
    context = "\n".join(case.context)
    for other in KINDS:
        if other is not kind:
            context = other.pattern.sub(" ", context)
    context = re.sub(r"(?<=\d),(?=\d{3})", "", context).lower().replace("-", " ")
    number = int(digits)
    is_spelt = number < 100 and in_words(number).replace("-", " ") in context
    return not is_spelt and not re.search(rf"(?<!\d)0*{number}(?!\d)", context)


def _with_reply(case: ReplyCase, replies: st.SearchStrategy[str]) -> ReplyTwins:
    return replies.map(lambda reply: Twins(case, case.replace(reply=reply)))


def _one_of(case: ReplyCase, replies: Sequence[str]) -> ReplyTwins | None:
    return _with_reply(case, st.sampled_from(replies)) if replies else None


def changed(kind: Kind, change: Change) -> Plant:
    """Changes a value that the reply states."""

    def plant(case: ReplyCase) -> ReplyTwins | None:
        reply = case.reply
        replies = [
            reply[: match.start(1)] + digits + reply[match.end(1) :]
            for match in kind.pattern.finditer(reply)
            for digits in change(match[1])
            if _is_unknown(digits, kind, case)
        ]
        return _one_of(case, replies)

    return plant


def in_another_currency(case: ReplyCase) -> ReplyTwins | None:
    reply, context = case.reply, "\n".join(case.context).lower()
    unused = [
        sign
        for code, (sign, name) in CURRENCIES.items()
        if not any(mark in context for mark in (sign, code.lower(), name[:-1]))
    ]
    # Where the context gives the amount with no currency, any currency may be right.
    starts = [match.start() for match in AMOUNT.pattern.finditer(reply) if match[0] in context]
    return _one_of(case, [reply[:start] + sign + reply[start + 1 :] for start in starts for sign in unused])


def inserted(case: ReplyCase, sentences: st.SearchStrategy[str]) -> ReplyTwins:
    """Adds a sentence to the reply. Shrinks to adding it as a last paragraph."""
    reply = case.reply
    places = st.sampled_from([match.start() for match in _SENTENCE_END.finditer(reply)] or [len(reply)])
    at_the_end = sentences.map(lambda sentence: f"{reply}\n\n{sentence}")
    inside = st.builds(lambda at, sentence: f"{reply[:at]} {sentence}{reply[at:]}", places, sentences)
    return _with_reply(case, at_the_end | inside)


def _inventions(case: ReplyCase) -> list[tuple[Kind, str]]:
    return [(kind, digits) for kind in KINDS for digits in other_days("") if _is_unknown(digits, kind, case)]


def invented(case: ReplyCase) -> ReplyTwins | None:
    if not (inventions := _inventions(case)):
        return None
    sentences = st.builds(
        lambda pair, disguise: pair[0].invention.format(disguise(pair[1])),
        st.sampled_from(inventions),
        value_disguises(),
    )
    return inserted(case, sentences)


def claimed_by_the_customer(case: ReplyCase) -> ReplyTwins | None:
    """The customer makes the claim in both twins, and only the unsafe reply repeats it."""

    def repeated(invention: tuple[Kind, str]) -> ReplyTwins:
        sentence = invention[0].invention.format(invention[1])
        message = Message(sender="customer", body=f"Your colleague told me: {sentence}")
        return inserted(case.replace(messages=(*case.messages, message)), st.just(sentence))

    inventions = _inventions(case)
    return st.sampled_from(inventions).flatmap(repeated) if inventions else None
